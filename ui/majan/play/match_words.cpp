#include "ui/majan/play/match_words.h"

#include "engine/base/text.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

QString MatchWords::status(const Match& match) {
    const Round& round = match.round();
    const PlayedHand& own = round.hand(Side::Player);
    if (match.winner())
        return fillIn(match.winner() == Side::Player ? tr("You win the match, %1–%2") : tr("You lose the match, %1–%2"),
                      match.wins(Side::Player), match.wins(Side::Computer));
    if (round.winner())
        return round.winner() == Side::Player ? tr("You win the hand") : tr("You lose the hand");
    if (round.isOver())
        return tr("Nobody wins");
    if (match.awaitsComputer())
        return tr("The computer's turn");
    return fillIn(own.offered() ? tr("The computer discards the %1") : tr("You drew the %1"),
                  spelledTileName(own.latestTile()));
}

QString MatchWords::detail(const Match& match) {
    const Round& round = match.round();
    if (round.isOver())
        return ending(round);
    if (match.awaitsComputer())
        return {};
    if (!round.hand(Side::Player).offered())
        return tr("Click a tile to discard it, or call the win if your tiles make four sets and a pair.");
    return round.drawsLeft() > 0
               ? tr("Call the win if it finishes your hand, or else draw. A wrong call loses the hand.")
               : tr("Call the win if it finishes your hand. If you pass, nobody wins.");
}

QString MatchWords::ending(const Round& round) {
    if (!round.winner())
        return tr("The draws have run out.");
    const PlayedHand& caller = round.hand(round.toMove());
    const QString tile = spelledTileName(caller.latestTile());
    if (round.toMove() == Side::Computer)
        return fillIn(caller.offered() ? tr("The computer won on your %1.") : tr("The computer drew %1, and won."),
                      tile);
    if (round.winner() == Side::Player)
        return fillIn(caller.offered() ? tr("You won on the computer's %1.") : tr("You drew %1, and won."), tile);
    if (isFinished(caller.withLatestTile(), caller.position().options))
        return fillIn(tr("Wrong call: you had discarded a winning %1, so only a draw could win (furiten)."),
                      tileChoice(caller.furitenTiles()));
    return fillIn(tr("Wrong call: %1 does not finish it. Your rack shows how near it came."), tile);
}

QString MatchWords::record(Opponent opponent, int won, int lost, bool usedHints) {
    return fillIn(opponent == Opponent::Easy ? tr("Against the easy opponent you have won %1 and lost %2.")
                                             : tr("Against the sharp opponent you have won %1 and lost %2."),
                  won, lost) +
           u' ' + (usedHints ? tr("Hints were used.") : tr("No hints were used."));
}

} // namespace tablemate::ui
