#include "engine/base/files.h"
#include "ui/sound/device_speaker.h"

#include <qt_windows.h>

#include <mmsystem.h>
#include <span>

namespace tablemate::ui {

/// Plays through Windows itself, which saves shipping Qt Multimedia. A new sound cuts the last one short.
void playWave(const QString& resource, double volume) {
    constexpr qsizetype kHeaderBytes = 44;
    static auto& playing = *new QByteArray; // Windows may still be reading it when the program ends.
    PlaySoundW(nullptr, nullptr, 0);
    playing = readFile(resource);
    const auto count = static_cast<std::size_t>(playing.size() - kHeaderBytes) / sizeof(qint16);
    for (qint16& sample : std::span(reinterpret_cast<qint16*>(playing.data() + kHeaderBytes), count))
        sample = static_cast<qint16>(sample * volume);
    PlaySoundW(reinterpret_cast<LPCWSTR>(playing.constData()), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

} // namespace tablemate::ui
