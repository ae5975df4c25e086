#include "engine/base/settings.h"
#include "engine/base/text.h"
#include "engine/formats/majan/hand_text.h"
#include "engine/formats/majan/saved_play.h"
#include "tests/support/hands.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

class SavedMaJanTest : public QObject {
    Q_OBJECT

private slots:
    void aDealReadsBackAtEveryStep() {
        const Position own{Hand::of({1, 4, 7, 9}), digitGame(true, false), Hand::of({2, 2})};
        for (Deal deal : {Deal::numbered(4242), Deal(own, 4'000'000'000U), Deal::numbered(1'234'567),
                          Deal({realHand("1m5p9s1z"), kFullTiles, realHand("222z"), realHand("222z")}, 7)}) {
            while (!deal.isOver()) {
                QCOMPARE(readDeal(dealText(deal)), std::optional(deal));
                if (deal.draws() % 3 == 0 && !deal.hasCalled())
                    deal.call();
                else
                    deal.discard(deal.position().hand.tiles().front());
            }
            QCOMPARE(readDeal(dealText(deal)), std::optional(deal));
        }
    }

    void aFullDealThatRanPastEighteenDrawsOpensWhole() {
        const Deal unplayed = Deal::numbered(1'000'002);
        std::vector<int> discards(30);
        for (int turn = 0; int& tile : discards)
            tile = unplayed.drawAt(turn++);
        const Deal deal = readDeal(u"1000002:31:"_s + tileText(discards) + u'/').value_or(unplayed);
        QCOMPARE(deal.hand().discards(), discards);
        QCOMPARE(deal.draws(), 31);
    }

    void aDamagedDealIsNoDeal() {
        for (const char* text : {"", "x", "0:0:", "2000000:0:", "5:1:0", "5:1:x", "0:0::12:0:0:1", "0:0::0:1:0:1"})
            QVERIFY2(!readDeal(QString::fromUtf8(text)), text);
    }

    void aDealThatWasSavedBeforeItsDrawOpensWithIt() {
        Deal deal = Deal::numbered(12345);
        deal.discard(4);
        QCOMPARE(readDeal(u"12345:1:4/"_s), std::optional(deal));
    }

    void aMatchReadsBackAtEveryMove() {
        for (Match match : {Match({}, Opponent::Sharp, 4'000'000'000U), Match(digitGame(true, true), Opponent::Easy, 2),
                            Match(kFullTiles, Opponent::Easy, 3)}) {
            while (!match.winner()) {
                match.play(nextMoveOf(match));
                QCOMPARE(readMatch(matchText(match)), std::optional(match));
            }
        }
        for (const char* text :
             {"", "1:0:0:0", "1:0:0:0:d", "1:0:0:0:2", "1:0:0:0:11", "1:0:0:0:1z", "1:0:0:0:x", "1:0:0:0:n"})
            QVERIFY2(!readMatch(QString::fromUtf8(text)), text);
    }

    void progressReadsBack() {
        const QTemporaryDir folder;
        std::mt19937 random(5);
        Progress progress;
        for (const Question question : kQuestions) {
            for (const Difficulty difficulty : kDifficulties) {
                const Level level{question, 7, difficulty, {static_cast<TileSet>(difficulty)}};
                const Quiz quiz = newQuiz(level, random);
                answerQuiz(progress, quiz, quiz.solution().toggled(0));
                progress.bestRound(level) = progress.overall.answered;
            }
        }
        for (const Progress& saved : {progress, Progress()}) {
            {
                Settings settings(folder.filePath(u"settings.ini"_s));
                saveProgress(settings, saved);
            }
            QCOMPARE(loadProgress(Settings(folder.filePath(u"settings.ini"_s))), saved);
        }
    }
};

TABLEMATE_TEST(SavedMaJanTest)
#include "saved_majan_test.moc"
