#include "ui/threeman/pages/past_games_page.h"

#include <QHeaderView>
#include <QTableView>
#include <QtConcurrentRun>

namespace tablemate::ui {

using namespace threeman;

namespace {

QTableView* makeTable(QStandardItemModel& model, const QStringList& headers, int wideColumn, const QString& title,
                      const char* name) {
    auto* view = new QTableView;
    styleAsList(*view, title, name);
    model.setHorizontalHeaderLabels(headers);
    view->setModel(&model);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setAlternatingRowColors(true);
    view->verticalHeader()->setDefaultSectionSize(36);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setDefaultSectionSize(64);
    view->horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    return view;
}

void appendRow(QStandardItemModel& model, const QStringList& cells) {
    QList<QStandardItem*> items;
    for (const QString& cell : cells) {
        items << new QStandardItem(cell);
        items.back()->setToolTip(plainToolTip(cell));
    }
    model.appendRow(items);
}

} // namespace

PastGamesPage::PastGamesPage(QString folder)
    : folder_(std::move(folder)),
      gamesView_(makeTable(games_, {tr("Started"), tr("Players"), tr("Rolls"), tr("Winner")}, 1, tr("Past games"),
                           "pastGames")),
      status_(makeLabel({}, Tone::Muted)), actions_(new QWidget) {
    setObjectName("pastGamesPage"_L1);
    gamesView_->setColumnWidth(0, 160);
    gamesView_->setColumnWidth(3, 130);
    QTableView* playersView =
        makeTable(players_, {tr("Player"), tr("Games"), tr("Wins")}, 0, tr("Games and wins by player"), "wins");
    playersView->setSelectionMode(QAbstractItemView::NoSelection);
    const auto reopen = [this] { Q_EMIT reopenRequested(selectedPath()); };
    actions_->setLayout(
        row({accented(makeButton(tr("Reopen"), "reopen", this, reopen)),
             makeButton(tr("Replay"), "replayGame", this, [this] { Q_EMIT replayRequested(selectedPath()); }),
             makeButton(tr("Move to trash"), "trash", this, [this] { Q_EMIT trashRequested(selectedPath()); })}));
    setLayout(
        row({{new Card(column({makeHeading(tr("Past games"), 26),
                               status_,
                               {gamesView_, 1},
                               row({actions_, Stretch(),
                                    makeButton(tr("Back to game"), "leave", this, &PastGamesPage::leaveRequested)})}),
                       18),
              7},
             {new Card(column({makeHeading(tr("Wins"), 26),
                               makeLabel(tr("Over the finished games"), Tone::Muted),
                               {playersView, 1}}),
                       18),
              3}},
            kGap));
    connect(gamesView_, &QTableView::activated, this, reopen);
    connect(&reading_, &QFutureWatcherBase::finished, this, &PastGamesPage::showGames);
}

void PastGamesPage::showEvent(QShowEvent*) {
    gamesView_->setFocus();
    reload();
}

void PastGamesPage::reload() {
    status_->setText(tr("Reading…"));
    actions_->setEnabled(false);
    reading_.setFuture(QtConcurrent::run(readPastGames, folder_));
}

void PastGamesPage::showGames() {
    const std::vector<PastGame> games = reading_.result();
    games_.setRowCount(0);
    players_.setRowCount(0);
    for (const PastGame& game : games) {
        const bool readable = game.problem.isEmpty();
        const QString winner = game.winner.isEmpty() ? tr("Not finished") : game.winner;
        appendRow(games_, {QLocale().toString(game.started, tr("d MMM yyyy, HH:mm")),
                           readable ? game.players.join(u", "_s) : game.problem, toText(game.rolls),
                           readable ? winner : tr("Unreadable")});
        games_.item(games_.rowCount() - 1)->setData(game.path);
    }
    for (const PlayerTally& tally : tallyPlayers(games))
        appendRow(players_, {tally.name, toText(tally.games), toText(tally.wins)});
    status_->setText(games.empty() ? tr("None yet. Every game that you start is kept here.")
                                   : tr("%n game(s), newest first", nullptr, static_cast<int>(games.size())));
    actions_->setEnabled(!games.empty());
    gamesView_->selectRow(0);
}

QString PastGamesPage::selectedPath() const {
    return games_.item(std::max(0, gamesView_->currentIndex().row()))->data().toString();
}

} // namespace tablemate::ui
