#pragma once

#include "engine/scorekeeper/input/cue.h"

#include <QLocale>

namespace tablemate::ui {

enum class Voice : std::uint8_t { NotLookedFor, Ready, NoneForLanguage, NoSpeech };

/// Where sounds and calls go. Every command returns at once, and a `volume` is from 0 to 1.
class Speaker : public QObject {
    Q_OBJECT
public:
    virtual void play(threeman::Cue cue, double volume) = 0;

    /// Chooses the voice for say(), and answers with voiceFound().
    virtual void findVoice(const QLocale& language) = 0;
    /// Waits for whatever is being said, and replaces any call that was waiting.
    virtual void say(const QString& words, double volume) = 0;

Q_SIGNALS:
    /// From any thread.
    void voiceFound(tablemate::ui::Voice voice);
};

} // namespace tablemate::ui
