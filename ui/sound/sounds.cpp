#include "ui/sound/sounds.h"

#include <array>

namespace tablemate::ui {

using namespace threeman;

Sounds::Sounds(Scorekeeper& scorekeeper, Settings& settings, Speaker& speaker)
    : settings_(settings), speaker_(speaker) {
    afterPainting_.setSingleShot(true);
    connect(&afterPainting_, &QTimer::timeout, this, &Sounds::playNext);
    connect(&scorekeeper.store, &GameStore::gameChanged, this,
            [this, &scorekeeper](const Update& update) { sound(cueFor(update, scorekeeper.store.live()->state())); });
    connect(&scorekeeper.input, &TurnInput::remarked, this, [this](const Remark& remark) { sound(cueFor(remark)); });
}

void Sounds::setMuted(bool muted) {
    settings_.set(setting::kMuted, muted);
    sound(Cue::PointsGiven);
}

void Sounds::setVolume(Volume volume) {
    settings_.set(setting::kVolume, volume);
    sound(Cue::PointsGiven);
}

/// One key can make several changes. The last is heard, unless something was refused on the way.
void Sounds::sound(std::optional<Cue> cue) {
    if (!cue || isMuted() || next_ == Cue::Refused)
        return;
    next_ = cue;
    afterPainting_.start();
}

void Sounds::playNext() {
    static constexpr std::array kLevels{0.1, 0.25, 0.55, 1.0};
    if (const std::optional<Cue> cue = std::exchange(next_, std::nullopt))
        speaker_.play(*cue, kLevels.at(static_cast<std::size_t>(settings_.get(setting::kVolume))));
}

} // namespace tablemate::ui
