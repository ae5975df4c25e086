#include "engine/majan/shortfall.h"

namespace tablemate::majan {

namespace {

constexpr int kPairs = 7;

} // namespace

Shortfall::Shortfall(const Hand& hand) : hand_(hand), tables_(SuitTables::get()), sets_(hand.size() / 3) {
    std::array<SuitTables::Profile, kSuits> own{};
    for (int suit = kCharacters; suit <= kHonours; ++suit) {
        held_ = held_ | hand.suit(suit).kinds().inSuit(suit);
        pairs_ = pairs_ | hand.suit(suit).kinds(2).inSuit(suit);
        codes_[suit] = SuitTables::codeOf(hand.suit(suit));
        own[suit] = tables_.profileOf(suit, codes_[suit]);
    }
    const SuitTables::Profile firstTwo = tables_.together(own[kCharacters], own[kDots]);
    const SuitTables::Profile lastTwo = tables_.together(own[kBamboo], own[kHonours]);
    otherSuits_[kCharacters] = tables_.together(own[kDots], lastTwo);
    otherSuits_[kDots] = tables_.together(own[kCharacters], lastTwo);
    otherSuits_[kBamboo] = tables_.together(firstTwo, own[kHonours]);
    otherSuits_[kHonours] = tables_.together(firstTwo, own[kBamboo]);
    asSets_ = tables_.lacking(tables_.together(firstTwo, lastTwo), sets_);
    asPairs_ = asPairs(pairs_, held_);
    asOrphans_ = asOrphans(pairs_, held_);
}

int Shortfall::asSetsWith(int suit, int changeOfCode) const {
    return tables_.lacking(tables_.together(otherSuits_[suit], tables_.profileOf(suit, codes_[suit] + changeOfCode)),
                           sets_);
}

int Shortfall::asPairs(TileKinds pairs, TileKinds held) const {
    return sets_ < kFullHand / 3 ? kMaxTiles : kMaxTiles - pairs.size() - std::min(held.size(), kPairs);
}

int Shortfall::asOrphans(TileKinds pairs, TileKinds held) const {
    return sets_ < kFullHand / 3 ? kMaxTiles
                                 : kMaxTiles - (held & kOrphans).size() - ((pairs & kOrphans).empty() ? 0 : 1);
}

TileKinds Shortfall::helpful() const {
    const int least = tiles();
    TileKinds draws;
    if (asSets_ == least)
        for (const int tile : kRealTiles - hand_.heldInFull())
            if (asSetsWith(suitOf(tile), SuitTables::codeOfRank(rankOf(tile))) < least)
                draws = draws | TileKinds::of(tile);
    if (asPairs_ == least)
        draws = draws | ((held_.size() < kPairs ? kRealTiles : held_) - pairs_);
    if (asOrphans_ == least)
        draws = draws | ((pairs_ & kOrphans).empty() ? kOrphans : kOrphans - held_);
    return draws;
}

TileKinds Shortfall::discardsWithin(int most) const {
    // A discard adds one at the most.
    if (const int least = tiles(); least != most)
        return least < most ? held_ : TileKinds();

    TileKinds discards;
    for (const int tile : held_) {
        const TileKinds pairs = hand_.count(tile) == 2 ? pairs_.toggled(tile) : pairs_;
        const TileKinds held = hand_.count(tile) == 1 ? held_.toggled(tile) : held_;
        if (asSetsWith(suitOf(tile), -SuitTables::codeOfRank(rankOf(tile))) == most ||
            (asPairs_ == most && asPairs(pairs, held) == most) ||
            (asOrphans_ == most && asOrphans(pairs, held) == most))
            discards = discards | TileKinds::of(tile);
    }
    return discards;
}

} // namespace tablemate::majan
