#pragma once

#include <QLocale>
#include <QtPlugin>

namespace tablemate::ui {

/// What the voice plugin offers. Use it from one thread, which needs an event loop.
class VoiceOutput {
public:
    virtual ~VoiceOutput() = default;
    /// Returns whether the system has a voice for it. Without one, say() is silent.
    virtual bool choose(const QLocale& language) = 0;
    /// Cuts off whatever is being said. `volume` is from 0 to 1.
    virtual void say(const QString& words, double volume) = 0;
};

} // namespace tablemate::ui

Q_DECLARE_INTERFACE(tablemate::ui::VoiceOutput, "tablemate.VoiceOutput/1")
