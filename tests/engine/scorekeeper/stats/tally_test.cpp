#include "engine/base/files.h"
#include "engine/formats/threeman/journal.h"
#include "engine/scorekeeper/stats/past_games.h"
#include "engine/scorekeeper/stats/tally.h"
#include "tests/support/random_game.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

QByteArray randomFile(unsigned seed) {
    RandomGame random(seed);
    Setup setup = random.setup();
    setup.time = seed;
    Game game(setup);
    QByteArray file = headerLine(setup);
    for (int count = 0; count < 80; ++count)
        file += entryLine(random.addTo(game));
    return file;
}

std::vector<GameSummary> summaries(const PastGames& games) {
    std::vector<GameSummary> all;
    std::ranges::transform(games, std::back_inserter(all), &PastGame::summary);
    return all;
}

} // namespace

class TallyTest : public QObject {
    Q_OBJECT

private slots:
    void aSummaryCountsOnlyTheRollsThatSomeoneWasThereFor() {
        Game game = played(3, "16 22 B 65 0");
        game.add(SitOut{2}, 0);
        game.add(Roll{{1, 4}, true}, 0);
        game.add(Join{{"Dev", 'D'}, 3, {6, true}}, 0);
        play(game, "13 44 B 12");
        game.add(Leave{3}, 0);
        game.add(End{}, 0);
        const GameSummary summary = summaryOf(game.timeline());
        QCOMPARE(StatsText::scores(summary), u"Ana 2, Cy 3, Ben 15, Dev 6 (left)"_s);
        QStringList rows;
        for (const PlayerSummary& each : summary.players)
            rows << fillIn(u"%1 %2 %3 %4 %5"_s, each.place, each.rolls, each.taken, each.hatRolls, each.worstRoll);
        QCOMPARE(rows, (QStringList{u"1 7 2 7 1"_s, u"2 3 1 0 1"_s, u"3 7 15 0 11"_s, u"4 3 0 0 0"_s}));
        QCOMPARE(summary.players[2].doublesFrom, (std::vector{1, 0, 0, 0})); // His own pick is not among them.
        QCOMPARE(summary.dice.seen, (std::array{0, 1, 2, 0, 0, 1, 1, 0, 0, 1, 0}));
        QCOMPARE(summary.dice.rolls(), 7.0);
    }

    void summariesAgreeWithTheStatesOfRandomGames() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Timeline timeline = readJournal(randomFile(seed)).game.timeline();
            int present = 0;
            Points taken = 0;
            for (int index = 0; index < timeline.size(); ++index) {
                present += timeline[index].step.isCountedRoll() ? timeline.stateAt(index).playingCount() : 0;
                for (const Event& event : timeline[index].events)
                    taken -= event.kind == Event::Kind::CaughtUp ? event.points : 0;
            }
            for (const PlayerSummary& player : summaryOf(timeline).players) {
                QVERIFY(player.hatRolls <= player.rolls);
                present -= player.rolls;
                taken += player.points - player.taken;
            }
            QCOMPARE(present, 0);
            QCOMPARE(taken, 0);
        }
    }

    void theIndexNeverChangesAnAnswer() {
        const QTemporaryDir home;
        const QString folder = home.filePath(u"games"_s);
        const QString index = indexFileFor(folder);
        const auto file = [&](unsigned number) { return fillIn(u"%1/%2.threeman"_s, folder, number); };
        const auto agrees = [&] { return summaries(readPastGames(folder, index)) == summaries(readPastGames(folder)); };
        for (unsigned seed = 0; seed < 20; ++seed)
            QCOMPARE(writeFile(file(seed), randomFile(seed)), QString());
        QVERIFY(agrees() && agrees());
        QCOMPARE(readGameIndex(index).size(), 20);

        QVERIFY(QFile::remove(file(3)));
        QCOMPARE(writeFile(file(4), randomFile(99)), QString());
        QCOMPARE(writeFile(file(5), "damaged"), QString());
        QVERIFY(agrees());
        QCOMPARE(readGameIndex(index).size(), 18);

        const QByteArray whole = readFile(index);
        for (const QByteArray& broken :
             {QByteArray(), whole.left(900), QByteArray(whole).replace(700, 4, "\1\2\3\4")}) {
            QCOMPARE(writeFile(index, broken), QString());
            QVERIFY(agrees());
            QCOMPARE(readGameIndex(index).size(), 18);
        }
    }

    void anIndexedGameIsNotReadAgainAndAPassCanBeGivenUp() {
        const QTemporaryDir home;
        const QString folder = home.filePath(u"games"_s);
        const QString indexFile = indexFileFor(folder);
        QCOMPARE(writeFile(folder + u"/a.threeman"_s, randomFile(1)), QString());
        QVERIFY(readPastGames(folder, indexFile, [] { return true; }).empty() && !QFile::exists(indexFile));
        readPastGames(folder, indexFile);
        GameIndex index = readGameIndex(indexFile);
        index[u"a.threeman"_s].summary.rolls = 12345;
        writeGameIndex(indexFile, index);
        QCOMPARE(readPastGames(folder, indexFile).at(0).summary.rolls, 12345);
    }

    void theVerdictAllowsForChance() {
        // 360 rolls with 45 sevens too many and 45 eights too few: 45²/60 + 45²/50 = 74.25.
        QVERIFY(chanceIfFair({{10, 20, 30, 40, 50, 105, 5, 40, 30, 20, 10}}).value_or(1) < 1e-10);
        // Tables give 13.21% for a chi-squared of 15 on ten degrees of freedom: 10²/10 + 10²/20.
        QVERIFY(std::abs(chanceIfFair({{20, 10, 30, 40, 50, 60, 50, 40, 30, 20, 10}}).value_or(0) - 0.1321) < 1e-4);

        for (const bool typesBlanks : {false, true}) {
            RandomGame random(7);
            int flagged = 0;
            for (int evening = 0; evening < 400; ++evening) {
                DiceTally dice;
                for (int count = 0; count < 500; ++count) {
                    const Dice roll = random.roll().dice;
                    if (typesBlanks && !classic()->keepsDice(roll, false))
                        dice.addBlank(*classic(), false);
                    else
                        dice.add(roll);
                }
                flagged += StatsText::diceVerdict(dice).startsWith(u"Nothing odd") ? 0 : 1;
            }
            // One evening in twenty is 20, give or take 4. Guessing the blanks errs towards fair.
            QVERIFY2(flagged <= 32 && (typesBlanks || flagged >= 8), qPrintable(toText(flagged)));
        }
    }

    void twoSpellingsAtOneTableCountTheGameOnce() {
        Game game = played(3, "16");
        game.add(End{}, 0);
        People people;
        people.merge(u"Cy"_s, u"Ana"_s);
        const std::vector<PersonTally> tallies = tallyPeople(PastGames{{{}, summaryOf(game.timeline())}}, people);
        QCOMPARE(tallies.size(), 2);
        QCOMPARE(tallies.front().games(), 1);
        QCOMPARE(tallies.front().wins, 1);
    }
};

TABLEMATE_TEST(TallyTest)
#include "tally_test.moc"
