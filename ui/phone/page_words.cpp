#include "ui/phone/page_words.h"

#include "engine/base/text.h"

namespace tablemate::phone {
namespace {

struct PageWords {
    Q_DECLARE_TR_FUNCTIONS(PageWords)
};

} // namespace

QString pageLanguage() {
    return PageWords::tr("en", "the code of this language");
}

QJsonObject pageWords() {
    return {
        {u"scores"_s, PageWords::tr("Scores")},
        {u"rolls"_s, PageWords::tr("Rolls")},
        {u"rules"_s, PageWords::tr("Rules")},
        {u"whoAreYou"_s, PageWords::tr("I am…")},
        {u"iAm"_s, PageWords::tr("I am %1")},
        {u"yourTurn"_s, PageWords::tr("Your turn")},
        {u"tapForWhy"_s, PageWords::tr("Tap a name to see why they have their points.")},
        {u"noRolls"_s, PageWords::tr("No rolls yet.")},
        {u"noPoints"_s, PageWords::tr("No points yet.")},
        {u"back"_s, PageWords::tr("Back")},
        {u"earlier"_s, PageWords::tr("Show earlier ones")},
        {u"takeOver"_s, PageWords::tr("Take over")},
        {u"youScore"_s, PageWords::tr("You keep score")},
        {u"ownRolls"_s, PageWords::tr("I enter my own rolls")},
        {u"whichAreYou"_s, PageWords::tr("Who are you?")},
        {u"throw"_s, PageWords::tr("Roll")},
        {u"blank"_s, PageWords::tr("Blank roll")},
        {u"split"_s, PageWords::tr("Split the dice")},
        {u"whoRolled"_s, PageWords::tr("Who rolled the %1?")},
        {u"sending"_s, PageWords::tr("Sending %1…")},
        {u"notCounted"_s, PageWords::tr("Not counted: %1.")},
        {u"tooSoon"_s, PageWords::tr("It came too soon after %1.")},
        {u"dismiss"_s, PageWords::tr("OK")},
        {u"undo"_s, PageWords::tr("Undo")},
        {u"more"_s, PageWords::tr("More")},
        {u"close"_s, PageWords::tr("Close")},
        {u"no"_s, PageWords::tr("No")},
        {u"hasDice"_s, PageWords::tr("Has the dice")},
        {u"whoHasDice"_s, PageWords::tr("Who has the dice?")},
        {u"whoGains"_s, PageWords::tr("Who gets a point?")},
        {u"whoLoses"_s, PageWords::tr("Who has a point taken off?")},
        {u"redo"_s, PageWords::tr("Redo")},
        {u"fix"_s, PageWords::tr("Fix a roll")},
        {u"whichRoll"_s, PageWords::tr("Which roll was wrong?")},
        {u"whatRoll"_s, PageWords::tr("What was really rolled?")},
        {u"delete"_s, PageWords::tr("Delete it")},
        {u"end"_s, PageWords::tr("End the game")},
        {u"rematch"_s, PageWords::tr("Rematch")},
        {u"tooOld"_s,
         PageWords::tr(
             "This browser cannot show the game. It needs JavaScript, and iOS 15, Chrome 88 or Firefox 90, or later.")},
        {u"connecting"_s, PageWords::tr("Connecting…")},
        {u"noGame"_s, PageWords::tr("The scores will appear here when a game starts.")},
        {u"cutOff"_s, PageWords::tr("Cut off from the laptop. Trying again…")},
        {u"expired"_s, PageWords::tr("This link no longer works. Scan the code on the laptop again.")}};
}

} // namespace tablemate::phone
