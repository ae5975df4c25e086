#include "engine/threeman/standings.h"
#include "tests/support/games.h"
#include "tests/support/random_game.h"
#include "tests/support/reference_three_man.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Matched dice, play beside the 3-man and the roll-off for a tie. Ana, Ben, Cy and Dev play.
class SheetSettingsTest : public QObject {
    Q_OBJECT

    static RuleSetPtr classicWith(Matched matched, BesideHat besideHat = BesideHat::Never,
                                  FirstThreeMan first = FirstThreeMan::FirstSeat) {
        RuleSet rules = *classic();
        rules.split = true;
        rules.matched = matched;
        rules.besideHat = besideHat;
        rules.firstThreeMan = first;
        return std::make_shared<RuleSet>(rules);
    }

    static RuleSetPtr beside(BesideHat when, FirstThreeMan first = FirstThreeMan::Chosen) {
        return classicWith(Matched::Counts, when, first);
    }

    static Game finished(const char* keys) {
        Game game = played(4, keys);
        game.add(End{}, 0);
        return game;
    }

    static QByteArray ranksOf(const Game& game) {
        QByteArrayList ranks;
        for (const Standing& standing : standings(game.state()))
            ranks << QByteArray::fromStdString(game.state().player(standing.player).name) +
                         QByteArray::number(standing.rank);
        return ranks.join(' ');
    }

private slots:
    void handedDiceThatMatch() {
        for (const auto& [matched, keys, points] : {std::tuple(Matched::Counts, "22 C 55", "0 0 10 0"),
                                                    {Matched::GiverTakes, "22 C 55", "10 0 0 0"},
                                                    {Matched::GiverRolls, "22 C 55 25", "14 0 0 0"},
                                                    {Matched::Nobody, "22 C 55", "0 0 0 0"},
                                                    {Matched::GiverTakes, "22 /C D 55", "10 0 0 0"},
                                                    {Matched::Nobody, "22 /C D 55", "0 0 0 0"},
                                                    {Matched::GiverTakes, "22 /C D 54", "0 0 5 4"}}) {
            const Game game = played(4, keys, classicWith(matched));
            QCOMPARE(pointsOf(game), points);
            QCOMPARE(game.state().due(), Due::Roll);
            QCOMPARE(game.state().turn.roller, 0);
        }
    }

    void playStartsBesideTheFirstThreeMan() {
        QCOMPARE(played(4, "C", beside(BesideHat::Never)).state().turn.roller, 0);
        QCOMPARE(played(4, "C", beside(BesideHat::AtStart)).state().turn.roller, 3);
        QCOMPARE(played(4, "C", preset("Bar rules")).state().turn.roller, 1);
        QCOMPARE(Game(setupFor(4, beside(BesideHat::AtStart, FirstThreeMan::FirstSeat))).state().turn.roller, 1);
        QCOMPARE(played(4, "13", beside(BesideHat::AtStart, FirstThreeMan::FirstThree)).state().turn.roller, 0);
        QCOMPARE(played(4, "C 0 0 0 13 A", beside(BesideHat::AtStart)).state().turn.roller, 2);
    }

    void playGoesOnBesideEachNewThreeManOnceTheRollIsSettled() {
        const RuleSetPtr always = beside(BesideHat::Always);
        QCOMPARE(played(4, "C 0 0 0 13 A", always).state().turn.roller, 1);
        QCOMPARE(played(4, "C 0 0 0 13 C", always).state().turn.roller, 2);
        Game game = played(4, "C 0 0 0 33 A D", always);
        QCOMPARE(game.state().turn.roller, 2);
        play(game, "65");
        QCOMPARE(game.state().turn.roller, 1);
        game.add(SetThreeMan{3}, 0);
        QCOMPARE(game.state().turn.roller, 1);
    }

    void aRoundBeginsBesideTheHatAndCountsTheSeatsThatAreSkipped() {
        Game game = played(4, "C 0 0 0", beside(BesideHat::Always));
        QCOMPARE(game.state().turn.rounds, 0);
        play(game, "13 A");
        QCOMPARE(game.state().turn.rounds, 1);
        QCOMPARE(game.state().turn.passes, 2);
    }

