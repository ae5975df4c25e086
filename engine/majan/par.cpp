#include "engine/majan/par.h"

#include "engine/majan/advice.h"

#include <algorithm>
#include <limits>

namespace tablemate::majan {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();

int discardByRuleOfThumb(const Position& position) {
    std::vector<Advice> discards;
    for (const int tile : position.hand.kinds())
        discards.emplace_back(tile, position.discarding(tile));
    sortByRuleOfThumb(discards);
    return discards.front().discard;
}

int discardByAdvice(const Position& position) {
    return rankedDiscards(position, {}).front().discard;
}

Deal playedBy(int (*choose)(const Position&), Deal deal, int mostDraws = kNever) {
    while (!deal.isOver() && (deal.canDiscard() || deal.draws() < mostDraws)) {
        if (deal.canDraw())
            deal.draw();
        else if (deal.isFinished())
            deal.call();
        else
            deal.discard(choose(deal.position()));
    }
    return deal;
}

int parOfShuffles(const Position& start) {
    constexpr unsigned kShuffles = 50;
    std::vector<int> draws;
    for (unsigned seed = 0; seed < kShuffles; ++seed) {
        const Deal played = playedBy(discardByRuleOfThumb, Deal(start, seed));
        draws.push_back(played.isWon() ? played.draws() : kNever);
    }
    std::ranges::sort(draws);
    return draws[kShuffles / wallsPerPar(start.options) - 1];
}

/// Whether it was won after several discards, of which under half just threw back the tile drawn.
bool hadChoices(const Deal& played) {
    constexpr int kFewestDiscards = 3;
    const auto discards = static_cast<int>(played.discards().size());
    int thrownBack = 0;
    for (int turn = 0; turn < discards; ++turn)
        thrownBack += played.discards()[static_cast<std::size_t>(turn)] == played.drawAt(turn) ? 1 : 0;
    return played.isWon() && discards >= kFewestDiscards && 2 * thrownBack < discards;
}

/// Par can be made, and the wall does not give it away.
bool isNearPar(const Deal& played, int par) {
    return played.draws() <= par && 4 * played.draws() >= 3 * par;
}

} // namespace

int parOf(const Position& start) {
    // With full tiles the odds see too few draws to be of use.
    const int seen = start.options.isFull() ? 0 : kMostDraws;
    for (int draws = 1; draws <= seen; ++draws)
        if (chanceOf(start, {draws}) >= 1.0 / wallsPerPar(start.options))
            return draws;
    const int par = parOfShuffles(start);
    return par == kNever ? 0 : std::max(par, seen + 1);
}

Deal playedByAdvice(Deal deal) {
    return playedBy(discardByAdvice, std::move(deal));
}

int dealWithChoices(Options options, std::mt19937& random) {
    constexpr int kLongestGame = 18;
    for (;;) {
        const Deal deal = Deal::numbered(Deal::randomNumber(options, random));
        // The rule of thumb is far quicker than the advice, and turns most deals away.
        const Deal roughly = playedBy(discardByRuleOfThumb, deal, kLongestGame);
        if (!hadChoices(roughly))
            continue;
        const int par = parOf(deal.start());
        if (!isNearPar(roughly, par))
            continue;
        if (const Deal played = playedByAdvice(deal); hadChoices(played) && isNearPar(played, par))
            return deal.number();
    }
}

} // namespace tablemate::majan
