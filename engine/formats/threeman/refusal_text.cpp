#include "engine/formats/threeman/refusal_text.h"

namespace tablemate {
namespace {

struct RefusalText {
    Q_DECLARE_TR_FUNCTIONS(RefusalText)
};

} // namespace

QString describe(threeman::Refusal refusal) {
    using enum threeman::Refusal;
    switch (refusal) {
    case GameOver: return RefusalText::tr("The game is over.");
    case GameNotOver: return RefusalText::tr("The game has not ended.");
    case BadDie: return RefusalText::tr("A die shows 1 to 6.");
    case PickIsDue: return RefusalText::tr("A player must be picked first.");
    case PickNotDue: return RefusalText::tr("No pick is due.");
    case CannotBePicked: return RefusalText::tr("That player cannot be picked now.");
    case CannotSplit: return RefusalText::tr("These dice cannot be split.");
    case NoSuchButton: return RefusalText::tr("No rule of this game has that key.");
    case NoSuchPlayer: return RefusalText::tr("No such player is at the table.");
    case NoSuchSeat: return RefusalText::tr("The table has no such seat.");
    case NotPlaying: return RefusalText::tr("That player is sitting out, or has left.");
    case NotSittingOut: return RefusalText::tr("That player is not sitting out.");
    case TooFewPlayers: return RefusalText::tr("A game needs at least 2 players.");
    case TableFull: return fillIn(RefusalText::tr("A table has at most %1 players."), threeman::kMaxSeats);
    case TooManyPeople:
        return fillIn(RefusalText::tr("At most %1 people can take part in one game."), threeman::kMaxPeople);
    case BadName: return RefusalText::tr("A name is empty or too long.");
    case BadKey: return RefusalText::tr("Each player needs a different key from A to Z.");
    case BadPoints: return RefusalText::tr("That number of points is zero or too large.");
    case BadRules: return RefusalText::tr("A rule is incomplete or can never apply, or there are too many rules.");
    case BadGoal: return fillIn(RefusalText::tr("The agreed end must be from 1 to %1."), threeman::kMaxGoal);
    case BadCorrection: return RefusalText::tr("The correction does not fit the game.");
    case TooManyEntries: break;
    }
    return fillIn(RefusalText::tr("The game has reached the limit of %1 entries."), threeman::kMaxEntries);
}

} // namespace tablemate
