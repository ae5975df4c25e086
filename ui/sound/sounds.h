#pragma once

#include "engine/formats/window_settings.h"
#include "engine/scorekeeper/scorekeeper.h"
#include "engine/scorekeeper/show/calls.h"

#include <QDeadlineTimer>
#include <QLocale>
#include <QTimer>

#include <deque>

namespace tablemate::ui {

enum class Voice : std::uint8_t { NotLookedFor, Ready, NoneForLanguage, NoSpeech };

/// Where sounds and calls go. Every command returns at once, and a `volume` is from 0 to 1.
class Speaker : public QObject {
    Q_OBJECT
public:
    virtual void play(threeman::Cue cue, double volume) = 0;

    /// Chooses the voice for say(), and answers with voiceFound().
    virtual void findVoice(const QLocale& language, double volume) = 0;
    /// Waits for whatever is being said, and replaces any call that was waiting.
    virtual void say(const QString& words, double volume) = 0;

Q_SIGNALS:
    /// This may be emitted from any thread.
    void voiceFound(tablemate::ui::Voice voice);
};

/// A listener that answers each key with a sound. An outcome is chimed, and called, when the screen reveals it.
class Sounds : public QObject {
    Q_OBJECT
public:
    enum class Mode : std::uint8_t { Off, Chimes, ChimesAndCalls };

    /// `speaker` is null in a build without sound.
    Sounds(threeman::Scorekeeper& scorekeeper, Settings& settings, Speaker* speaker);

    bool exist() const { return speaker_ != nullptr; }
    bool isMuted() const { return !exist() || settings_.get(setting::kMuted); }
    Mode mode() const;
    /// Each of these plays something, so that the new setting can be heard.
    void setMuted(bool muted);
    void setMode(Mode mode);
    void setVolume(Volume volume);

    /// Looks for a voice in the window's language, which starts the system's speech.
    void findVoice();
    /// Says why no calls can be made. Returns nothing if they can, or if nobody has looked for a voice.
    QString whyNoCalls() const;

Q_SIGNALS:
    void voiceChanged();

private:
    struct Sound {
        threeman::Cue cue;
        QString call;
        QDeadlineTimer due;
    };

    void onGameChanged(const threeman::Update& update);
    void answer(threeman::Cue cue, const QString& call = {});
    void skipAnimation();
    void playWhatIsDue();
    double volume() const;

    const threeman::GameStore& store_;
    Settings& settings_;
    Speaker* speaker_;
    Voice voice_ = Voice::NotLookedFor;
    std::optional<Sound> answer_; ///< It answers the latest key.
    std::deque<Sound> outcomes_;  ///< The screen has yet to reveal these.
    QDeadlineTimer stepEnds_;
    QTimer timer_; ///< Even a sound that is due waits for it, so that starting a stream does not delay the frame.
};

} // namespace tablemate::ui