    void aCorrectionFollowsBothSettings() {
        Game matched = played(4, "22 C 54 26 16", classicWith(Matched::GiverTakes));
        matched.add(Correction{.target = {3}, .move = Roll{{5, 5}}}, 0);
        QCOMPARE(pointsOf(matched), "11 0 0 0");
        Game escaped = played(4, "22 C 55 26", classicWith(Matched::Nobody));
        escaped.add(Correction{.target = {3}, .move = Roll{{5, 4}}}, 0);
        QCOMPARE(pointsOf(escaped), "0 0 9 0");
        for (const auto& [scope, points] : {std::pair(Scope::ThisOnly, "1 0 0 0"), {Scope::Onwards, "0 0 0 1"}}) {
            Game game = played(4, "C 0 0 0 13 A 16", beside(BesideHat::Always));
            game.add(Correction{.target = {6}, .scope = scope, .move = Pick{3, Due::ThreeManPick}}, 0);
            QCOMPARE(pointsOf(game), points);
        }
    }

    void randomGamesMatchTheReference() {
        constexpr std::array kMatched{"counts", "giverTakes", "giverRolls", "nobody"};
        constexpr std::array kBeside{"never", "atStart", "always"};
        RandomGame random(2);
        for (std::size_t round = 0; round < 1200; ++round) {
            RuleSet rules =
                *classicWith(static_cast<Matched>(round % 4), static_cast<BesideHat>(round % 3), FirstThreeMan::Chosen);
            rules.direction = static_cast<Direction>(random.below(2));
            const int players = 2 + random.below(7);
            Game game(setupFor(players, std::make_shared<RuleSet>(rules)));
            std::vector<int> rolls1;
            std::vector<int> rolls2;
            std::vector<int> picks;
            while (rolls1.size() < 80 || isPick(game.state().due())) {
                if (isPick(game.state().due()))
                    game.add(Pick{picks.emplace_back(random.below(players)), game.state().due()}, 0);
                else
                    game.add(Roll{{rolls1.emplace_back(1 + random.below(6)), rolls2.emplace_back(1 + random.below(6))}},
                             0);
            }
            const reference::Sheet sheet{kMatched.at(round % 4), kBeside.at(round % 3),
                                         rules.direction == Direction::Left};
            for (PlayerId id = 0; const int points : reference::sheetPoints(sheet, rolls1, rolls2, picks, players))
                QCOMPARE(game.state().player(id++).points, points);
        }
    }

    void aTieHasOneWinnerByTheSeatOrByARollOff() {
        Game game = finished("16");
        QCOMPARE(ranksOf(game), "Ana1 Ben2 Cy2 Dev4");
        QVERIFY(isWonBySeat(game.state()));
        game.add(WinRollOff{2}, 0);
        QCOMPARE(ranksOf(game), "Cy1 Ana2 Ben2 Dev4");
        QVERIFY(isWonByRollOff(game.state()) && !isWonBySeat(game.state()));
        game.undo();
        QCOMPARE(leaders(game.state()), (std::vector{0, 1, 2}));
        game.undo();
        QCOMPARE(refusalTo(game, WinRollOff{2}), Refusal::GameNotOver);
    }

    void aRollOffLapsesWithTheTieThatItSettled() {
        Game corrected = finished("16");
        corrected.add(WinRollOff{1}, 0);
        corrected.add(Correction{.target = {1}, .move = Roll{{5, 6}}}, 0);
        QCOMPARE(ranksOf(corrected), "Ana1 Cy2 Dev2 Ben4");
        Game reopened = finished("16");
        for (const Action& action : {Action(WinRollOff{1}), Action(Reopen{}), Action(End{})})
            reopened.add(action, 0);
        QVERIFY(isWonBySeat(reopened.state()));
    }

    void aNewRuleCanApplyInsteadOfThoseThatItOverlaps() {
        RuleSet rules = *classic();
        rules.rules.push_back({.name = "Nose", .trigger = {Trigger::Kind::Pair, 4, 1}});
        QCOMPARE(rules.overlapping(5), (std::vector<std::size_t>{3}));
        QCOMPARE(rules.putInsteadOfOthers(5), 3U);
        QVERIFY(rules.overlapping(3).empty());
        QCOMPARE(pointsOf(played(4, "14 23 B", std::make_shared<RuleSet>(rules))), "2 1 1 1");
    }
};

TABLEMATE_TEST(SheetSettingsTest)
#include "sheet_settings_test.moc"
