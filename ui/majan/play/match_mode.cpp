#include "ui/majan/play/match_mode.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "ui/majan/play/match_words.h"
#include "ui/majan/play/river.h"
#include "ui/majan/play/status_card.h"
#include "ui/majan/play/tile_table.h"
#include "ui/majan/tiles/rack.h"
#include "ui/majan/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>

namespace tablemate::ui {

using namespace majan;

MatchMode::MatchMode(Settings& settings, Options chosen)
    : PlayMode(tr("Match"), tr("This match keeps %1. A new match takes your choice."), settings, chosen, nullptr),
      settings_(settings), model_(settings, chosen), shown_(model_.match()),
      opponent_(makeChoice(tr("Opponent"), "opponent", {tr("Easy opponent"), tr("Sharp opponent")})),
      hints_(makeCheckBox(tr("Hints"), "hints", settings.get(setting::kHints))),
      newMatch_(makeButton(tr("New match"), "newMatch", this, &MatchMode::startAnew)) {
    hints_->setToolTip(tr("Group my tiles, and ring those that would win"));
    opponent_->setFocusPolicy(Qt::TabFocus);
    opponent_->setCurrentIndex(static_cast<int>(shown_.opponent()));
    opponent_->setToolTip(tr("It can be changed between matches"));
    setControls({hints_, opponent_, newMatch_});
    table().callButton().setToolTip(tr("A wrong call loses the hand"));
    endButton().setToolTip(tr("Enter"));

    connect(hints_, &QCheckBox::toggled, this, &MatchMode::setHints);
    connect(opponent_, &QComboBox::currentIndexChanged, this, &MatchMode::start);
    connect(&table().drawButton(), &QPushButton::clicked, this, &MatchMode::draw);
    connect(&table().rack(Side::Player), &Rack::slotClicked, this, &MatchMode::draw);
    connect(&endButton(), &QPushButton::clicked, this, &MatchMode::goOn);
    connect(&table(), &TileTable::landed, this, &MatchMode::showMoves);
    connect(&model_, &MatchModel::moved, this, &MatchMode::showMoves);
    connect(&model_, &MatchModel::started, this, &MatchMode::showAtOnce);
    connect(&model_, &MatchModel::caughtUp, this, [this] {
        showAtOnce();
        card().showMessage(tr("The match went on in another window. This is where it stands now."), Tone::Accent);
    });
    refresh();
}

void MatchMode::showAtOnce() {
    shown_ = model_.match();
    table().land();
    const QSignalBlocker quiet(opponent_);
    opponent_->setCurrentIndex(static_cast<int>(shown_.opponent()));
    refresh();
}

void MatchMode::start() {
    model_.start(chosen(), static_cast<Opponent>(opponent_->currentIndex()));
}

void MatchMode::startAnew() {
    if (isUnderWay())
        popUpMenu(this, newMatch_->mapToGlobal(newMatch_->rect().bottomLeft()),
                  [this](QMenu& menu) { menu.addAction(tr("Give up this match"), this, &MatchMode::start); });
    else
        start();
}

void MatchMode::setHints(bool areOn) {
    settings_.set(setting::kHints, areOn);
    if (areOn && isUnderWay())
        model_.noteHints();
    refresh();
}

bool MatchMode::handleKey(const QKeyEvent& key) {
    // A key that skips has been pressed without seeing what comes, so it does nothing else.
    const bool wasBehind = isBehind() || shown_.awaitsComputer();
    skip();
    if (wasBehind && key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab)
        return true;
    if (PlayMode::handleKey(key))
        return true;
    if (key.key() == Qt::Key_Space && !focusIsOnControl())
        draw();
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && !focusIsOnControl())
        goOn();
    else if (key.key() == Qt::Key_Backspace)
        card().showMessage(tr("There is no undo in a match."), Tone::Danger);
    else
        return false;
    return true;
}

void MatchMode::explainDisabled(const QAction& command) {
    if (command.shortcuts().contains(QKeySequence(QKeySequence::Undo)))
        card().showMessage(tr("There is no undo in a match."), Tone::Danger);
}

