#include "engine/scorekeeper/wording/game_csv.h"
#include "engine/scorekeeper/wording/narration.h"
#include "tests/support/random_game.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void aCorrectionSaysWhatItChanged() {
        const auto told = [](const Correction& correction) {
            Game game = played(3, "16 22 B 45 26");
            game.add(correction, 0);
            return Narrator(game.state()).story(game.timeline()[game.timeline().size() - 1]);
        };
        QCOMPARE(told({{1}, Edit::Replace, Scope::ThisOnly, Roll{{5, 6}}}),
                 u"Roll 1: Ana’s 1-6 is now Ana’s 5-6. Ben +1, Cy −1."_s);
        QCOMPARE(told({{1}, Edit::Replace, Scope::ThisOnly, Roll{{1, 6}, false, 1}}),
                 u"Roll 1: Ana’s 1-6 is now Ben’s 1-6. Ana +1, Cy −1."_s);
        QCOMPARE(told({{3}, Edit::Replace, Scope::ThisOnly, Pick{0}}),
                 u"After roll 2: the pick of Ben is now the pick of Ana. Ana +9, Ben −9."_s);
        QCOMPARE(told({{1}, Edit::Insert, Scope::Onwards, Pass{}}),
                 u"Before roll 1: added Ana’s blank roll. Ana +1, Cy −1. Later rolls were worked out again."_s);
        QCOMPARE(told({{5}, Edit::Delete}), u"Roll 4: deleted Ana’s 2-6. No score changed."_s);
    }

    void everyEventHasARow() {
        Game game = played(2, "14 22 B");
        game.add(Adjust{1, -4, "Good, joke"}, 0);
        game.add(PlayOn{}, 0);
        QCOMPARE(eventCsv(game.timeline()).mid(3),
                 "Roll,Time,Entry,Die 1,Die 2,Event,Rule,Player,Points,Total,Reason\r\n"
                 "1,,Ana,1,4,points,Social,Ana,1,1,Social: everyone +1\r\n"
                 "1,,Ana,1,4,points,Social,Ben,1,1,Social: everyone +1\r\n"
                 "2,,Ana,2,2,pick asked,Doubles,Ana,,,Doubles: Ana hands the dice to someone\r\n"
                 "2,,Ana picks Ben,,,dice handed,Doubles,Ben,,,Doubles: Ben must roll for points\r\n"
                 "2,,Points by hand,,,points by hand,,Ben,-4,-3,\"Ben −4: Good, joke\"\r\n"
                 "2,,Playing on past the agreed end,,,,,,,,\r\n");
    }

    void everyStepOfAnyGameCanBeToldAndUndone() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            RandomGame random(seed);
            Game game(random.setup());
            for (int count = 0; count < 80; ++count)
                random.addTo(game);
            while (game.undoable() != nullptr) {
                const Record last = game.timeline()[game.timeline().size() - 1];
                const QString story = Narrator(game.state()).story(last);
                game.undo();
                const QString mention = Narrator(game.state()).mention(last);
                QVERIFY2(!story.isEmpty() && !mention.isEmpty() && !(story + mention).contains(u'%'),
                         qPrintable(story));
            }
        }
    }
};

TABLEMATE_TEST(NarrationTest)
#include "narration_test.moc"
