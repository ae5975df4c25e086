#include "engine/base/text.h"
#include "engine/majan/shuffle.h"
#include "tests/support/hands.h"
#include "tests/support/reference_odds.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <tablemate/ma_jan.h>

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

Position randomPosition(int size, int seen, Options options, std::mt19937& random) {
    const std::vector<int> tiles = shuffled(fullSet(options), random);
    const auto end = tiles.begin() + std::min<std::ptrdiff_t>(size + seen, std::ssize(tiles));
    return {Hand::of({tiles.begin(), tiles.begin() + size}), options, Hand::of({tiles.begin() + size, end})};
}

bool agrees(double chance, reference::Odds& plain, const Position& position, int draws) {
    const double expected =
        plain.chance(reference::countsOf(position.hand.text()), reference::countsOf(position.seen.text()), draws);
    return std::abs(chance - expected) < 1e-12;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void knownOdds_data() {
        QTest::addColumn<QStringList>("cells");
        QFile table(QString::fromUtf8(SAMPLES_DIR "/odds.tsv"));
        QVERIFY(table.open(QIODevice::ReadOnly | QIODevice::Text));
        table.readLine();
        while (!table.atEnd()) {
            const QStringList cells = QString::fromUtf8(table.readLine()).trimmed().split(u'\t');
            QTest::newRow(qPrintable(cells.first(5).join(u' '))) << cells;
        }
    }

    void knownOdds() {
        QFETCH(const QStringList, cells);
        const MaJan solver(cells[1] == u"1-9" ? MaJan::Tiles::OneToNine : MaJan::Tiles::ZeroToNine,
                           cells[2] == u"yes" ? MaJan::SevenPairs::On : MaJan::SevenPairs::Off);
        const std::vector<int> hand = digitsOf(cells[0].toStdString());
        const std::vector<int> seen = digitsOf(QString(cells[3]).remove(u'-').toStdString());
        QStringList found;
        if (hand.size() % 3 == 1) {
            found << QString::number(solver.chance(hand, cells[4].toInt(), seen), 'f', 6);
        } else {
            const std::vector<MaJan::Discard> discards = solver.discards(hand, cells[4].toInt(), seen);
            QVERIFY(std::ranges::is_sorted(discards, std::greater(), &MaJan::Discard::chance));
            for (const MaJan::Discard& discard : discards)
                found << fillIn(u"%1=%2"_s, discard.digit, QString::number(discard.chance, 'f', 6));
            found.sort();
        }
        QCOMPARE(found.join(u' '), cells[5]);
    }

    void randomHandsMatchTheReference() {
        std::mt19937 random(21);
        for (int round = 0; round < 360; ++round) {
            const Options options = digitGame(random() % 2 == 0, random() % 2 == 0);
            const int draws = 1 + round % kMostDraws;
            // The reference is slow over a long way and a full wall, so those get a short one. Some walls run out.
            const int size = 1 + 3 * static_cast<int>(random() % 5);
            const int seen = draws <= 3 ? static_cast<int>(random() % 24) : 26 - size + static_cast<int>(random() % 8);
            const Position position = randomPosition(size, seen, options, random);
            const std::string name = position.hand.text() + " seen " + position.seen.text();
            reference::Odds plain(options.lowest(), options.sevenPairs);
            QVERIFY2(agrees(chanceOf(position, {draws}), plain, position, draws), name.c_str());
            const auto swaps = swapChances(position, {draws});
            for (const int draw : position.wall().kinds().list())
                QCOMPARE(swaps[draw], discardChances(position.drawing(draw), {draws}));
            if (position.wall().size() == 0)
                continue;
            const Position drawn = position.drawing(position.wall().tiles().back());
            for (const Advice& advice : rankedDiscards(drawn, {draws}))
                QVERIFY2(agrees(advice.chance.value, plain, drawn.discarding(advice.discard), draws), name.c_str());
        }
    }

    void theLargestWallIsCountedWithoutOverflow() {
        const Position single{handOf("5")};
        reference::Odds plain(0, false);
        QVERIFY(agrees(chanceOf(single, {kMostDraws}), plain, single, kMostDraws));
    }

    void theAdviceWinsAsOftenAsItSays() {
        std::mt19937 random(4);
        double surplus = 0;
        double variance = 0;
        for (unsigned game = 0; game < 20'000; ++game) {
            const Position start = randomPosition(kFullHand, game % 5, digitGame(game % 2 == 0, game % 3 == 0), random);
            const double chance = chanceOf(start, {kUsualDraws});
            surplus += (winsByTheAdvice(start, kUsualDraws, game) ? 1 : 0) - chance;
            variance += chance * (1 - chance);
        }
        QVERIFY(std::abs(surplus) < 3 * std::sqrt(variance));
    }

    void theRuleOfThumbIsCaughtOut() {
        const std::vector<Advice> ranked = rankedDiscards({handOf("23334455666679"), digitGame(true, true)}, {2});
        QCOMPARE(ranked.front().discard, 3);
        QVERIFY(isBetterByRuleOfThumb(adviceFor(2, ranked), ranked.front()));
    }

    void swapsKeepEveryWinAndListEachDrawOnce() {
        std::mt19937 random(7);
        QCOMPARE(rankedSwaps({handOf("1112233444555")}, {}).size(), 1U);
        for (int round = 0; round < 500; ++round) {
            const Position position = randomPosition(1 + 3 * (round % 5), round % 9, digitGame(round % 2 == 0), random);
            const std::vector<Swap> swaps = rankedSwaps(position, {});
            TileKinds listed;
            for (const Swap& swap : swaps) {
                const Position drawn = position.drawing(swap.draw);
                QVERIFY(reference::groupings(reference::countsOf(drawn.hand.text()), false).empty());
                QVERIFY(!listed.contains(swap.draw) && swap.best.discard != swap.draw);
                listed = listed | TileKinds::of(swap.draw);
                QCOMPARE(swap.best.chance.value, std::ranges::max(discardChances(drawn, {})));
            }
            QVERIFY(
                std::ranges::is_sorted(swaps, std::greater(), [](const Swap& swap) { return swap.best.chance.value; }));
        }
    }

    void seenTilesAreNeitherWaitsNorHelp() {
        const Outlook dead = outlook({handOf("1355"), {}, handOf("2222")});
        QVERIFY(dead.distance == 0 && !dead.isReady() && dead.helpful.empty());
        const std::vector<Advice> ranked = rankedDiscards({handOf("66669")}, {});
        QVERIFY(!std::ranges::find(ranked, 6, &Advice::discard)->outlook.helpful.contains(6));
    }

    void aSumCanBeCancelled() {
        int asked = 0;
        const Horizon horizon{kMostDraws, [&asked] { return ++asked == 10; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, swapChances({handOf("0123456789135")}, horizon));
        QCOMPARE(asked, 10);
    }

    void badArgumentsThrow() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, MaJan{}.chance({1}, 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, MaJan{}.chance({1}, 7));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, MaJan{}.chance({1, 2}, 3));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, MaJan{}.chance({1}, 3, {1, 1, 1, 1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, MaJan{}.discards({1, 2}, 3, {-1}));
    }
};

TABLEMATE_TEST(OddsTest)
#include "odds_test.moc"
