#pragma once

#include "ui/sound/speaker.h"

#include <QThread>

namespace tablemate::ui {

class AudioOutput;

/// The real speaker: the audio plugin, loaded and called on a thread of its own. With no plugin or no device it is
/// silent.
class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker();
    ~DeviceSpeaker() override;
    Q_DISABLE_COPY_MOVE(DeviceSpeaker)

    bool exists() const override;
    void play(threeman::Cue cue, double volume) override;

    /// Loads the plugin now, so that the first sound is not late.
    void warmUp();

private:
    void load();

    QThread thread_;
    QObject* worker_;
    AudioOutput* output_ = nullptr; ///< Only the thread uses this.
};

} // namespace tablemate::ui
