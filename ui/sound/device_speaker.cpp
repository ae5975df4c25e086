#include "ui/sound/device_speaker.h"

#include "ui/plugins/plugins.h"
#include "ui/sound/audio_output.h"
#include "ui/sound/tones.h"

#include <QDeadlineTimer>

namespace tablemate::ui {
namespace {

#ifdef TABLEMATE_PLUGIN_FILE
constexpr const char* kAudioPlugin = TABLEMATE_PLUGIN_FILE;
#else
constexpr const char* kAudioPlugin = nullptr;
#endif

} // namespace

DeviceSpeaker::DeviceSpeaker() : worker_(new QObject) {
    worker_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
}

DeviceSpeaker::~DeviceSpeaker() {
    if (!thread_.isRunning())
        delete worker_;
    thread_.quit();
    thread_.wait();
}

bool DeviceSpeaker::exists() const {
    return kAudioPlugin != nullptr;
}

void DeviceSpeaker::warmUp() {
    if (thread_.isRunning() || !exists())
        return;
    thread_.start();
    QMetaObject::invokeMethod(worker_, [this] { load(); });
}

void DeviceSpeaker::load() {
    QObject* plugin = loadPlugin(kAudioPlugin);
    output_ = qobject_cast<AudioOutput*>(plugin); // Null too for a plugin of another version.
    if (output_ == nullptr)
        return;
    plugin->setParent(worker_);
    output_->play({});
}

void DeviceSpeaker::play(threeman::Cue cue, double volume) {
    constexpr int kTooLate = 700; // By then it would seem to answer a later key.
    if (!exists())
        return;
    warmUp();
    QMetaObject::invokeMethod(worker_, [this, cue, volume, due = QDeadlineTimer(kTooLate)] {
        if (output_ != nullptr && !due.hasExpired())
            output_->play(toneOf(cue, volume));
    });
}

} // namespace tablemate::ui
