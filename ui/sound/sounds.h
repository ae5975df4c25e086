#pragma once

#include "engine/formats/window_settings.h"
#include "engine/scorekeeper/scorekeeper.h"
#include "ui/sound/speaker.h"

namespace tablemate::ui {

/// A listener that gives each key one sound.
class Sounds : public QObject {
    Q_OBJECT

public:
    Sounds(threeman::Scorekeeper& scorekeeper, Settings& settings, Speaker& speaker);

    bool exist() const { return speaker_.exists(); }
    bool isMuted() const { return settings_.get(setting::kMuted); }
    /// These let the new setting be heard.
    void setMuted(bool muted);
    void setVolume(Volume volume);

private:
    void sound(std::optional<threeman::Cue> cue);
    void playNext();

    Settings& settings_;
    Speaker& speaker_;
    std::optional<threeman::Cue> next_;
    QTimer afterPainting_; ///< So that starting a stream does not compete with the frame.
};

} // namespace tablemate::ui
