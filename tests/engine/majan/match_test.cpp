#include "engine/majan/shuffle.h"
#include "tests/support/hands.h"
#include "tests/support/reference_full.h"
#include "tests/support/reference_majan.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

constexpr Move kDraw{Move::Kind::Draw};
constexpr Move kCall{Move::Kind::Call};

Move discardOf(const char* tile) {
    return {Move::Kind::Discard, realHand(tile).tiles().front()};
}

/// The player starts.
Round roundOf(const char* player, const char* computer, std::initializer_list<const char*> wall) {
    std::vector<int> tiles = realHand(player).tiles();
    std::ranges::copy(realHand(computer).tiles(), std::back_inserter(tiles));
    for (const char* tile : wall)
        tiles.push_back(realHand(tile).tiles().front());
    return {kFullTiles, tiles, Side::Player};
}

bool referenceFindsAWin(const Hand& hand, Options options) {
    return options.isFull() ? !reference::full::groupings(hand.tiles()).empty()
                            : !reference::groupings(reference::countsOf(hand.text()), options.sevenPairs).empty();
}

/// Both sides see the same discards, no tile has a fifth copy, and every tile that was drawn is held or discarded.
bool keepsEveryTile(const Round& round, Options options) {
    const PlayedHand& player = round.hand(Side::Player);
    const PlayedHand& computer = round.hand(Side::Computer);
    const Hand discards = Hand::of(player.discards()) + Hand::of(computer.discards());
    const Hand out = player.position().hand + computer.position().hand + discards;
    return player.position().seen == discards && computer.position().seen == discards && fullSet(options).holds(out) &&
           out.size() == 2 * kFullHand + round.mostDraws() - round.drawsLeft();
}

} // namespace

class MatchRulesTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandMatchesKeepEveryTileAndEndInATrueWin() {
        for (unsigned seed = 0; seed < 10'000; ++seed) {
            const Options options = seed % 5 == 0 ? kFullTiles : digitGame(seed % 2 == 0, seed % 3 == 0);
            const bool isSharp = options.isFull() ? seed == 0 : seed % 11 == 0;
            Match match(options, isSharp ? Opponent::Sharp : Opponent::Easy, seed);
            while (!match.winner()) {
                const Move move = nextMoveOf(match);
                QVERIFY(match.allows(move));
                match.play(move);
                const Round& round = match.round();
                QVERIFY(keepsEveryTile(round, options));
                if (move == kCall) {
                    QCOMPARE(round.winner(), round.toMove());
                    QVERIFY(referenceFindsAWin(round.hand(round.toMove()).withLatestTile(), options));
                } else if (round.isOver()) {
                    QVERIFY(round.drawsLeft() == 0 && !round.winner());
                }
            }
            QCOMPARE(match.wins(match.round().toMove()), options.isFull() ? 2 : 5);
            QVERIFY(!match.allows({Move::Kind::NextRound}) && !match.allows(kCall));
        }
    }

    void aSeedMeansTheSameDealEverywhere() {
        const Match match({}, Opponent::Easy, 1);
        QCOMPARE(QString::fromStdString(textOf(match.round().hand(Side::Player).tiles())),
                 QStringLiteral("00334556678891"));
    }

    void theSidesTakeTurnsToStartAndNeitherIsDealtReady() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Match match(digitGame(seed % 2 == 0), Opponent::Easy, seed);
            for (const Side starter : {Side::Player, Side::Computer, Side::Player}) {
                const PlayedHand& first = match.round().hand(starter);
                QCOMPARE(match.round().toMove(), starter);
                QVERIFY(!outlook(first.position().hand.without(first.latestTile()), match.options()).isReady());
                QVERIFY(!outlook(match.round().hand(otherThan(starter)).position()).isReady());
                match.play(kCall);
                QCOMPARE(match.round().winner(), otherThan(starter));
                match.play({Move::Kind::NextRound});
            }
            QCOMPARE(match.round().mostDraws(), seed % 2 == 0 ? 10 : 14);
        }
        QCOMPARE(Match(kFullTiles, Opponent::Easy, 1).round().mostDraws(), 36);
    }

    void aWinThatPassesIsKeptAndTheLastDiscardCanStillBeCalled() {
        Round round = roundOf("123456m789p45s11z", "147m258p369s2345z", {"9m", "1p", "6s", "3s"});
        for (const Move move :
             {discardOf("9m"), kDraw, discardOf("6s"), kDraw, discardOf("1z"), kDraw, discardOf("1p")})
            round.play(move);
        QCOMPARE(round.passedWins().size(), 2U);
        QVERIFY(round.passedWins()[0].offered() && !round.passedWins()[1].offered());
        QVERIFY(round.drawsLeft() == 0 && round.allows(kCall));
        round.play(kDraw);
        QVERIFY(round.isOver() && !round.winner());
    }

    void aFullHandThatWaitsOnItsOwnDiscardWinsOnlyByDrawing() {
        Round round = roundOf("123456m789p45s11z", "147m258p369s2345z", {"3s", "1p", "6s"});
        for (const Move move : {discardOf("3s"), kDraw, discardOf("6s")})
            round.play(move);
        Round onDiscard = round;
        onDiscard.play(kCall);
        QCOMPARE(onDiscard.winner(), Side::Computer);
        round.play(kDraw);
        round.play(kCall);
        QCOMPARE(round.winner(), Side::Player);
    }

    void theDigitGamesHaveNoFuriten() {
        Round round({},
                    digitsOf("1112223334599"
                             "0004556677788"
                             "64"),
                    Side::Player);
        for (const Move move : {Move{Move::Kind::Discard, 6}, kDraw, Move{Move::Kind::Discard, 6}, kCall})
            round.play(move);
        QCOMPARE(round.winner(), Side::Player);
    }

    void noOpponentSeesThePlayersTilesOrTheWall() {
        constexpr std::ptrdiff_t kTurns = 3;
        std::mt19937 random(6);
        for (unsigned game = 0; game < 200; ++game) {
            const Options options = game % 100 < 2 ? kFullTiles : digitGame(game % 3 == 0);
            std::vector<int> tiles = shuffled(fullSet(options), random);
            // The player throws back each draw, so their thirteen and the rest of the wall stay hidden.
            const auto movesOn = [&](const std::vector<int>& order) {
                std::vector<Move> moves;
                Round round(options, order, Side::Player);
                while (!round.isOver() && std::ssize(round.hand(Side::Computer).discards()) < kTurns) {
                    const PlayedHand& hand = round.hand(round.toMove());
                    if (round.toMove() == Side::Computer)
                        round.play(moves.emplace_back(moveOf(static_cast<Opponent>(game % 2), hand, game)));
                    else
                        round.play(hand.offered() ? kDraw : Move{Move::Kind::Discard, hand.latestTile()});
                }
                return moves;
            };
            const std::vector<Move> before = movesOn(tiles);
            constexpr std::ptrdiff_t kKnown = kFullHand + 2 * kTurns;
            std::rotate(tiles.begin(), tiles.begin() + kFullHand, tiles.begin() + kFullHand + kKnown);
            std::shuffle(tiles.begin() + kKnown, tiles.end(), random);
            std::rotate(tiles.begin(), tiles.begin() + kKnown, tiles.begin() + kFullHand + kKnown);
            QVERIFY(!before.empty() && movesOn(tiles) == before);
        }
    }

    void theEasyOpponentKeepsItsDistanceAndOverlooksSomeWins() {
        PlayedHand hand({handOf("1112345678999"), {}});
        hand.draw(5, 3);
        int calls = 0;
        for (unsigned luck = 0; luck < 100; ++luck) {
            QCOMPARE(moveOf(Opponent::Sharp, hand, luck), kCall);
            const Move move = moveOf(Opponent::Easy, hand, luck);
            calls += int{move == kCall};
            QVERIFY(move == kCall || outlook(hand.position().discarding(move.tile)).distance == 0);
        }
        QCOMPARE(calls, 75);
    }
};

TABLEMATE_TEST(MatchRulesTest)
#include "match_test.moc"
