#pragma once

#include "ui/sound/speaker.h"

#include <QThread>

namespace tablemate::ui {

class Caller;

/// The real speaker. With no device it is silent.
class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker() = default;
    ~DeviceSpeaker() override;
    Q_DISABLE_COPY_MOVE(DeviceSpeaker)

    void play(threeman::Cue cue, double volume) override;
    void findVoice(const QLocale& language) override;
    void say(const QString& words, double volume) override;

private:
    QThread callerThread_; ///< Starting the system's speech can take a second, which no key may wait for.
    Caller* caller_ = nullptr;
};

} // namespace tablemate::ui
