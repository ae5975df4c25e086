#include "ui/sound/device_speaker.h"

#include "ui/sound/audio_output.h"
#include "ui/sound/tones.h"

#include <QDeadlineTimer>
#include <QPluginLoader>

namespace tablemate::ui {
namespace {

/// Beside the program in a build folder, or where it is installed.
QStringList pluginPaths() {
#ifdef TABLEMATE_AUDIO_PLUGIN
    const QString here = QCoreApplication::applicationDirPath();
    return {here + "/" TABLEMATE_AUDIO_PLUGIN ""_L1,
            here + "/" TABLEMATE_PLUGIN_FOLDER "/" TABLEMATE_AUDIO_PLUGIN ""_L1};
#else
    return {};
#endif
}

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
    return !pluginPaths().isEmpty();
}

void DeviceSpeaker::warmUp() {
    if (thread_.isRunning() || !exists())
        return;
    thread_.start();
    QMetaObject::invokeMethod(worker_, [this] { load(); });
}

void DeviceSpeaker::load() {
    for (const QString& path : pluginPaths()) {
        if (QObject* plugin = QPluginLoader(path).instance()) {
            plugin->setParent(worker_);
            output_ = qobject_cast<AudioOutput*>(plugin);
            output_->play({});
            return;
        }
    }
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
