#pragma once

#include <QObject>

#include <optional>

namespace tablemate::ui {

/// Keeps the screen saver away through D-Bus. Does nothing where that or the service is absent.
class ScreenAwake : public QObject {
    Q_OBJECT

public:
    ScreenAwake() = default;
    ~ScreenAwake() override;
    Q_DISABLE_COPY_MOVE(ScreenAwake)

    void setWanted(bool wanted);

private:
    void settle();

    bool wanted_ = false;
    bool asking_ = false;
    std::optional<uint> cookie_;
};

} // namespace tablemate::ui
