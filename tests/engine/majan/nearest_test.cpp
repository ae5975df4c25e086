#include "engine/majan/nearest.h"
#include "engine/majan/shuffle.h"
#include "tests/support/hands.h"
#include "tests/support/test_list.h"

using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

/// Tries every group of the tile set, in any order.
int fewestLeftOver(const std::vector<int>& tiles, bool mayPair) {
    int fewest = static_cast<int>(tiles.size());
    for (const int first : tiles) {
        std::vector<std::vector<int>> groups{{first, first, first}};
        if (first < 40 && first % 10 < 8)
            groups.push_back({first, first + 1, first + 2});
        if (mayPair)
            groups.push_back({first, first});
        for (const std::vector<int>& group : groups) {
            std::vector<int> rest;
            std::ranges::set_difference(tiles, group, std::back_inserter(rest));
            if (rest.size() + group.size() == tiles.size())
                fewest = std::min(fewest, fewestLeftOver(rest, mayPair && group.size() == 3));
        }
    }
    return fewest;
}

} // namespace

class NearestTest : public QObject {
    Q_OBJECT

private slots:
    void everyTileIsInAGroupOrLeftOverAndAsFewAsCanBe() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const Options options = round % 2 == 0 ? kFullTiles : Options();
            const Hand hand = randomPuzzle(1 + round % 12, 1, options, random);
            const Nearest nearest = nearestGrouping(hand, options);
            Hand all = nearest.leftOver;
            for (const Group group : nearest.groups)
                all = all + Hand::of(group.tiles());
            QCOMPARE(all, hand);
            QCOMPARE(nearest.leftOver.size(), fewestLeftOver(hand.tiles(), true));
        }
    }

    void nothingIsLeftOverJustWhenTheHandIsFinished() {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const Options options = round % 3 == 0 ? kFullTiles : digitGame(round % 2 == 0, round % 3 == 1);
            const Position position{randomReadyHand(kFullHand, options, random), options};
            for (const int tile : position.wall().kinds())
                QCOMPARE(nearestGrouping(position.hand.with(tile), options).leftOver.size() == 0,
                         outlook(position).waits().contains(tile));
        }
    }

    void pairsAndOrphansCountWhereTheyWin() {
        QCOMPARE(nearestGrouping(realHand("1144m2277p3399s15z"), kFullTiles).leftOver.text(), "15z");
        QCOMPARE(nearestGrouping(realHand("1159m19p19s123456z"), kFullTiles).leftOver.text(), "5m");
        QCOMPARE(nearestGrouping(handOf("00114466779925"), digitGame(false, true)).groups.size(), 6);
    }

    void whatIsLeftOverIsAsCloseAsItCanBe() { QCOMPARE(nearestGrouping(handOf("12346"), {}).leftOver.text(), "46"); }

    void theDrawsThatImproveANarrowWaitDoWidenIt() {
        const std::vector<Advice> ranked = rankedDiscards({handOf("23334455666679")}, {});
        const Reason reason = reasonForBest(ranked).value_or(Reason());
        QVERIFY(ranked.front().helpfulLeft < reason.rival.helpfulLeft);
        for (const int draw : ranked.front().after.wall().kinds() - ranked.front().outlook.waits()) {
            bool widens = false;
            for (const Advice& next : rankedDiscards(ranked.front().after.drawing(draw), {1}))
                widens = widens || (next.outlook.isReady() && next.helpfulLeft > ranked.front().helpfulLeft);
            QCOMPARE(reason.improving.contains(draw), widens);
        }
    }
};

TABLEMATE_TEST(NearestTest)
#include "nearest_test.moc"
