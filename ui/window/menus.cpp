#include "ui/window/menus.h"

#include "ui/majan/explore/primer.h"
#include "ui/platform/language.h"
#include "ui/threeman/screens/play_screen.h"
#include "ui/threeman/three_man_tab.h"
#include "ui/window/help.h"

#include <QActionGroup>
#include <QMenuBar>

namespace tablemate::ui {
namespace {

void addChoices(QMenu& menu, const QStringList& texts, int current, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < texts.size(); ++index) {
        QAction* action = group->addAction(menu.addAction(texts[index], &menu, [choose, index] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}

QList<QKeySequence> withFallback(QKeySequence::StandardKey standard, const QList<QKeySequence>& always) {
    QList<QKeySequence> all = always;
    // The same key twice on one action would fire neither.
    for (const QKeySequence& binding : QKeySequence::keyBindings(standard))
        if (!all.contains(binding))
            all << binding;
    return all;
}

void listPlayers(const ThreeManTab& tab, QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    PlayScreen* live = tab.shownPlayScreen();
    if (live == nullptr || !live->isVisible())
        return;
    const threeman::State& state = live->timeline().state();
    for (const threeman::PlayerId id : state.seats)
        live->fillPlayerMenu(*menu.addMenu(withoutMnemonic(toText(state.player(id).name))), id);
}

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    MainWindow& window;
    Settings& settings;
    Sounds& sounds;
    const ThreeManActions& threeMan = window.threeMan().commands();

    /// The window has the action too, which keeps its shortcut alive while the menu bar is hidden.
    QAction* add(QMenu& menu, QAction* action) const {
        menu.addAction(action);
        window.addAction(action);
        return action;
    }

    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& shortcuts,
                 const std::function<void(MainWindow*)>& act) const {
        auto* action = new QAction(text, &window);
        action->setShortcuts(shortcuts);
        QObject::connect(action, &QAction::triggered, &window, std::bind_front(act, &window));
        return add(menu, action);
    }

    /// `texts` are in the order of the enum.
    template <typename Enum>
    void addSetting(QMenu& menu, const NumberSetting<Enum>& setting, const QStringList& texts) const {
        addChoices(menu, texts, static_cast<int>(settings.get(setting)), [*this, &setting](int choice) {
            settings.set(setting, static_cast<Enum>(choice));
            window.applySettings();
        });
    }

    void fillGame(QMenu& menu) const {
        const ThreeManActions& own = threeMan;
        for (const QList<QAction*>& group : QList<QList<QAction*>>{
                 {own.newGame, own.rematch, own.open, own.pastGames, own.scenario},
                 {own.rollForMe, own.houseRules, own.makeRule, own.agreeEnd, own.replay, own.endGame},
                 {own.share},
                 {own.exportSheet, own.exportEvents, own.exportPicture, own.exportGame}}) {
            for (QAction* action : group)
                add(menu, action);
            menu.addSeparator();
        }
        add(menu, tr("&Quit"), withFallback(QKeySequence::Quit, {tr("Ctrl+Q")}), &QWidget::close)
            ->setMenuRole(QAction::QuitRole);
    }

    void fillPlayers(QMenu& menu) const {
        add(menu, threeMan.join);
        menu.addSeparator();
        QObject::connect(&menu, &QMenu::aboutToShow, &window,
                         [&tab = window.threeMan(), &menu] { listPlayers(tab, menu); });
    }

    void fillEdit(QMenu& menu) const {
        add(menu, threeMan.undo)->setShortcuts(withFallback(QKeySequence::Undo, {tr("Ctrl+Z")}));
        add(menu, threeMan.redo)->setShortcuts(withFallback(QKeySequence::Redo, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}));
    }

