#pragma once

#include "engine/base/settings.h"
#include "ui/sound/sounds.h"
#include "ui/window/main_window.h"

#include <memory>

namespace tablemate::ui {

/// Owns the window, and builds it anew when another language is chosen. The game and the sharing live outside the
/// window, so they go on.
class WindowHost : public QObject {
    Q_OBJECT

public:
    WindowHost(threeman::Scorekeeper& scorekeeper, Sounds& sounds, phone::Sharing& sharing, Settings& settings,
               const SystemTheme& systemTheme);

    MainWindow& window() { return *window_; }

private:
    void build();
    void changeLanguage();

    threeman::Scorekeeper& scorekeeper_;
    Sounds& sounds_;
    phone::Sharing& sharing_;
    Settings& settings_;
    const SystemTheme& systemTheme_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace tablemate::ui
