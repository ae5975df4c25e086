#pragma once

#include <QObject>

#include <optional>

namespace tablemate::ui {

/// A request to keep the screen on, by each system's own means. It does nothing on a desktop that offers none.
class ScreenAwake : public QObject {
    Q_OBJECT

public:
    ScreenAwake() = default;
    ~ScreenAwake() override;
    Q_DISABLE_COPY_MOVE(ScreenAwake)

    void setWanted(bool wanted);

private:
    void apply();
#ifdef QT_DBUS_LIB
    void askScreenSaver(std::size_t candidate);

    bool asking_ = false;
    std::size_t screenSaver_ = 0; ///< The one that gave the cookie.
#endif

    bool wanted_ = false;
    std::optional<uint> cookie_;
};

} // namespace tablemate::ui
