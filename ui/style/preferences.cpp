#include "ui/style/preferences.h"

#include "engine/base/text.h"
#include "engine/base/user_files.h"

#include <algorithm>
#include <array>

namespace tablemate::ui {
namespace {

/// These take 14-pixel text along the type scale.
constexpr std::array kZooms{12 / 14.0, 1.0, 16 / 14.0, 20 / 14.0, 24 / 14.0, 32 / 14.0};
constexpr int kUsualZoom = 1;
constexpr int kLargestZoom = static_cast<int>(kZooms.size()) - 1;

} // namespace

Preferences::Preferences(QString dataFolder, const QString& settingsFile)
    : Settings(settingsFile), dataFolder_(std::move(dataFolder)) {}

Preferences Preferences::forUser() {
    return {userDataFolder(), userSettingsFile()};
}

QString Preferences::gamesFolder() const {
    return gamesFolderIn(dataFolder_);
}
QString Preferences::ruleSetsFile() const {
    return dataFolder_ + u"/rule-sets.json"_s;
}

ThemeChoice Preferences::theme() const {
    return static_cast<ThemeChoice>(number("view/theme", 0, 2));
}
void Preferences::setTheme(ThemeChoice theme) {
    set("view/theme", static_cast<int>(theme));
}
TileFaces Preferences::tileFaces() const {
    return static_cast<TileFaces>(number("view/tileFaces", 0, 3));
}
void Preferences::setTileFaces(TileFaces faces) {
    set("view/tileFaces", static_cast<int>(faces));
}
int Preferences::zoomStep() const {
    return number("view/zoom", kUsualZoom, kLargestZoom) - kUsualZoom;
}
void Preferences::setZoomStep(int step) {
    set("view/zoom", std::clamp(step + kUsualZoom, 0, kLargestZoom));
}
qreal Preferences::zoom() const {
    return kZooms.at(static_cast<std::size_t>(number("view/zoom", kUsualZoom, kLargestZoom)));
}
AnimationSpeed Preferences::speed() const {
    return static_cast<AnimationSpeed>(number("view/speed", 2, 3));
}
void Preferences::setSpeed(AnimationSpeed speed) {
    set("view/speed", static_cast<int>(speed));
}

int Preferences::animationTime(int milliseconds) const {
    static constexpr std::array kPercent{0, 50, 100, 180};
    return milliseconds * kPercent.at(static_cast<std::size_t>(speed())) / 100;
}

} // namespace tablemate::ui
