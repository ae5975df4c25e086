#pragma once

#include "ui/sound/sounds.h"

#include <QString>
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
    void findVoice(const QLocale& language, double volume) override;
    void say(const QString& words, double volume) override;

private:
    QThread callerThread_; ///< Starting the system's speech can take a second, which no key may wait for.
    Caller* caller_ = nullptr;
};

/// Starts a short WAV file from the resources on the default device, if there is one. `volume` is from 0 to 1.
void playWave(const QString& resource, double volume);

} // namespace tablemate::ui
