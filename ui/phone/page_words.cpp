#include "ui/phone/page_words.h"

#include "engine/base/text.h"

namespace tablemate::phone {

QString pageLanguage() {
    return Text::tr("en", "the code of this language");
}

QJsonObject pageWords() {
    return {
        {u"scores"_s, Text::tr("Scores")},
        {u"rolls"_s, Text::tr("Rolls")},
        {u"rules"_s, Text::tr("Rules")},
        {u"whoAreYou"_s, Text::tr("I am…")},
        {u"iAm"_s, Text::tr("I am %1")},
        {u"yourTurn"_s, Text::tr("Your turn")},
        {u"tapForWhy"_s, Text::tr("Tap a name to see why they have their points.")},
        {u"noRolls"_s, Text::tr("No rolls yet.")},
        {u"noPoints"_s, Text::tr("No points yet.")},
        {u"back"_s, Text::tr("Back")},
        {u"earlier"_s, Text::tr("Show earlier ones")},
        {u"takeOver"_s, Text::tr("Take over")},
        {u"youScore"_s, Text::tr("You keep score")},
        {u"ownRolls"_s, Text::tr("I enter my own rolls")},
        {u"whichAreYou"_s, Text::tr("Who are you?")},
        {u"throw"_s, Text::tr("Roll")},
        {u"blank"_s, Text::tr("Blank roll")},
        {u"split"_s, Text::tr("Split the dice")},
        {u"whoRolled"_s, Text::tr("Who rolled the %1?")},
        {u"sending"_s, Text::tr("Sending %1…")},
        {u"notCounted"_s, Text::tr("Not counted: %1.")},
        {u"doubleTap"_s, Text::tr("It looked like a double tap.")},
        {u"changed"_s, Text::tr("The buttons changed just as you tapped.")},
        {u"noOwners"_s, Text::tr("Nobody said whose die was whose.")},
        {u"insert"_s, Text::tr("Insert")},
        {u"whereInsert"_s, Text::tr("Where does %1 belong?")},
        {u"isLatest"_s, Text::tr("It is the latest roll")},
        {u"before"_s, Text::tr("Before %1")},
        {u"insertBefore"_s, Text::tr("Insert a roll before it")},
        {u"whatMissed"_s, Text::tr("Which roll was missed before it?")},
        {u"whoPicked"_s, Text::tr("Who was really picked?")},
        {u"wasThrown"_s, Text::tr("The program threw these dice, so their faces cannot be changed.")},
        {u"notYourRoll"_s, Text::tr("Not your roll")},
        {u"lastThrow"_s, Text::tr("The last roll of the game")},
        {u"onePoint"_s, Text::tr("1 point")},
        {u"points"_s, Text::tr("%1 points")},
        {u"scrollOn"_s, Text::tr("Scroll for more")},
        {u"dismiss"_s, Text::tr("OK")},
        {u"undo"_s, Text::tr("Undo")},
        {u"more"_s, Text::tr("More")},
        {u"close"_s, Text::tr("Close")},
        {u"hasDice"_s, Text::tr("Has the dice")},
        {u"whoHasDice"_s, Text::tr("Who has the dice?")},
        {u"whoGains"_s, Text::tr("Who gets a point?")},
        {u"whoLoses"_s, Text::tr("Who has a point taken off?")},
        {u"redo"_s, Text::tr("Redo")},
        {u"fix"_s, Text::tr("Fix a roll or pick")},
        {u"whichRoll"_s, Text::tr("Which was wrong?")},
        {u"whatRoll"_s, Text::tr("What was really rolled?")},
        {u"delete"_s, Text::tr("Delete it")},
        {u"end"_s, Text::tr("End the game")},
        {u"tooOld"_s,
         Text::tr(
             "This browser cannot show the game. It needs JavaScript, and iOS 15, Chrome 88 or Firefox 90, or later.")},
        {u"connecting"_s, Text::tr("Connecting…")},
        {u"noGame"_s, Text::tr("The scores will appear here when a game starts.")},
        {u"cutOff"_s, Text::tr("Cut off from the laptop. Trying again…")},
        {u"expired"_s, Text::tr("This link no longer works. Scan the code on the laptop again.")}};
}

} // namespace tablemate::phone
