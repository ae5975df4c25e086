#pragma once

#include <QSettings>

namespace tablemate::ui {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };
enum class AnimationSpeed : std::uint8_t { Off, Fast, Normal, Slow };

/// Where everything is kept, and the settings. A missing or damaged value reads as its default.
class Preferences {
public:
    Preferences(QString dataFolder, const QString& settingsFile);

    /// The places that the desktop gives this user.
    static Preferences forUser();

    QString gamesFolder() const;
    QString ruleSetsFile() const;

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);
    AnimationSpeed speed() const;
    void setSpeed(AnimationSpeed speed);
    /// How long to show what takes `milliseconds` at normal speed. 0 when animation is off.
    int animationTime(int milliseconds) const;

    int number(QAnyStringView key, int fallback = 0, int highest = 1'000'000'000) const;
    bool flag(QAnyStringView key) const { return number(key, 0, 1) == 1; }
    QVariant value(QAnyStringView key) const { return settings_.value(key); }
    void set(QAnyStringView key, const QVariant& value);

    /// Writes now instead of soon, for a value that must survive a kill.
    void flush() { settings_.sync(); }

private:
    QString dataFolder_;
    QSettings settings_;
};

} // namespace tablemate::ui
