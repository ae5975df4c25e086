#include "ui/common/preferences.h"

#include "formats/text.h"

#include <QStandardPaths>

#include <array>

namespace tablemate::ui {
namespace {

constexpr int kSettingsVersion = 1;

} // namespace

Preferences::Preferences(QString dataFolder, const QString& settingsFile)
    : dataFolder_(std::move(dataFolder)), settings_(settingsFile, QSettings::IniFormat) {}

Preferences Preferences::forUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/tablemate"_s,
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/tablemate/settings.ini"_s};
}

QString Preferences::gamesFolder() const {
    return dataFolder_ + u"/games"_s;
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

int Preferences::number(QAnyStringView key, int fallback, int highest) const {
    bool isNumber = false;
    const int stored = settings_.value(key).toInt(&isNumber);
    return isNumber && stored >= 0 && stored <= highest ? stored : fallback;
}

void Preferences::set(QAnyStringView key, const QVariant& value) {
    // Any change costs a write to disk. The file gives numbers back as text, so they are compared as text.
    const QVariant stored = settings_.value(key);
    if (stored == value || (value.typeId() == QMetaType::Int && stored.toString() == value.toString()))
        return;
    if (number("version") < kSettingsVersion)
        settings_.setValue("version", kSettingsVersion);
    settings_.setValue(key, value);
}

} // namespace tablemate::ui
