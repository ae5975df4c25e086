#include "ui/sound/audio_output.h"

#include <QDataStream>
#include <QIODevice>
#include <qt_windows.h>

#include <mmsystem.h>

namespace tablemate::ui {
namespace {

QByteArray waveFileOf(const QByteArray& samples) {
    constexpr quint32 kHeaderAfterSize = 36;
    constexpr quint32 kFormatSize = 16;
    constexpr quint16 kChannels = 1;
    constexpr quint16 kBytesInSample = 2;
    const auto size = static_cast<quint32>(samples.size());
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << kHeaderAfterSize + size;
    out.writeRawData("WAVEfmt ", 8);
    out << kFormatSize << quint16{WAVE_FORMAT_PCM} << kChannels << quint32{kSampleRate}
        << quint32{kSampleRate * kBytesInSample} << kBytesInSample << quint16{8 * kBytesInSample};
    out.writeRawData("data", 4);
    out << size;
    return header + samples;
}

} // namespace

/// Plays through Windows itself, which saves shipping Qt Multimedia. A new sound cuts the last one short.
class WindowsAudioPlugin : public QObject, public AudioOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "tablemate.AudioOutput/1")
    Q_INTERFACES(tablemate::ui::AudioOutput)

public:
    ~WindowsAudioPlugin() override { stop(); }

    void play(const QByteArray& samples) override {
        if (samples.isEmpty())
            return;
        stop(); // Windows reads from playing_ until then.
        playing_ = waveFileOf(samples);
        PlaySoundW(reinterpret_cast<LPCWSTR>(playing_.constData()), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
    }

private:
    static void stop() { PlaySoundW(nullptr, nullptr, 0); }

    QByteArray playing_;
};

} // namespace tablemate::ui

#include "audio_plugin_windows.moc"
