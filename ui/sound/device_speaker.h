#pragma once

#include "ui/sound/speaker.h"

#include <QThread>

namespace tablemate::ui {

class AudioOutput;
class VoiceOutput;

/// The real speaker: the audio and voice plugins, loaded and called on a thread of its own. With no plugin or no device
/// it is silent.
class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker();
    ~DeviceSpeaker() override;
    Q_DISABLE_COPY_MOVE(DeviceSpeaker)

    bool exists() const override;
    void play(threeman::Cue cue, double volume) override;
    void findVoice(const QLocale& language) override;
    void say(const QString& words, double volume) override;

    /// Loads the plugin now, so that the first sound is not late.
    void warmUp();

private:
    template <typename Output>
    Output* load(const char* fileName);

    QThread thread_;
    QObject* worker_;
    AudioOutput* output_ = nullptr; ///< Only the thread uses these two.
    VoiceOutput* voice_ = nullptr;
};

} // namespace tablemate::ui
