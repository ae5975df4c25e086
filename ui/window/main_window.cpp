#include "ui/window/main_window.h"

#include "ui/majan/explore/primer.h"
#include "ui/majan/ma_jan_tab.h"
#include "ui/majan/tiles/faces.h"
#include "ui/platform/language.h"
#include "ui/platform/system_theme.h"
#include "ui/sound/sounds.h"
#include "ui/threeman/three_man_menus.h"
#include "ui/threeman/three_man_tab.h"
#include "ui/widgets/key_router.h"
#include "ui/widgets/scrolling.h"
#include "ui/widgets/widgets.h"
#include "ui/window/help.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QTabBar>

namespace tablemate::ui {
namespace {

class Header : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(0, height() - 1, width(), 1, colors().line); }
};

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

} // namespace

MainWindow::MainWindow(threeman::Scorekeeper& scorekeeper, Sounds& sounds, phone::Sharing& sharing, Settings& settings,
                       const SystemTheme& systemTheme)
    : scorekeeper_(scorekeeper), sounds_(sounds), settings_(settings), systemTheme_(systemTheme), header_(new Header),
      sharingCorner_(new QWidget),
      tabs_(makeTabBar(tr("Games"), "games", {tr("Three Man"), tr("Ma-Jan")}, TextRole::Emphasis)),
      stack_(new PageStack), undo_(new QAction(tr("&Undo"), this)), redo_(new QAction(tr("&Redo"), this)),
      threeMan_(new ThreeManTab(scorekeeper, sharing, settings, undo_, redo_)) {
    applyTheme();
    setTileFaces(settings.get(setting::kTileFaces));
    setWindowTitle(tr("Tablemate"));
    constexpr int kAfterFirstFrame = 100;
    QTimer::singleShot(kAfterFirstFrame, this, [this] { setWindowIcon(applicationIcon()); });
    setAcceptDrops(true);
    setMinimumSize(640, 400);
    sharingCorner_->setLayout(row({threeMan_->sharingIndicator()}));
    headerRow_ = row({tabs_, Stretch(), sharingCorner_});
    headerRow_->setContentsMargins(kGap, 0, kGap, 0);
    header_->setLayout(headerRow_);
    stack_->addWidget(threeMan_);
    setCentralWidget(new ScrollWhenNeeded(column({header_, {stack_, 1}}, 0), ScrollWhenNeeded::WrappedText::MakesDo));
    addMenus();
    if (!restoreGeometry(settings.get(setting::kGeometry)))
        resize(QSize(scaled(1280), scaled(740)).boundedTo(roomOn(*screen())));
    applyScale();

    placed_.setSingleShot(true);
    placed_.setInterval(500);
    connect(&placed_, &QTimer::timeout, this, &MainWindow::rememberPlace);
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::showTab);
    connect(threeMan_, &GameTab::undoStateChanged, this, &MainWindow::refreshUndo);
    connect(threeMan_, &ThreeManTab::pageChanged, this, &MainWindow::fitFullScreen);
    connect(&threeMan_->commands(), &ThreeManActions::aboutToAct, this, [this] { tabs_->setCurrentIndex(ThreeMan); });
    connect(&systemTheme, &SystemTheme::changed, this, &MainWindow::applyTheme);
    qApp->installEventFilter(this);
    new KeyRouter(this, [this](const QKeyEvent& key) {
        if (currentTab().handleKey(key))
            return true;
        if (key.key() != Qt::Key_Escape || !isFullScreen())
            return false;
        toggleFullScreen();
        return true;
    });
}

void MainWindow::resume() {
    threeMan_->resume();
    tabs_->setCurrentIndex(static_cast<int>(settings_.get(setting::kTab)));
}

void MainWindow::openFile(const QString& path) {
    tabs_->setCurrentIndex(ThreeMan);
    threeMan_->files().open(path);
}

void MainWindow::startGame(const threeman::Setup& setup) {
    threeMan_->startGame(setup);
}

void MainWindow::showHand(const HandReading& reading) {
    tabs_->setCurrentIndex(MaJan);
    maJan_->explore(reading);
}

QAction* MainWindow::addCommand(QMenu& menu, const QString& text, const QList<QKeySequence>& shortcuts,
                                const std::function<void()>& act) {
    QAction* action = menu.addAction(text, this, act);
    action->setShortcuts(shortcuts);
    addAction(action); // Keeps the shortcut alive while the menu bar is hidden.
    return action;
}

