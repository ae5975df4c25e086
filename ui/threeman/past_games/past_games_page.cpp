#include "ui/threeman/past_games/past_games_page.h"

#include "ui/threeman/past_games/dice_view.h"
#include "ui/threeman/past_games/game_list.h"
#include "ui/threeman/past_games/past_games_loader.h"
#include "ui/threeman/past_games/people_view.h"
#include "ui/threeman/past_games/period_picker.h"

#include <QStackedWidget>
#include <QTabBar>

namespace tablemate::ui {

using namespace threeman;

PastGamesPage::PastGamesPage(Scorekeeper& scorekeeper, PastGamesLoader& loader, Notices& notices)
    : scorekeeper_(scorekeeper), loader_(loader),
      tabs_(makeTabBar(tr("History"), "historyTabs", {tr("Past games"), tr("People"), tr("Were the dice fair?")},
                       TextRole::Heading)),
      period_(new PeriodPicker(eveningOf(scorekeeper.store.now()))), views_(new QStackedWidget),
      games_(new GameList(scorekeeper.regulars.people())),
      people_(new PeopleView(scorekeeper.regulars, loader.games(), notices)), dice_(new DiceView),
      actions_(new QWidget), status_(makeLabel({}, Tone::Muted)) {
    setObjectName("historyPage"_L1);
    status_->setObjectName("historyStatus"_L1);
    for (QWidget* view : std::initializer_list<QWidget*>{games_, people_, dice_})
        views_->addWidget(view);
    const auto reopen = [this] { Q_EMIT reopenRequested(games_->selectedPath()); };
    QPushButton* trash =
        makeButton(tr("Move to trash"), "trash", this, [this] { Q_EMIT trashRequested(games_->selectedPath()); });
    ignoreSecondClicks(*trash); // The next game is chosen at once, and only the last can be brought back.
    actions_->setLayout(
        row({accented(makeButton(tr("View"), "reopen", this, reopen)),
             makeButton(tr("Replay"), "replayGame", this, [this] { Q_EMIT replayRequested(games_->selectedPath()); }),
             trash}));
    setLayoutWithMargin(*this,
                        column({row({tabs_, Stretch(), period_}),
                                {views_, 1},
                                row({actions_, Stretch(), status_,
                                     makeButton(tr("Back to game"), "leave", this, &PastGamesPage::leaveRequested)},
                                    kGap)},
                               10),
                        kGap);
    connect(games_, &RowList::rowChosen, this, reopen);
    connect(games_, &RowList::doubleClicked, this, reopen);
    connect(tabs_, &QTabBar::currentChanged, this, &PastGamesPage::refresh);
    connect(period_, &PeriodPicker::changed, this, &PastGamesPage::refresh);
    connect(&loader, &PastGamesLoader::loaded, this, &PastGamesPage::refresh);
    connect(&scorekeeper.regulars, &Regulars::peopleChanged, this, &PastGamesPage::refresh);
}

void PastGamesPage::showEvent(QShowEvent*) {
    loader_.refresh();
    refresh();
    views_->currentWidget() == games_ ? games_->setFocus() : tabs_->setFocus();
}

void PastGamesPage::refresh() {
    // A hidden list must still let go of the games, which the loader has replaced.
    const GameSpan games =
        isVisible() ? period_->pick(loader_.games(), eveningOf(scorekeeper_.store.now())) : GameSpan();
    views_->setCurrentIndex(tabs_->currentIndex());
    const DiceTally dice = tallyDice(games);
    tabs_->setTabVisible(views_->indexOf(dice_), chanceIfFair(dice) || views_->currentWidget() == dice_);
    games_->setPlaceholder(loader_.isReading()       ? tr("Reading the games…")
                           : loader_.games().empty() ? tr("None yet. Every game that you start is kept here.")
                                                     : tr("No game was played in this period."));
    games_->showGames(games);
    if (views_->currentWidget() == people_)
        people_->showGames(games);
    else if (views_->currentWidget() == dice_)
        dice_->showDice(dice);
    actions_->setVisible(views_->currentWidget() == games_);
    actions_->setEnabled(!games.empty() && !loader_.isReading());
    const auto unreadable =
        static_cast<int>(std::ranges::count_if(games, [](const PastGame& game) { return !game.problem.isEmpty(); }));
    QString status =
        loader_.isReading() ? tr("Reading…") : tr("%Ln saved game(s)", nullptr, static_cast<int>(games.size()));
    if (unreadable > 0)
        status = fillIn(tr("%1, of which %n cannot be read", nullptr, unreadable), status);
    status_->setText(status);
}

} // namespace tablemate::ui
