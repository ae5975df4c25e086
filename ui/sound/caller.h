#pragma once

#include <QDeadlineTimer>
#include <QTextToSpeech>

#include <memory>

namespace tablemate::ui {

/// The system's voice. It never cuts a call short, because Speech Dispatcher would then silence every program, a screen
/// reader too. Only the latest call waits for its turn.
class Caller : public QObject {
public:
    /// Returns whether the system has a voice for the language. Without one, say() is silent. Qt's speech starts only
    /// if it also has a voice for the default locale. `volume` is the one that calls are expected to have.
    bool chooseVoice(const QLocale& language, double volume);
    /// `volume` is from 0 to 1. No words drop the call that waits.
    void say(const QString& words, double volume);

    /// The user's own accent if it is offered, then the language's usual one, then the first by name.
    static std::optional<QLocale> bestAccent(QList<QLocale> offered, const QLocale& language, const QLocale& user);
    /// The words in the form that an engine reads as plain text.
    static QString plainFor(const QString& engine, const QString& words);

private:
    struct LetGo {
        void operator()(QTextToSpeech* speech) const;
    };
    using Engine = std::unique_ptr<QTextToSpeech, LetGo>;

    /// Replaces the engine with a new one, and returns whether that is ready to speak.
    bool start(const QString& engine);
    void sayWhatWaits();

    Engine speech_;
    QString engine_;          ///< The name of the engine that has a voice for the language, or nothing.
    double engineVolume_ = 0; ///< The volume that `speech_` was started with.
    QDeadlineTimer callEnds_; ///< An engine that is still speaking after this has lost its service.
    QLocale language_;
    QString waiting_;
    double volume_ = 1;
};

} // namespace tablemate::ui
