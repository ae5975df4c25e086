#include "engine/majan/deal.h"
#include "tests/support/hands.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate::majan;
using namespace tablemate::test;

class DealTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberMeansTheSameWallEverywhere() {
        const Deal deal = Deal::numbered(12345);
        std::string wall;
        for (int turn = 0; turn < deal.start().wall().size(); ++turn)
            wall += std::to_string(deal.drawAt(turn));
        QCOMPARE(QString::fromStdString(deal.start().hand.text() + ' ' + wall),
                 QStringLiteral("1344467778889 98127193552436562639251"));
        QCOMPARE(deal.position().options, digitGame(true, false));
    }

    void numbersCarryTheOptionsAndDealUnreadyHands() {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            const Options options = round % 5 == 0 ? kFullTiles : digitGame(round % 2 == 0, round % 3 == 0);
            const Deal deal = Deal::numbered(Deal::randomNumber(options, random));
            QCOMPARE(deal.position().options, options);
            QVERIFY(deal.draws() == 1 && !outlook(deal.start()).isReady());
        }
    }

    void theWorstDiscardsEmptyTheWall() {
        Deal deal = Deal::numbered(8);
        while (!deal.isOver())
            deal.discard(rankedDiscards(deal.position(), {}).back().discard);
        QVERIFY(!deal.isWon());
        QCOMPARE(deal.draws(), 27);
        QCOMPARE(deal.position().seen, Hand::of(deal.hand().discards()));
        QCOMPARE(deal.restarted(), Deal::numbered(8));
    }

    void aFullDealIsJudgedOverTheDrawsLeftOfEighteen() {
        Deal deal = Deal::numbered(1'000'002);
        QCOMPARE(deal.start().hand.text(), "34m2467p245679s7z");
        while (!deal.isOver()) {
            QCOMPARE(deal.hand().turns().back().horizon(), 18 - deal.draws());
            deal.discard(deal.hand().turns().back().draw);
        }
        QCOMPARE(deal.draws(), 18);
    }

    void aWinMustBeCalledAndAWrongCallCosts() {
        Deal deal = Deal::numbered(12345);
        deal.call();
        for (const int tile : {4, 8, 4}) {
            QVERIFY(!deal.isFinished());
            deal.discard(tile);
        }
        QVERIFY(deal.isFinished() && !deal.isOver());
        Deal missed = deal;
        missed.discard(2);
        QVERIFY(missed.hand().turns().at(3).finishes() && !missed.isOver());
        deal.call();
        QVERIFY(deal.isWon() && deal.draws() == 4 && deal.score() == 5);
    }

    void parIsWhereTheOddsPassAHalf() {
        for (const char* hand : {"2345", "0369", "1147799", "3334555"}) {
            const Position start{handOf(hand), {}, handOf("0011228")};
            const int par = parOf(start);
            QVERIFY(par > 0);
            if (par <= kMostDraws)
                QVERIFY(chanceOf(start, {par}) >= 0.5 && chanceOf(start, {par - 1}) < 0.5);
        }
        QCOMPARE(parOf({handOf("1"), {}, fullSet({}) - handOf("12")}), 0);
    }

    void aFullHandMakesParOnAboutOneWallInFive() {
        const Position start{realHand("123456m789p35s11z"), kFullTiles};
        const int par = parOf(start);
        // Four of the 123 unseen tiles win as it stands, and a better wait takes a draw or two.
        const auto withinAsItStands = [](int draws) {
            double misses = 1;
            for (int draw = 0; draw < draws; ++draw)
                misses *= (119.0 - draw) / (123 - draw);
            return 1 - misses;
        };
        QVERIFY2(withinAsItStands(par) > 0.1 && withinAsItStands(par) < 0.3, qPrintable(QString::number(par)));
    }

    void aNewDealHasChoicesAndCanBeWonWithinPar() {
        std::mt19937 random(3);
        for (int round = 0; round < 20; ++round) {
            const Options options = round % 10 == 0 ? kFullTiles : digitGame(round % 2 == 0, round % 3 == 0);
            Deal deal = Deal::numbered(dealWithChoices(options, random));
            int kept = 0;
            while (!deal.isOver() && !deal.isFinished()) {
                const Position& now = deal.position();
                const int tile = options.isFull()
                                     ? discardByRuleOfThumb(now)
                                     : rankedDiscards(now, {deal.hand().turns().back().horizon()})[0].discard;
                kept += int{tile != deal.hand().turns().back().draw};
                deal.discard(tile);
            }
            QCOMPARE(deal.start().options, options);
            QVERIFY(deal.isFinished() && deal.draws() <= parOf(deal.start()));
            QVERIFY(kept >= 2 && 2 * kept > deal.draws() - 1);
        }
    }
};

TABLEMATE_TEST(DealTest)
#include "deal_test.moc"