bool MatchMode::confirmTurn() {
    const bool isDue = !isBehind() && !shown_.awaitsComputer();
    skip();
    return isDue && !shown_.round().isOver();
}

bool MatchMode::confirmDiscard() {
    if (!confirmTurn())
        return false;
    if (hand().offered())
        card().showMessage(tr("Draw first, or call the win."), Tone::Danger);
    return !hand().offered();
}

void MatchMode::draw() {
    if (!confirmTurn())
        return;
    if (hand().offered())
        play({Move::Kind::Draw});
    else
        card().showMessage(tr("Discard a tile first."), Tone::Danger);
}

void MatchMode::call() {
    if (!confirmTurn())
        return;
    if (hints_->isChecked() && !hand().canWin()) {
        model_.noteHints();
        card().showMessage(tr("That is no win yet. Without hints, a wrong call loses the hand."), Tone::Danger);
    } else {
        play({Move::Kind::Call});
    }
}

void MatchMode::goOn() {
    if (shown_.winner())
        start();
    else if (shown_.round().isOver() && !isBehind())
        play({Move::Kind::NextRound});
}

void MatchMode::play(Move move) {
    if (hints_->isChecked())
        model_.noteHints();
    isSkipping_ = false;
    model_.play(move);
}

void MatchMode::skip() {
    isSkipping_ = true;
    table().land();
    showMoves();
    for (const Side side : {Side::Player, Side::Computer})
        table().rack(side).stopMoving();
}

void MatchMode::showMoves() {
    while (isBehind() && !table().isFlying())
        showNextMove();
}

void MatchMode::showNextMove() {
    const Move move = model_.match().moves().at(shown_.moves().size());
    const Side side = shown_.round().toMove();
    Rack& rack = table().rack(side);
    const bool isDiscard = move.kind == Move::Kind::Discard;
    const QRectF from = isDiscard ? table().placeOf(rack.buttonOf(move.tile)) : table().wallEnd();
    shown_.play(move);
    refresh();
    if (isSkipping_)
        return;
    if (shown_.round().isOver()) {
        table().rack(Side::Computer).turnOver();
        if (shown_.round().winner() == Side::Player)
            table().rack(Side::Player).celebrate();
    } else if (isDiscard) {
        table().fly(from, table().river(side).lastButton(), true);
    } else if (move.kind == Move::Kind::Draw) {
        table().fly(from, rack.buttonOf(side == Side::Player ? hand().latestTile() : 0), side == Side::Player);
    }
}

void MatchMode::refresh() {
    const Round& round = shown_.round();
    const bool isPlayersTurn = !round.isOver() && !shown_.awaitsComputer();
    followHand();
    table().showScore(Side::Player, tr("You"), shown_.wins(Side::Player), shown_.winsNeeded());
    table().showScore(Side::Computer, shown_.opponent() == Opponent::Easy ? tr("Easy") : tr("Sharp"),
                      shown_.wins(Side::Computer), shown_.winsNeeded());
    table().showWall(round.drawsLeft(), round.mostDraws(), tr("%n tile(s) left", nullptr, round.drawsLeft()));
    table().river(Side::Computer).setTiles(round.hand(Side::Computer).discards(), hand().offered().has_value());
    table().callButton().setEnabled(isPlayersTurn);
    table().drawButton().setEnabled(isPlayersTurn && hand().offered());
    table().drawButton().setText(round.drawsLeft() > 0 ? tr("Draw (Space)") : tr("Pass (Space)"));
    table().callButton().setDefault(isHintingAtWin());
    table().drawButton().setDefault(!isHintingAtWin());
    endButton().setText(shown_.winner() ? tr("Play again") : tr("Next hand"));
    endButton().setVisible(round.isOver());
    opponent_->setEnabled(!isUnderWay());
    showRacks();
    refreshCard();
}

bool MatchMode::isHintingAtWin() const {
    return hints_->isChecked() && !shown_.round().isOver() && hand().canWin();
}

