#include "engine/majan/shuffle.h"
#include "tests/support/hands.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

/// Tries every handful of the wall.
bool canBeMadeReady(const Position& position, int size) {
    if (position.hand.size() == size)
        return outlook(position).isReady();
    return std::ranges::any_of(position.wall().kinds().list(),
                               [&](int tile) { return canBeMadeReady(position.drawing(tile), size); });
}

} // namespace

class FillingTest : public QObject {
    Q_OBJECT

private slots:
    void thereIsAFillingJustWhenSomeTilesWouldDo() {
        std::mt19937 random(1);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 240; ++round) {
            const Options options = round % 3 == 0 ? kFullTiles : digitGame(round % 2 == 0, round % 3 == 1);
            const int size = round % 4 == 0 ? 7 : kFullHand;
            Position position{randomPuzzle(size - 1 - round % 5 / 3, 3, options, random), options};
            const std::vector<int> wall = shuffled(position.wall(), random);
            position.seen = Hand::of({wall.begin(), wall.begin() + round % 20});
            const std::optional<Hand> filling = fillingFor(position, size, random);
            QCOMPARE(filling.has_value(), canBeMadeReady(position, size));
            ++outcomes.at(filling ? 1 : 0);
            if (filling) {
                QVERIFY(position.wall().holds(*filling) && (position.hand + *filling).size() == size);
                QVERIFY(outlook({position.hand + *filling, options, position.seen}).isReady());
            }
        }
        QVERIFY(outcomes[0] > 20 && outcomes[1] > 20);
    }

    void tilesFarApartAreFilledAsPairsOrOrphans() {
        std::mt19937 random(1);
        for (const char* tiles : {"258m258p1z", "19m19p19s1234z", ""}) {
            const Hand hand = realHand(tiles);
            const Hand filled = hand + fillingFor({hand, kFullTiles}, kFullHand, random).value_or(Hand());
            QVERIFY(filled.size() == kFullHand && outlook(filled, kFullTiles).isReady());
        }
    }
};

TABLEMATE_TEST(FillingTest)
#include "filling_test.moc"
