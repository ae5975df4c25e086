#include "engine/majan/shortfall.h"

namespace tablemate::majan {

namespace {

constexpr int kPairs = 7;

} // namespace

Shortfall::Shortfall(const Hand& hand, Aims aims)
    : tables_(&SuitTables::get()), aims_(aims), sets_(hand.size() / 3),
      beyond_{hand.kinds(1), hand.kinds(2), hand.kinds(3), hand.kinds(4)}, kinds_(beyond_[0].size()),
      pairs_(beyond_[1].size()), orphans_((beyond_[0] & kOrphans).size()) {
    for (int suit = kCharacters; suit <= kHonours; ++suit) {
        codes_[suit] = SuitTables::codeOf(hand.suit(suit));
        profiles_[suit] = tables_->profileOf(suit, codes_[suit]);
    }
    addUp();
}

int Shortfall::copiesOf(int tile) const {
    int copies = 0;
    for (const TileKinds held : beyond_)
        copies += int{held.contains(tile)};
    return copies;
}

void Shortfall::draw(int tile) {
    count(tile, copiesOf(tile), 1);
}

void Shortfall::discard(int tile) {
    count(tile, copiesOf(tile) - 1, -1);
}

/// `otherCopies` are those that are held both before and after the change.
void Shortfall::count(int tile, int otherCopies, int change) {
    beyond_[otherCopies] = beyond_[otherCopies].toggled(tile);
    kinds_ += change * int{otherCopies == 0};
    pairs_ += change * int{otherCopies == 1};
    orphans_ += change * int{otherCopies == 0} * int{kOrphans.contains(tile)};
    const int suit = suitOf(tile);
    codes_[suit] += change * SuitTables::codeOfRank(rankOf(tile));
    profiles_[suit] = tables_->profileOf(suit, codes_[suit]);
    addUp();
}

void Shortfall::addUp() {
    const SuitTables::Profile firstTwo = tables_->together(profiles_[kCharacters], profiles_[kDots]);
    const SuitTables::Profile lastTwo = tables_->together(profiles_[kBamboo], profiles_[kHonours]);
    lacking_[kCharacters] = tables_->lackingBeside(tables_->together(profiles_[kDots], lastTwo), sets_);
    lacking_[kDots] = tables_->lackingBeside(tables_->together(profiles_[kCharacters], lastTwo), sets_);
    lacking_[kBamboo] = tables_->lackingBeside(tables_->together(firstTwo, profiles_[kHonours]), sets_);
    lacking_[kHonours] = tables_->lackingBeside(tables_->together(firstTwo, profiles_[kBamboo]), sets_);
    asSets_ = lacking_[kHonours][profiles_[kHonours]];
    if (sets_ < kFullHand / 3)
        return;
    asPairs_ = kMaxTiles - pairs_ - std::min(kinds_, kPairs);
    asOrphans_ = kMaxTiles - orphans_ - int{!(beyond_[1] & kOrphans).empty()};
    if (aims_ == Aims::Sensible && asPairs_ > std::max(1, asSets_ - 2))
        asPairs_ = kMaxTiles;
    if (aims_ == Aims::Sensible && asOrphans_ > 3)
        asOrphans_ = kMaxTiles;
}

TileKinds Shortfall::helpful() const {
    const int least = tiles();
    const TileKinds held = beyond_[0];
    const TileKinds pairs = beyond_[1];
    TileKinds draws;
    if (asSets_ == least) {
        // Every rank is looked up with no branch, which is quicker than leaving out those that cannot be drawn.
        std::uint64_t bits = 0;
        for (int suit = kCharacters; suit <= kHonours; ++suit)
            for (int rank = 1; rank <= (suit == kHonours ? 7 : 9); ++rank)
                bits |= std::uint64_t{asSetsWith(suit, SuitTables::codeOfRank(rank)) < least} << tileOf(suit, rank);
        draws = TileKinds(bits) - beyond_.back();
    }
    if (asPairs_ == least)
        draws = draws | ((kinds_ < kPairs ? kRealTiles : held) - pairs);
    if (asOrphans_ == least)
        draws = draws | ((pairs & kOrphans).empty() ? kOrphans : kOrphans - held);
    return draws;
}

TileKinds Shortfall::discardsWithin(int most) const {
    const TileKinds held = beyond_[0];
    // A discard adds one at the most.
    if (const int least = tiles(); least != most)
        return least < most ? held : TileKinds();

    std::uint64_t bits = 0;
    if (asSets_ == most)
        for (const int tile : held)
            bits |= std::uint64_t{asSetsWith(suitOf(tile), -SuitTables::codeOfRank(rankOf(tile))) == most} << tile;
    TileKinds discards(bits);
    const TileKinds pairs = beyond_[1];
    if (asPairs_ == most)
        discards = discards | beyond_[2] | (kinds_ > kPairs ? held - pairs : TileKinds());
    if (asOrphans_ == most)
        discards = discards | (held - kOrphans) | ((pairs & kOrphans).size() > 1 ? pairs : beyond_[2]);
    return discards;
}

TileKinds Shortfall::lone() const {
    const std::uint64_t numbers = (beyond_[0] - kHonourTiles).bits();
    // A nine and the next suit's one are two bits apart, and are no neighbours.
    const std::uint64_t belowNine = numbers & inEachNumberSuit(TileKinds::between(1, 8)).bits();
    const std::uint64_t aboveOne = numbers & inEachNumberSuit(TileKinds::between(2, 9)).bits();
    const TileKinds near(numbers << 1 | numbers >> 1 | belowNine << 2 | aboveOne >> 2);
    return beyond_[0] - beyond_[1] - near;
}

} // namespace tablemate::majan
