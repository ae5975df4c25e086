#include "engine/majan/distance.h"
#include "engine/majan/nearest.h"
#include "engine/majan/shuffle.h"
#include "tests/support/hands.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

/// "123m 45p+36p 1z?" is a set, a part-set with what it needs, and a tile left over.
std::string groupsOf(const Hand& hand, Options options, int sets = 4) {
    std::string text;
    for (const Block& block : nearestGrouping(hand, options, sets)) {
        text += (text.empty() ? "" : " ") + block.tiles.text();
        text += block.needs.empty() ? "" : '+' + textOf(block.needs.list());
        text += block.kind == Block::Kind::LeftOver ? "?" : "";
    }
    return text;
}

bool isWhole(const Block& block) {
    return block.kind != Block::Kind::PartSet && block.kind != Block::Kind::LeftOver && block.needs.empty();
}

} // namespace

class NearestTest : public QObject {
    Q_OBJECT

private slots:
    void aHandIsGroupedAsAPlayerWould() {
        QCOMPARE(groupsOf(realHand("5578m2455p133s777z"), kFullTiles), "55m+5m 78m+69m 24p+3p 55p+5p 133s+23s 777z");
        QCOMPARE(groupsOf(realHand("123m456p789s11z45s"), kFullTiles), "123m 456p 45s+36s 789s 11z");
        QCOMPARE(groupsOf(realHand("123m456p789s1115z"), kFullTiles), "123m 456p 789s 111z 5z+5z");
        QCOMPARE(groupsOf(realHand("12m9p15z"), kFullTiles), "12m+3m 9p15z?");
        QCOMPARE(groupsOf(handOf("01"), {}), "01+2");
        QCOMPARE(groupsOf(handOf("12"), {}), "12+03");
    }

    void onceEverySetIsMadeOnlyThePairIsNeeded() {
        QCOMPARE(groupsOf(handOf("01233445888999"), {}), "012 3+3 345 4+4 888 999");
        QCOMPARE(groupsOf(handOf("02555678"), {}, 2), "0+0 2+2 555 678");
        QCOMPARE(groupsOf(handOf("02555678"), {}, 4), "02+1 555 678");
    }

    void whatAWholeHandThatIsReadyNeedsDoesWin() {
        std::mt19937 random(2);
        for (int round = 0; round < 400; ++round) {
            const Options options = round % 2 == 0 ? kFullTiles : Options();
            const Hand hand = randomReadyHand(4 + round / 2 % 4 * 3, options, random);
            for (const Block& block : nearestGrouping(hand, options, hand.size() / 3))
                QVERIFY2((block.needs - outlook(hand, options).waits()).empty(), hand.text().c_str());
        }
    }

    void oneSuitsGroupsDoNotChangeWithAnothers() {
        const auto bambooOf = [](const char* hand) {
            const std::string groups = groupsOf(realHand(hand), kFullTiles);
            return groups.substr(groups.rfind("p ") + 2);
        };
        QCOMPARE(bambooOf("2377m2468p45788s"), bambooOf("23577m246p45788s"));
    }

    void everyTileIsInOneBlockAndWhatIsNeededMakesASet() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const Options options = round % 2 == 0 ? kFullTiles : Options();
            const Hand hand = randomPuzzle(1 + round % 12, 1, options, random);
            Hand all;
            for (const Block& block : nearestGrouping(hand, options)) {
                all = all + block.tiles;
                for (const int tile : block.needs) {
                    const Hand drawn = block.tiles.with(tile);
                    const auto hasRunFrom = [&](int low) {
                        return low >= 0 && beginsRun(low) && drawn.holds(Hand::of({low, low + 1, low + 2}));
                    };
                    QVERIFY(drawn.count(tile) >= std::min(3, drawn.size()) || hasRunFrom(tile - 2) ||
                            hasRunFrom(tile - 1) || hasRunFrom(tile));
                }
                if (block.kind == Block::Kind::LeftOver)
                    for (const int tile : block.tiles.kinds())
                        QVERIFY2(block.tiles.count(tile) == 1 || hand.count(tile) == kCopies, hand.text().c_str());
            }
            QCOMPARE(all, hand);
        }
    }

    void everyBlockIsWholeJustWhenTheHandIsFinished() {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const Options options = round % 3 == 0 ? kFullTiles : digitGame(round % 2 == 0, round % 3 == 1);
            const Position position{randomReadyHand(kFullHand, options, random), options};
            for (const int tile : position.wall().kinds())
                QCOMPARE(std::ranges::all_of(nearestGrouping(position.hand.with(tile), options), isWhole),
                         outlook(position).waits().contains(tile));
        }
    }

    void pairsAndOrphansCountWhereTheyAreNearer() {
        QCOMPARE(groupsOf(realHand("1144m2277p3399s1z"), kFullTiles), "11m 44m 22p 77p 33s 99s 1z+1z");
        QCOMPARE(groupsOf(realHand("1159m19p19s123456z"), kFullTiles), "119m19p19s123456z+7z 5m?");
    }
};

TABLEMATE_TEST(NearestTest)
#include "nearest_test.moc"