void MainWindow::addMenus() {
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    fillThreeManMenus(*threeMan_, *game, *menuBar()->addMenu(tr("&Players")));
    addCommand(*game, tr("&Quit"), withFallback(QKeySequence::Quit, {tr("Ctrl+Q")}), [this] {
        close();
    })->setMenuRole(QAction::QuitRole);

    undo_->setShortcuts(withFallback(QKeySequence::Undo, {tr("Ctrl+Z")}));
    redo_->setShortcuts(withFallback(QKeySequence::Redo, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}));
    connect(undo_, &QAction::triggered, this, [this] { currentTab().undo(); });
    connect(redo_, &QAction::triggered, this, [this] { currentTab().redo(); });
    edit->addActions({undo_, redo_});
    addActions({undo_, redo_});
    addViewMenu(*menuBar()->addMenu(tr("&View")));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(*help, tr("&Keyboard shortcuts"), {Qt::Key_F1}, [this] { showShortcuts(this); });
    addCommand(*help, tr("How to read &Ma-Jan"), {}, [this] { showPrimer(this); });
    addCommand(*help, tr("&About Tablemate"), {}, [this] { showAbout(this); })->setMenuRole(QAction::AboutRole);
    refreshUndo();
}

void MainWindow::addViewMenu(QMenu& menu) {
    addCommand(menu, tr("Three &Man"), {tr("Ctrl+1")}, [this] { tabs_->setCurrentIndex(ThreeMan); });
    addCommand(menu, tr("Ma-&Jan"), {tr("Ctrl+2")}, [this] { tabs_->setCurrentIndex(MaJan); });
    menu.addSeparator();
    addCommand(menu, tr("&Full screen"), withFallback(QKeySequence::FullScreen, {Qt::Key_F11}),
               [this] { toggleFullScreen(); });
    menu.addAction(threeMan_->commands().scoreboard);
    addAction(threeMan_->commands().scoreboard);
    menu.addSeparator();
    addCommand(menu, tr("&Larger text"),
               withFallback(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}),
               [this] { zoomTo(settings_.get(setting::kZoomStep) + 1); });
    addCommand(menu, tr("Smalle&r text"), withFallback(QKeySequence::ZoomOut, {Qt::CTRL | Qt::Key_Minus}),
               [this] { zoomTo(settings_.get(setting::kZoomStep) - 1); });
    addCommand(menu, tr("&Usual text size"), {Qt::CTRL | Qt::Key_0}, [this] { zoomTo(setting::kZoomStep.fallback); });
    menu.addSeparator();
    addChoices(*menu.addMenu(tr("&Theme")), {tr("As the &system"), tr("&Light"), tr("&Dark")},
               static_cast<int>(settings_.get(setting::kTheme)), [this](int choice) {
                   settings_.set(setting::kTheme, static_cast<ThemeChoice>(choice));
                   applyTheme();
               });
    addChoices(*menu.addMenu(tr("T&ile faces")), {tr("&Digits"), tr("D&ots"), tr("&Bamboo"), tr("&Characters")},
               static_cast<int>(settings_.get(setting::kTileFaces)), [this](int choice) {
                   settings_.set(setting::kTileFaces, static_cast<TileFaces>(choice));
                   setTileFaces(settings_.get(setting::kTileFaces));
                   update();
               });
    addChoices(*menu.addMenu(tr("&Animation")), {tr("&Off"), tr("&Fast"), tr("&Normal"), tr("&Slow")},
               static_cast<int>(settings_.get(setting::kSpeed)),
               [this](int choice) { settings_.set(setting::kSpeed, static_cast<AnimationSpeed>(choice)); });
    threeMan_->commands().mute->setVisible(sounds_.exist());
    if (sounds_.exist())
        addSoundMenu(*menu.addMenu(tr("S&ound")));
    if (languages().size() > 1)
        addLanguageMenu(*menu.addMenu(tr("La&nguage")));
}

void MainWindow::addLanguageMenu(QMenu& menu) {
    QStringList codes{QString()};
    QStringList names{tr("As the &system")};
    for (const Language& language : languages()) {
        codes << language.code;
        names << language.name;
    }
    addChoices(menu, names, std::max(0, static_cast<int>(codes.indexOf(settings_.get(setting::kLanguage)))),
               [this, codes](int choice) {
                   if (codes[choice] == settings_.get(setting::kLanguage))
                       return;
                   settings_.set(setting::kLanguage, codes[choice]);
                   rememberPlace();
                   Q_EMIT languageChosen();
               });
}

