#pragma once

#include "engine/base/settings.h"

namespace tablemate::ui {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };
enum class AnimationSpeed : std::uint8_t { Off, Fast, Normal, Slow };
enum class TileFaces : std::uint8_t { Digits, Dots, Bamboo, Characters };

/// The settings that the window knows by name, and where everything is kept.
class Preferences : public Settings {
public:
    Preferences(QString dataFolder, const QString& settingsFile);

    /// The places that the desktop gives this user.
    static Preferences forUser();

    QString gamesFolder() const;
    QString ruleSetsFile() const;

    /// A code such as "ja", or empty for the system's.
    QString language() const { return value("view/language").toString(); }
    void setLanguage(const QString& code) { set("view/language", code); }
    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);
    TileFaces tileFaces() const;
    void setTileFaces(TileFaces faces);
    /// 0 is the usual size of text. Steps beyond either end count as that end.
    int zoomStep() const;
    void setZoomStep(int step);
    qreal zoom() const;
    AnimationSpeed speed() const;
    void setSpeed(AnimationSpeed speed);
    /// How long to show what takes `milliseconds` at normal speed. 0 when animation is off.
    int animationTime(int milliseconds) const;

private:
    QString dataFolder_;
};

} // namespace tablemate::ui
