#include "ui/sound/device_speaker.h"

#include "ui/plugins/plugins.h"
#include "ui/sound/audio_output.h"
#include "ui/sound/tones.h"
#include "ui/sound/voice_output.h"

#include <QDeadlineTimer>

namespace tablemate::ui {
namespace {

#ifdef TABLEMATE_AUDIO_FILE
constexpr const char* kAudioPlugin = TABLEMATE_AUDIO_FILE;
#else
constexpr const char* kAudioPlugin = nullptr;
#endif

#ifdef TABLEMATE_VOICE_FILE
constexpr const char* kVoicePlugin = TABLEMATE_VOICE_FILE;
#else
constexpr const char* kVoicePlugin = nullptr;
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

template <typename Output>
Output* DeviceSpeaker::load(const char* fileName) {
    QObject* plugin = fileName != nullptr ? loadPlugin(fileName) : nullptr;
    auto* output = qobject_cast<Output*>(plugin); // Null too for a plugin of another version.
    if (output != nullptr)
        plugin->setParent(worker_);
    return output;
}

void DeviceSpeaker::warmUp() {
    if (thread_.isRunning() || !exists())
        return;
    thread_.start();
    QMetaObject::invokeMethod(worker_, [this] {
        output_ = load<AudioOutput>(kAudioPlugin);
        if (output_ != nullptr)
            output_->play({});
    });
}

void DeviceSpeaker::findVoice(const QLocale& language) {
    warmUp();
    QMetaObject::invokeMethod(worker_, [this, language] {
        if (voice_ == nullptr)
            voice_ = load<VoiceOutput>(kVoicePlugin);
        if (voice_ == nullptr)
            Q_EMIT voiceFound(Voice::NoSpeech);
        else
            Q_EMIT voiceFound(voice_->choose(language) ? Voice::Ready : Voice::NoneForLanguage);
    });
}

void DeviceSpeaker::say(const QString& words, double volume) {
    QMetaObject::invokeMethod(worker_, [this, words, volume] {
        if (voice_ != nullptr)
            voice_->say(words, volume);
    });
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
