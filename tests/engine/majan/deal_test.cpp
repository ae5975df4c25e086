#include "engine/majan/review.h"
#include "tests/support/hands.h"
#include "tests/support/test_list.h"

using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

template <typename Choose>
Deal playedOut(Deal deal, Choose choose) {
    for (deal.draw(); !deal.isOver(); deal.draw())
        deal.discard(choose(rankedDiscards(deal.position(), {})).discard);
    return deal;
}

Advice best(const std::vector<Advice>& ranked) {
    return ranked.front();
}
Advice worst(const std::vector<Advice>& ranked) {
    return ranked.back();
}

} // namespace

class DealTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberMeansTheSameWallEverywhere() {
        const Deal deal = Deal::numbered(12345);
        std::string wall;
        for (int turn = 0; turn < deal.position().wall().size(); ++turn)
            wall += std::to_string(deal.drawAt(turn));
        QCOMPARE(QString::fromStdString(deal.position().hand.text() + ' ' + wall),
                 QStringLiteral("1344467778889 98127193552436562639251"));
        QCOMPARE(deal.position().options, digitGame(true, false));
    }

    void numbersCarryTheOptionsAndDealUnreadyHands() {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            const Options options = round % 5 == 0 ? kFullTiles : digitGame(round % 2 == 0, round % 3 == 0);
            const Deal deal = Deal::numbered(Deal::randomNumber(options, random));
            QCOMPARE(deal.position().options, options);
            QVERIFY(deal.canDraw() && !outlook(deal.position()).isReady());
        }
    }

    void theBestDiscardsGiveNothingAway() {
        for (int number = 1; number <= 40; ++number) {
            const Deal deal = playedOut(Deal::numbered(number), best);
            const Review review = reviewOf(deal, {});
            QCOMPARE(review.givenAway(), 0.0);
            QCOMPARE(review.bestDiscards(), deal.draws() - 1);
            QCOMPARE(review.drawsAtBest, deal.isWon() ? deal.draws() : 0);
        }
    }

    void aFullDealIsGradedBeforeItHasAChance() {
        Deal deal = Deal::numbered(1'000'002);
        QCOMPARE(deal.position().hand.text(), "34m2467p245679s7z");
        QCOMPARE(reviewOf(playedOut(deal, best), {}).bestDiscards(), playedOut(deal, best).draws() - 1);
        deal.draw();
        deal.discard(worst(rankedDiscards(deal.position(), {})).discard);
        const Review review = reviewOf(deal, {});
        QVERIFY(review.givenAway() == 0 && !review.turns.front().isBest());
    }

    void theWorstDiscardsEmptyTheWall() {
        const Deal deal = playedOut(Deal::numbered(8), worst);
        QVERIFY(deal.isOver() && !deal.isWon() && !deal.canDraw() && !deal.canDiscard());
        QCOMPARE(deal.draws(), 27);
        QCOMPARE(deal.position().seen, Hand::of(deal.discards()));
        QVERIFY(reviewOf(deal, {}).givenAway() > 1);
        QCOMPARE(deal.restarted(), Deal::numbered(8));
    }

    void luckAveragesNothingOverEveryDraw() {
        const Position start{handOf("0011447788999"), {}, handOf("35")};
        std::array<double, kDigits> luck{};
        for (unsigned seed = 0; seed < 200; ++seed) {
            Deal deal(start, seed);
            deal.draw();
            luck[deal.drawAt(0)] = reviewOf(deal, {}).luck();
        }
        double sum = 0;
        for (const int tile : start.wall().tiles())
            sum += luck[tile];
        QVERIFY(std::ranges::max(luck) > 0.01 && std::abs(sum) < 1e-12);
    }

    void aReviewCanBeCarriedOn() {
        Deal deal = Deal::numbered(77);
        Review carried;
        while (!deal.isOver()) {
            deal.canDraw() ? deal.draw() : deal.discard(deal.position().hand.tiles().front());
            carried = reviewOf(deal, {2}, carried);
        }
        QCOMPARE(carried.luck(), reviewOf(deal, {2}).luck());
        QCOMPARE(carried.givenAway(), reviewOf(deal, {2}).givenAway());
    }
};

TABLEMATE_TEST(DealTest)
#include "deal_test.moc"