void MatchMode::showRacks() {
    Rack& rack = table().rack(Side::Player);
    rack.setClickHints(tr("Click to discard it"), tr("Draw a tile (Space)"));
    rack.setSlotShown(!shown_.round().isOver() && shown_.round().drawsLeft() > 0);
    table().showCaption({});
    table().river(Side::Computer).ring(-1);
    if (shown_.round().isOver()) {
        showEndOf(Side::Player);
        showEndOf(Side::Computer);
        return;
    }
    table().rack(Side::Computer).showBacks(shown_.round().hand(Side::Computer).position().hand.size());
    if (hints_->isChecked())
        showHints();
    else
        rack.setTiles(hand().tiles());
}

void MatchMode::showHints() {
    // A winning tile that is on offer can still be had, although it has been seen.
    Position position = hand().position();
    if (hand().offered() && hand().canWin())
        position.seen = position.seen.without(hand().latestTile());
    Rack& rack = table().rack(Side::Player);
    rack.setTiles(hand().tiles(), kMaxTiles, GroupedHand::nearest(position));
    const bool hasDrawn = position.hand.awaitsDiscard();
    if (hasDrawn)
        rack.setMarks({{hand().latestTile(), hand().canWin() ? TileButton::Mark::Lit : TileButton::Mark::Hinted}});
    else if (hand().canWin())
        table().river(Side::Computer).ring(shown_.round().hand(Side::Computer).draws() - 1);

    if (hasDrawn && hand().canWin())
        position.hand = position.hand.without(hand().latestTile());
    else if (hasDrawn)
        position = position.discarding(discardsByRuleOfThumb(position).front().discard);
    const Outlook ahead = outlook(position);
    if (ahead.distance == 0 && !ahead.isReady())
        table().showCaption(tr("Every tile that would win is gone"));
    else if (!ahead.isReady())
        table().showCaption(tr("%n swap(s) from ready", nullptr, ahead.distance));
    else if (hasDrawn && !hand().canWin())
        table().showCaption(tr("A discard can leave it ready"));
    else
        table().showCaption(hand().furitenTiles().empty() ? tr("You win on") : tr("Furiten: only by drawing"),
                            ahead.waits());
}

/// The side that called shows its groups, with the tile that it called on. With no call, both show theirs.
void MatchMode::showEndOf(Side side) {
    const Round& round = shown_.round();
    const PlayedHand& own = round.hand(side);
    const bool hasCalled = round.winner() && round.toMove() == side;
    std::vector<int> tiles = own.tiles();
    if (hasCalled && own.offered())
        tiles.push_back(own.latestTile());
    Rack& rack = table().rack(side);
    rack.setTiles(tiles);
    if (hasCalled)
        rack.setMarks({{own.latestTile(), TileButton::Mark::Lit}});
    if (hasCalled || !round.winner())
        rack.showGroups(GroupedHand::nearest({Hand::of(tiles), shown_.options()}));
}

void MatchMode::refreshCard() {
    const Round& round = shown_.round();
    QString detail = isHintingAtWin() ? tr("That finishes your hand. Call the win!") : MatchWords::detail(shown_);
    if (shown_.winner())
        detail += u' ' + MatchWords::record(shown_.opponent(), model_.matchesWon(Side::Player),
                                            model_.matchesWon(Side::Computer), model_.usedHints());
    card().showStatus(MatchWords::status(shown_), detail,
                      round.winner() == Side::Player ? Tone::Success : Tone::Normal);

    // Until the hand ends, a grade would give away how near it is to winning.
    if (!round.isOver()) {
        table().river(Side::Player).setGrades({});
        table().river(Side::Player).ring(-1);
        card().showExample(shown_.options(),
                           tr("The first to win %n hand(s) wins the match", nullptr, shown_.winsNeeded()));
        return;
    }
    std::vector<int> passed;
    for (const PlayedHand& win : round.passedWins())
        passed.push_back(win.latestTile());
    if (showGrades(passed.empty() ? worstTurn() : std::nullopt))
        return;
    if (passed.empty())
        card().showExample(shown_.options());
    else
        card().showHand(tr("You let a win pass on"), passed, round.passedWins().back().withLatestTile(),
                        shown_.options());
}

} // namespace tablemate::ui