void MainWindow::addSoundMenu(QMenu& menu) {
    QAction* mute = threeMan_->commands().mute;
    mute->setChecked(sounds_.isMuted());
    connect(mute, &QAction::toggled, &sounds_, &Sounds::setMuted);
    menu.addAction(mute);
    addAction(mute);
    menu.addSeparator();
    addChoices(menu, {tr("&Quiet"), tr("M&edium"), tr("&Loud"), tr("L&oudest")},
               static_cast<int>(settings_.get(setting::kVolume)), [this, mute](int choice) {
                   sounds_.setVolume(static_cast<Volume>(choice));
                   mute->setChecked(false);
               });
}

void MainWindow::applyTheme() {
    const ThemeChoice choice = settings_.get(setting::kTheme);
    setDarkTheme(choice == ThemeChoice::System ? systemTheme_.isDark() : choice == ThemeChoice::Dark);
}

void MainWindow::zoomTo(int step) {
    settings_.set(setting::kZoomStep, std::clamp(step, 0, setting::kZoomStep.highest));
    applyScale();
}

void MainWindow::applyScale() {
    setScale(settings_.get(setting::kZoomStep), size());
    fitHeader();
}

/// In a narrow window, Ma-Jan's own controls need the whole row.
void MainWindow::fitHeader() {
    sharingCorner_->setHidden(tabs_->currentIndex() == MaJan && width() < scaled(1000));
}

void MainWindow::showTab(int tab) {
    if (tab == MaJan && maJan_ == nullptr) {
        maJan_ = new MaJanTab(settings_, undo_);
        stack_->addWidget(maJan_);
        headerRow_->addWidget(maJan_->headerControls());
        connect(maJan_, &GameTab::undoStateChanged, this, &MainWindow::refreshUndo);
    }
    stack_->setCurrentIndex(tab);
    if (maJan_ != nullptr)
        maJan_->headerControls()->setVisible(tab == MaJan);
    threeMan_->setInFront(tab == ThreeMan);
    settings_.set(setting::kTab, static_cast<MainTab>(tab));
    refreshUndo();
    fitHeader();
    fitFullScreen();
}

GameTab& MainWindow::currentTab() const {
    return *static_cast<GameTab*>(stack_->currentWidget());
}

void MainWindow::refreshUndo() {
    undo_->setEnabled(currentTab().canUndo());
    redo_->setEnabled(currentTab().canRedo());
}

void MainWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::fitFullScreen() {
    const bool across = isFullScreen() && &currentTab() == threeMan_ && threeMan_->shownScreen() != nullptr;
    if (across == header_->isHidden())
        return;
    header_->setVisible(!across);
    menuBar()->setVisible(!across);
    threeMan_->setAcrossTheTable(across);
    scorekeeper_.input.tell(across ? tr("F11 or Esc leaves full screen.") : QString());
}

/// The shortcut of a disabled command arrives here, as a key that nothing has used.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    for (const QAction* action : actions())
        if (!action->isEnabled() && action->isVisible() && action->shortcuts().contains(event->keyCombination()))
            currentTab().explainDisabled(*action);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        applyScale();
    if (event->type() == QEvent::WindowStateChange)
        fitFullScreen();
    else if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        placed_.start();
    return QMainWindow::event(event);
}

/// macOS names no file on the command line. It tells the application instead.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched != qApp || event->type() != QEvent::FileOpen)
        return false;
    openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::rememberPlace() {
    settings_.set(setting::kGeometry, saveGeometry());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    rememberPlace();
    if (quitUnsaved_ || scorekeeper_.store.catchUp())
        return;
    event->ignore();
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Not saved"),
                        tr("The latest entries could not be saved, and may be lost."), QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Save elsewhere…"), QMessageBox::AcceptRole), &QPushButton::clicked, threeMan_,
            &ThreeManTab::saveUnsavedElsewhere, Qt::QueuedConnection);
    connect(
        box->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            quitUnsaved_ = true;
            close();
        },
        Qt::QueuedConnection);
    box->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace tablemate::ui