    void fillView(QMenu& menu) const {
        add(menu, tr("Three &Man"), {tr("Ctrl+1")}, [](MainWindow* own) { own->chooseTab(MainTab::ThreeMan); });
        add(menu, tr("Ma-&Jan"), {tr("Ctrl+2")}, [](MainWindow* own) { own->chooseTab(MainTab::MaJan); });
        menu.addSeparator();
        add(menu, tr("&Full screen"), withFallback(QKeySequence::FullScreen, {Qt::Key_F11}),
            &MainWindow::toggleFullScreen);
        add(menu, threeMan.scoreboard);
        menu.addSeparator();
        addZoom(menu, tr("&Larger text"),
                withFallback(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}), 1);
        addZoom(menu, tr("Smalle&r text"), withFallback(QKeySequence::ZoomOut, {Qt::CTRL | Qt::Key_Minus}), -1);
        addZoom(menu, tr("&Usual text size"), {Qt::CTRL | Qt::Key_0}, 0);
        menu.addSeparator();
        addSetting(*menu.addMenu(tr("&Theme")), setting::kTheme, {tr("As the &system"), tr("&Light"), tr("&Dark")});
        addSetting(*menu.addMenu(tr("T&ile faces")), setting::kTileFaces,
                   {tr("&Digits"), tr("D&ots"), tr("&Bamboo"), tr("&Characters")});
        addSetting(*menu.addMenu(tr("&Animation")), setting::kSpeed,
                   {tr("&Off"), tr("&Fast"), tr("&Normal"), tr("&Slow")});
        threeMan.mute->setVisible(sounds.exist());
        if (sounds.exist())
            fillSound(*menu.addMenu(tr("S&ound")));
        if (languages().size() > 1)
            fillLanguage(*menu.addMenu(tr("La&nguage")));
    }

    /// No steps means back to the usual size.
    void addZoom(QMenu& menu, const QString& text, const QList<QKeySequence>& shortcuts, int steps) const {
        add(menu, text, shortcuts, [*this, steps](MainWindow*) {
            const NumberSetting<int>& zoom = setting::kZoomStep;
            settings.set(zoom, steps == 0 ? zoom.fallback : std::clamp(settings.get(zoom) + steps, 0, zoom.highest));
            window.applySettings();
        });
    }

    void fillSound(QMenu& menu) const {
        add(menu, threeMan.mute)->setChecked(sounds.isMuted());
        QObject::connect(threeMan.mute, &QAction::toggled, &sounds, &Sounds::setMuted);
        menu.addSeparator();
        addChoices(menu, {tr("&Quiet"), tr("M&edium"), tr("&Loud"), tr("L&oudest")},
                   static_cast<int>(settings.get(setting::kVolume)), [*this](int choice) {
                       sounds.setVolume(static_cast<Volume>(choice));
                       threeMan.mute->setChecked(false);
                   });
    }

    void fillLanguage(QMenu& menu) const {
        QStringList codes{QString()};
        QStringList names{tr("As the &system")};
        for (const Language& language : languages()) {
            codes << language.code;
            names << language.name;
        }
        const int current = std::max(0, static_cast<int>(codes.indexOf(settings.get(setting::kLanguage))));
        addChoices(menu, names, current, [*this, codes, current](int choice) {
            settings.set(setting::kLanguage, codes[choice]);
            if (choice != current)
                Q_EMIT window.languageChosen();
        });
    }

    void fillHelp(QMenu& menu) const {
        add(menu, tr("&Keyboard shortcuts"), {Qt::Key_F1}, showShortcuts);
        add(menu, tr("How to read &Ma-Jan"), {}, showPrimer);
        add(menu, tr("&About Tablemate"), {}, showAbout)->setMenuRole(QAction::AboutRole);
    }
};

} // namespace

void addMenus(MainWindow& window, Settings& settings, Sounds& sounds) {
    const Menus menus{window, settings, sounds};
    QMenuBar& bar = *window.menuBar();
    menus.fillGame(*bar.addMenu(Menus::tr("&Game")));
    menus.fillEdit(*bar.addMenu(Menus::tr("&Edit")));
    menus.fillPlayers(*bar.addMenu(Menus::tr("&Players")));
    menus.fillView(*bar.addMenu(Menus::tr("&View")));
    menus.fillHelp(*bar.addMenu(Menus::tr("&Help")));
}

} // namespace tablemate::ui
