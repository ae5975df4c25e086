#include "ui/window/window_host.h"

#include "engine/formats/window_settings.h"
#include "ui/phone/sharing.h"
#include "ui/platform/language.h"
#include "ui/threeman/three_man_tab.h"
#include "ui/window/menus.h"

#include <QGuiApplication>

namespace tablemate::ui {

WindowHost::WindowHost(threeman::Scorekeeper& scorekeeper, Sounds& sounds, phone::Sharing& sharing, Settings& settings,
                       const SystemTheme& systemTheme)
    : scorekeeper_(scorekeeper), sounds_(sounds), sharing_(sharing), settings_(settings), systemTheme_(systemTheme) {
    build();
}

void WindowHost::build() {
    useFontsOfLanguage();
    window_ = std::make_unique<MainWindow>(scorekeeper_, sharing_, settings_, systemTheme_);
    addMenus(*window_, settings_, sounds_);
    // Queued, because the menu that asks is deleted with the window.
    connect(window_.get(), &MainWindow::languageChosen, this, &WindowHost::changeLanguage, Qt::QueuedConnection);
}

void WindowHost::changeLanguage() {
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const QStringList names = window_->threeMan().namesBeingTyped();
    window_->rememberPlace();
    window_.reset();
    setLanguage(settings_.get(setting::kLanguage));
    sharing_.refreshLanguage();
    build();
    window_->show();
    window_->resume();
    if (!names.isEmpty())
        window_->threeMan().continueSetup(names);
    QGuiApplication::setQuitOnLastWindowClosed(true);
}

} // namespace tablemate::ui
