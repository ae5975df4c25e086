#include "ui/threeman/three_man_tab.h"

#include "formats/files.h"
#include "ui/common/banner.h"
#include "ui/common/preferences.h"
#include "ui/threeman/exports.h"
#include "ui/threeman/live_screen.h"
#include "ui/threeman/pages/past_games_page.h"
#include "ui/threeman/pages/scenario_page.h"
#include "ui/threeman/pages/setup_page.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QStackedLayout>

namespace tablemate::ui {

using namespace threeman;

ThreeManTab::ThreeManTab(Preferences& preferences)
    : preferences_(preferences), store_(preferences.gamesFolder(), preferences),
      notice_(new Banner(Banner::Kind::Notice, "notice")), saving_(new Banner(Banner::Kind::Lasting, "savingBanner")),
      pages_(new QStackedLayout) {
    setLayoutWithMargin(*this, column({saving_, notice_, {pages_, 1}}), kGap + 2);
    connect(&store_, &GameStore::liveChanged, this, &ThreeManTab::showLiveGame);
    connect(&store_, &GameStore::savingChanged, this, &ThreeManTab::showSaving);
}

// The screen refers to the game, so it must go first.
ThreeManTab::~ThreeManTab() {
    delete live_;
}

void ThreeManTab::resume() {
    if (const QString path = store_.lastPath(); !path.isEmpty())
        reportingErrors(path, [&] { openGame(path); });
    if (live_ == nullptr)
        showSetup();
}

void ThreeManTab::startGame(const Setup& setup) {
    notice_->hide();
    store_.start(setup);
}

void ThreeManTab::rematch() {
    const State& state = game()->state();
    Setup setup{.rules = state.rules, .goal = state.agreement.goal};
    for (const PlayerId id : state.seats)
        setup.people.push_back({state.player(id).name, state.player(id).key});
    startGame(setup);
}

void ThreeManTab::reportingErrors(const QString& path, const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        notice_->showMessage(fillIn(tr("%1: %2"), QFileInfo(path).fileName(), error.message()));
    } catch (const std::bad_alloc&) {
        notice_->showMessage(fillIn(tr("%1: There is not enough memory to open it."), QFileInfo(path).fileName()));
    }
}

void ThreeManTab::openFile(const QString& path) {
    notice_->hide();
    reportingErrors(path, [&] {
        const QByteArray bytes = readFile(path);
        if (looksLikeJournal(bytes) || path.endsWith(u".threeman"))
            openGame(path);
        else
            openScenario(bytes);
    });
}

void ThreeManTab::openGame(const QString& path) {
    const GameStore::Opened opened = store_.open(path);
    const QString message = fillIn(tr("%1: %2"), QFileInfo(path).fileName(), opened.message);
    if (!opened.isLive) {
        notice_->showMessage(message, tr("Open a copy"), [this, content = opened.copyable] {
            notice_->hide();
            store_.startCopy(content);
        });
        return;
    }
    showGameOrSetup();
    if (!opened.message.isEmpty())
        notice_->showMessage(message);
}

void ThreeManTab::openScenario(const QByteArray& bytes) {
    // Laying out more than this in the text fields would take longer than playing it.
    constexpr qsizetype kLargestEditable = 100'000;
    if (bytes.size() > kLargestEditable) {
        playScenario(readScenario(bytes));
        return;
    }
    const ScenarioFields fields = splitScenario(scenarioFileText(bytes));
    showScenarios();
    scenarios_->playFields(fields);
}

