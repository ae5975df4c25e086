#pragma once

#include <QByteArray>
#include <QtPlugin>

namespace tablemate::ui {

inline constexpr int kSampleRate = 44'100;

/// What the audio plugin offers. Use it from one thread, which needs an event loop.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    /// Starts mono 16-bit samples on the default device, if there is one.
    virtual void play(const QByteArray& samples) = 0;
};

} // namespace tablemate::ui

Q_DECLARE_INTERFACE(tablemate::ui::AudioOutput, "tablemate.AudioOutput/1")
