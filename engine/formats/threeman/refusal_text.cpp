#include "engine/formats/threeman/refusal_text.h"

namespace tablemate {

QString describe(threeman::Refusal refusal) {
    using enum threeman::Refusal;
    switch (refusal) {
    case GameOver: return Text::tr("The game is over.");
    case GameNotOver: return Text::tr("The game has not ended.");
    case BadDie: return Text::tr("A die shows 1 to 6.");
    case PickIsDue: return Text::tr("A player must be picked first.");
    case PickNotDue: return Text::tr("No pick is due.");
    case CannotBePicked: return Text::tr("That player cannot be picked now.");
    case CannotSplit: return Text::tr("These dice cannot be split.");
    case NoSuchButton: return Text::tr("No rule of this game has that key.");
    case NoSuchPlayer: return Text::tr("No such player is at the table.");
    case NoSuchSeat: return Text::tr("The table has no such seat.");
    case NotPlaying: return Text::tr("That player is sitting out, or has left.");
    case NotSittingOut: return Text::tr("That player is not sitting out.");
    case HasNotLeft: return Text::tr("That player has not left the game.");
    case TooFewPlayers: return Text::tr("A game needs at least 2 players.");
    case TableFull: return fillIn(Text::tr("A table has at most %1 players."), threeman::kMaxSeats);
    case TooManyPeople: return fillIn(Text::tr("At most %1 people can take part in one game."), threeman::kMaxPeople);
    case BadName: return Text::tr("A name is empty or too long.");
    case BadKey: return Text::tr("Each player needs a different key from A to Z.");
    case BadPoints: return Text::tr("That number of points is zero or too large.");
    case BadRules: return Text::tr("A rule is incomplete or can never apply, or there are too many rules.");
    case BadGoal: return fillIn(Text::tr("The agreed end must be from 1 to %1."), threeman::kMaxGoal);
    case BadCorrection: return Text::tr("The correction does not fit the game.");
    case TooManyEntries: break;
    }
    return fillIn(Text::tr("The game has reached the limit of %1 entries."), threeman::kMaxEntries);
}

} // namespace tablemate