void ThreeManTab::chooseFile() {
    auto* dialog = new QFileDialog(this, tr("Open a game or a scenario"), {},
                                   tr("Games and scenarios (*.threeman *.txt *.csv);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &ThreeManTab::openFile);
    dialog->open();
}

void ThreeManTab::showPage(QWidget* page) {
    if (pages_->indexOf(page) < 0)
        pages_->addWidget(page);
    pages_->setCurrentWidget(page);
    // Their own buttons lead here, so they are deleted later.
    if (watched_ != nullptr && page != watched_)
        std::exchange(watched_, nullptr)->deleteLater();
    if (setup_ != nullptr && page == live_)
        std::exchange(setup_, nullptr)->deleteLater();
    if (GameScreen* screen = shownScreen()) {
        screen->setAcrossTheTable(across_);
        screen->setFocus();
    }
    Q_EMIT historyChanged();
}

void ThreeManTab::showGameOrSetup() {
    live_ != nullptr ? showPage(live_) : showSetup();
}

void ThreeManTab::showLiveGame() {
    delete std::exchange(live_, nullptr);
    const auto keepAwake = [this] { awake_.setWanted(game() != nullptr && !game()->state().ended); };
    keepAwake();
    if (game() == nullptr)
        return;
    live_ = new LiveScreen(*game(), preferences_);
    connect(game(), &LiveGame::changed, live_, keepAwake);
    connect(live_, &GameTab::historyChanged, this, &GameTab::historyChanged);
    // Queued, because a rematch deletes the screen whose button asked for it.
    connect(live_, &LiveScreen::rematchRequested, this, &ThreeManTab::rematch, Qt::QueuedConnection);
    connect(live_, &LiveScreen::newGameRequested, this, &ThreeManTab::showSetup);
    connect(live_, &LiveScreen::pictureRequested, this, &ThreeManTab::exportPicture);
    showPage(live_);
}

void ThreeManTab::showSetup() {
    if (setup_ == nullptr) {
        setup_ = new SetupPage(preferences_, live_ != nullptr);
        connect(setup_, &SetupPage::startRequested, this, &ThreeManTab::startGame);
        connect(setup_, &SetupPage::leaveRequested, this, &ThreeManTab::showGameOrSetup);
    }
    showPage(setup_);
}

void ThreeManTab::showScenarios() {
    if (scenarios_ == nullptr) {
        scenarios_ = new ScenarioPage;
        connect(scenarios_, &ScenarioPage::playRequested, this, &ThreeManTab::playScenario);
        connect(scenarios_, &ScenarioPage::openRequested, this, &ThreeManTab::chooseFile);
        connect(scenarios_, &ScenarioPage::leaveRequested, this, &ThreeManTab::showGameOrSetup);
    }
    showPage(scenarios_);
}

void ThreeManTab::showPastGames() {
    if (pastGames_ == nullptr) {
        pastGames_ = new PastGamesPage(preferences_.gamesFolder());
        connect(pastGames_, &PastGamesPage::reopenRequested, this, &ThreeManTab::openFile);
        connect(pastGames_, &PastGamesPage::leaveRequested, this, &ThreeManTab::showGameOrSetup);
        connect(pastGames_, &PastGamesPage::replayRequested, this, [this](const QString& path) {
            reportingErrors(path, [&] {
                const Journal journal = readJournal(readFile(path));
                watch(journal.game.timeline(), tr("Past game"));
                if (!journal.problem.isEmpty())
                    throw InputError(journal.problem);
            });
        });
        connect(pastGames_, &PastGamesPage::trashRequested, this, [this](const QString& path) {
            reportingErrors(path, [&] { trash(path); });
            pastGames_->reload();
        });
    }
    showPage(pastGames_);
}

void ThreeManTab::trash(const QString& path) {
    const QString inTrash = store_.moveToTrash(path);
    notice_->showMessage(tr("The game was moved to the trash."), tr("Undo"), [this, path, inTrash] {
        notice_->hide();
        reportingErrors(path, [&] {
            if (!QFile::copy(inTrash, path))
                throw InputError(tr("It could not be brought back. Look in your desktop’s trash."));
            if (game() == nullptr)
                openGame(path);
        });
        pastGames_->reload();
    });
}

void ThreeManTab::playScenario(const Scenario& scenario) {
    watch(timelineOf(scenario), tr("Scenario, not saved"));
}

void ThreeManTab::watch(Timeline timeline, const QString& label) {
    auto* screen = new WatchScreen(std::make_unique<Timeline>(std::move(timeline)), label, preferences_);
    connect(screen, &WatchScreen::leaveRequested, this, &ThreeManTab::showGameOrSetup);
    showPage(screen);
    watched_ = screen;
    screen->play();
}

void ThreeManTab::showSaving() {
    if (const LiveGame* unsaved = store_.unsaved())
        saving_->showMessage(
            fillIn(tr("Not saved: %1. Play on, and saving will catch up when it can."), unsaved->file().error()),
            tr("Save elsewhere…"), [this] { saveUnsavedElsewhere(); });
    else
        saving_->hide();
}

bool ThreeManTab::hasUnsavedGame() {
    if (LiveGame* unsaved = store_.unsaved())
        unsaved->retrySaving();
    return store_.unsaved() != nullptr;
}

void ThreeManTab::saveUnsavedElsewhere() {
    const QPointer<LiveGame> unsaved = store_.unsaved();
    if (unsaved == nullptr)
        return;
    Exports::gameCopy(this, *unsaved, [this, unsaved](const QString& path, const QString& error) {
        reportExport(path, error);
        if (error.isEmpty() && unsaved != nullptr)
            reportingErrors(path, [&] { store_.continueIn(*unsaved, path); });
    });
}

void ThreeManTab::reportExport(const QString& path, const QString& error) {
    const QString shown = QDir::toNativeSeparators(path);
    notice_->showMessage(error.isEmpty() ? fillIn(tr("Saved as %1"), shown)
                                         : fillIn(tr("%1 was not saved: %2."), shown, error));
}

void ThreeManTab::exportScoreSheet() {
    Exports::scoreSheet(this, shownScreen()->timeline(), std::bind_front(&ThreeManTab::reportExport, this));
}
void ThreeManTab::exportPicture() {
    Exports::picture(this, shownScreen()->timeline(), std::bind_front(&ThreeManTab::reportExport, this));
}
void ThreeManTab::exportGame() {
    Exports::gameCopy(this, *game(), std::bind_front(&ThreeManTab::reportExport, this));
}

GameScreen* ThreeManTab::shownScreen() const {
    return qobject_cast<GameScreen*>(pages_->currentWidget());
}
LiveScreen* ThreeManTab::shownLiveScreen() const {
    return qobject_cast<LiveScreen*>(pages_->currentWidget());
}

void ThreeManTab::setAcrossTheTable(bool across) {
    across_ = across;
    if (GameScreen* screen = shownScreen())
        screen->setAcrossTheTable(across);
}

bool ThreeManTab::handleKey(const QKeyEvent& key) {
    if (GameScreen* screen = shownScreen())
        return screen->handleKey(key);
    if (key.key() != Qt::Key_Escape)
        return false;
    showGameOrSetup();
    return true;
}

bool ThreeManTab::canUndo() const {
    return shownScreen() != nullptr && shownScreen()->canUndo();
}
bool ThreeManTab::canRedo() const {
    return shownScreen() != nullptr && shownScreen()->canRedo();
}
void ThreeManTab::undo() {
    shownScreen()->undo();
}
void ThreeManTab::redo() {
    shownScreen()->redo();
}

} // namespace tablemate::ui
