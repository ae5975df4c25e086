#include "engine/threeman/scenario.h"
#include "engine/threeman/standings.h"
#include "tests/support/random_game.h"
#include "tests/support/reference_three_man.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <tablemate/three_man.h>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void examplesGiveTheirPointsAndWinners() {
        const std::vector<std::vector<int>> points{{3, 2, 8}, {0, 12, 0, 0, 0}, {0, 7, 14, 0}, {6, 7, 2, 2}};
        const std::vector<int> winners{1, 0, 0, 2};
        QCOMPARE(exampleScenarios().size(), points.size());
        for (std::size_t index = 0; index < points.size(); ++index) {
            const auto& [rolls1, rolls2, picks, n] = exampleScenarios()[index];
            QCOMPARE(ThreeMan{}.points(rolls1, rolls2, picks, n), points[index]);
            QCOMPARE(ThreeMan{}.whoWins(rolls1, rolls2, picks, n), winners[index]);
            QCOMPARE(leaders(timelineOf(exampleScenarios()[index]).state()).front(), winners[index]);
        }
    }

    void everyRoll_data() {
        QTest::addColumn<int>("players");
        QTest::addColumn<bool>("hasHat");
        for (const int players : {2, 3, 6, 20})
            for (const bool hasHat : {false, true})
                QTest::addRow("%d players, hat %d", players, int{hasHat}) << players << hasHat;
    }

    void everyRoll() {
        QFETCH(const int, players);
        QFETCH(const bool, hasHat);
        // By die one, then die two. 3 three, 7 left, E right, S social, D doubles, - the dice pass.
        const QByteArrayList expected = QByteArray("D 3 3 S - 7  3 D 3S - 7 -  3 3S 3D 37 3 3  "
                                                   "S - 37 D - -  - 7 3 - D E  7 - 3 - E D")
                                            .simplified()
                                            .split(' ');
        for (int index = 0; index < 36; ++index) {
            const QByteArray& lines = expected[index];
            Game game(setupFor(players));
            game.add(SetThreeMan{hasHat ? 0 : 1}, 0);
            game.add(Roll{{index / 6 + 1, index % 6 + 1}}, 0);
            std::vector<Points> points(players, lines.contains('S') ? 1 : 0);
            points[1] += int{lines.contains('E')} + int{lines.contains('3') && !hasHat};
            points.back() += int{lines.contains('7')};
            for (int id = 0; id < players; ++id)
                QCOMPARE(game.state().player(id).points, points[id]);
            QCOMPARE(game.state().turn.roller, lines == "-" ? 1 : 0);
            if (lines.contains('3') && hasHat) {
                QCOMPARE(game.state().due(), Due::ThreeManPick);
                play(game, "B");
            }
            QCOMPARE(game.state().turn.threeMan, hasHat && !lines.contains('3') ? 0 : 1);
            QCOMPARE(game.state().due(), lines.contains('D') ? Due::RollerPick : Due::Roll);
        }
    }

    void randomGamesMatchTheReference() {
        RandomGame random(1);
        for (int round = 0; round < 2000; ++round) {
            Scenario game{.players = 2 + random.below(19)};
            for (int count = 1 + random.below(80); count > 0; --count) {
                game.rolls1.push_back(1 + random.below(6));
                game.rolls2.push_back(1 + random.below(6));
            }
            for (int count = 1 + random.below(7); count > 0; --count)
                game.pickValues.push_back(random.below(game.players));
            const auto points = reference::classicPoints(game.rolls1, game.rolls2, game.pickValues, game.players);
            QCOMPARE(ThreeMan{}.points(game.rolls1, game.rolls2, game.pickValues, game.players), points);
            QCOMPARE(ThreeMan{}.whoWins(game.rolls1, game.rolls2, game.pickValues, game.players),
                     std::ranges::min_element(points) - points.begin());
        }
    }

    void invalidScenariosThrow() {
        const std::vector<int> tooMany(kMaxEntries + 1, 1);
        const std::vector<Scenario> invalid{{{}, {}, {0}, 2},          {{1}, {1, 2}, {0}, 2}, {{0}, {1}, {0}, 2},
                                            {{1}, {7}, {0}, 2},        {{1}, {2}, {}, 2},     {{1}, {2}, {2}, 2},
                                            {{1}, {2}, {-1}, 2},       {{1}, {2}, {0}, 1},    {{1}, {2}, {0}, 21},
                                            {tooMany, tooMany, {0}, 2}};
        for (const Scenario& bad : invalid)
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                     ThreeMan{}.whoWins(bad.rolls1, bad.rolls2, bad.pickValues, bad.players));
    }

    void theLongestScenarioIsPlayed() {
        const std::vector<int> threes(kMaxEntries, 3);
        QCOMPARE(ThreeMan{}.points(threes, threes, {0}, 2), (std::vector{600'000, 0}));
    }

    void refusedEntriesChangeNothing() {
        Game game = played(3, "44");
        const QByteArray before = dump(game.timeline());
        QCOMPARE(refusalTo(game, Roll{{1, 2}}), Refusal::PickIsDue);
        QCOMPARE(refusalTo(game, Pick{3, Due::RollerPick}), Refusal::CannotBePicked);
        QCOMPARE(refusalTo(game, Pick{1, Due::ThreeManPick}), Refusal::PickNotDue);
        QCOMPARE(refusalTo(game, Pick{1, Due::RollerPick, true}), Refusal::CannotSplit);
        QCOMPARE(dump(game.timeline()), before);
    }

    void tiesShareARankAndPointsSplitByCause() {
        const Game game = played(4, "16 14 22 B 12");
        QCOMPARE(pointsOf(game), "1 4 1 2");
        QByteArray ranks;
        for (const Standing& standing : standings(game.state()))
            ranks += static_cast<char>('A' + standing.player) + QByteArray::number(standing.rank);
        QCOMPARE(ranks, "A1C1D3B4");
        const std::vector<Cause> all = causes(game.timeline(), game.timeline().size());
        QCOMPARE(all.size(), 5U);
        QCOMPARE(all[1].points, (std::vector<Points>{0, 0, 0, 1}));
        QCOMPARE(all[4].points, (std::vector<Points>{0, 3, 0, 0}));
    }

    void highlightsNameTheRecords() {
        const Highlights best = highlights(played(3, "13 C 16 55 B 65 12 46 46").timeline());
        QCOMPARE(std::pair(best.longestSpell.player, best.longestSpell.amount), std::pair(2, Points{6}));
        QCOMPARE(std::pair(best.worstRoll.player, best.worstRoll.amount), std::pair(1, Points{11}));
        QCOMPARE(std::pair(best.longestStreak.player, best.longestStreak.amount), std::pair(0, Points{5}));
    }
};

TABLEMATE_TEST(ClassicTest)
#include "classic_test.moc"
