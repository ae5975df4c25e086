#include "ui/sound/audio_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

namespace tablemate::ui {

class AudioPlugin : public QObject, public AudioOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "tablemate.AudioOutput/1")
    Q_INTERFACES(tablemate::ui::AudioOutput)

public:
    /// Each sound is a stream of its own, so it follows the default device and holds none between rolls.
    void play(const QByteArray& samples) override {
        constexpr int kMostStreams = 12;
        constexpr int kTimeToDrain = 600;
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull() || samples.isEmpty() || children().size() >= kMostStreams)
            return;
        QAudioFormat format;
        format.setSampleRate(kSampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        auto* sink = new QAudioSink(device, format, this);
        auto* buffer = new QBuffer(sink);
        buffer->setData(samples);
        buffer->open(QIODevice::ReadOnly);
        sink->start(buffer);
        const auto length = static_cast<int>(format.durationForBytes(static_cast<int>(samples.size())) / 1000);
        QTimer::singleShot(length + kTimeToDrain, sink, &QObject::deleteLater);
    }
};

} // namespace tablemate::ui

#include "audio_plugin.moc"
