#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "tests/support/fake_clock.h"
#include "tests/support/fake_speaker.h"
#include "tests/support/games.h"
#include "ui/phone/sharing.h"
#include "ui/platform/system_theme.h"
#include "ui/sound/sounds.h"
#include "ui/window/window_host.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace tablemate::test {

/// Sets the application up as main() does, with its home in a temporary folder. Call it once.
void prepareApplication();

/// The real window on data of its own, worked through key and mouse events. Widgets are found by object name among
/// those showing in the front window; a missing one throws.
class WindowDriver {
public:
    /// With no players, the window opens as it does with no arguments. Animation starts off. With no network, it is
    /// as if built without sharing.
    explicit WindowDriver(int players = 0, threeman::RuleSetPtr rules = threeman::classic(),
                          phone::Network* network = nullptr);

    void restart();
    ui::MainWindow& window() { return host_->window(); }
    FakeSpeaker& speaker() { return speaker_; }
    threeman::Scorekeeper& scorekeeper() { return *scorekeeper_; }
    phone::Sharing& sharing() { return *sharing_; }
    FakeClock& clock() { return clock_; }
    threeman::LiveGame& game() { return *scorekeeper_->store.live(); }
    Settings& settings() { return *settings_; }
    QString path(const char* name) const { return folder_.filePath(QString::fromUtf8(name)); }
    QStringList gameFiles() const;

    /// The open menu, else the open dialog, else the window.
    QWidget& front();
    QList<QWidget*> all(const char* name, const char* within = nullptr);
    bool shows(const char* name) { return !all(name).isEmpty(); }

    template <typename Widget = QWidget>
    Widget& find(const char* name, const char* within = nullptr) {
        auto* widget = qobject_cast<Widget*>(all(name, within).value(0));
        if (widget == nullptr)
            throw std::runtime_error(std::string("no widget is showing as ") + name);
        return *widget;
    }

    void type(const char* keys);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget& widget, std::optional<QPoint> at = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(const char* name, const char* within = nullptr) { click(find(name, within)); }
    void clickRow(const char* view, int row, int column = 0);
    void clickTab(const char* bar, int tab);
    /// Opens the context menu of a widget, or of one row of a view, and clicks the item that starts with `text`.
    void chooseFromMenu(const char* name, const char* text, int row = -1);
    void choose(const char* comboBox, int index);

    QString text(const char* label);
    QStringList column(const char* view, int column = 0);
    /// As the standings show them: "Ben 0, Ana 1".
    QString standings();

private:
    void open(int players, threeman::RuleSetPtr rules);

    QTemporaryDir folder_;
    std::unique_ptr<Settings> settings_;
    FakeClock clock_;
    std::unique_ptr<threeman::Scorekeeper> scorekeeper_;
    FakeSpeaker speaker_;
    std::unique_ptr<ui::Sounds> sounds_;
    phone::Network* network_;
    std::unique_ptr<phone::Sharing> sharing_;
    std::unique_ptr<ui::WindowHost> host_;
};

/// A saved game of seeded Classic rolls, ready for the next one.
QByteArray longGame(int players, int rolls, threeman::Time time = FakeClock().now());

} // namespace tablemate::test
