#include "engine/majan/arrangement.h"

#include "engine/majan/distance.h"

#include <algorithm>

namespace tablemate::majan {
namespace {

using GroupKind = Group::Kind;
using Counts = std::uint64_t; ///< As Hand::counts().

// The counts of each kind of group, starting at digit 0.
constexpr std::array<Counts, 6> kPatterns{0x1, 0x2, 0x3, 0x11, 0x111, 0x101};

constexpr Group groupAt(int digit, GroupKind kind) {
    return {static_cast<std::uint8_t>(digit), kind};
}
constexpr Counts countsOf(Group group) {
    return kPatterns[static_cast<std::size_t>(group.kind)] << (4 * group.first);
}

constexpr bool containsGroup(Counts counts, Group group) {
    constexpr Counts kGuards = 0x8888'8888'8888;
    return (((counts | kGuards) - countsOf(group)) & kGuards) == kGuards;
}

/// The sum of the tiles, modulo 3.
constexpr int residueOf(Counts counts) {
    // 16 is 1 modulo 3, so a packed number has the residue of the sum of its counts.
    constexpr Counts kDigits147 = 0x00'F00F'00F0;
    constexpr Counts kDigits258 = 0x0F'00F0'0F00;
    return static_cast<int>(((counts & kDigits147) + 2 * (counts & kDigits258)) % 3);
}

/// Lists the ways to close some tiles into groups, each time with the same open group.
class Splitter {
public:
    Splitter(const Arrangement& open, std::vector<Arrangement>& found) : current_(open), found_(found) {}

    void intoSets(Counts counts, int triedTriplet = -1) {
        if (counts == 0) {
            record();
            return;
        }
        const int digit = std::countr_zero(counts) / 4;
        // A triplet is tried before any run from its digit and not again after one, so nothing is found twice.
        if (const Group triplet = groupAt(digit, GroupKind::Triplet);
            digit != triedTriplet && containsGroup(counts, triplet))
            take(counts, triplet, digit);
        if (const Group run = groupAt(digit, GroupKind::Run); containsGroup(counts, run))
            take(counts, run, digit);
    }

    void intoPairAndSets(Counts counts) {
        // Every set sums to a multiple of 3, which leaves the pair every third digit.
        for (int digit = (3 - residueOf(counts)) % 3; digit < kDigits; digit += 3)
            if (const Group pair = groupAt(digit, GroupKind::Pair); containsGroup(counts, pair))
                take(counts, pair, -1);
    }

    void intoDifferentPairs(Counts counts) {
        if ((counts & ~Counts{0x22'2222'2222}) != 0)
            return;
        for (; counts != 0; counts &= counts - 1)
            current_.storage[current_.closedCount++] = groupAt(std::countr_zero(counts) / 4, GroupKind::Pair);
        if (!current_.isFinished())
            current_.shape = Shape::SevenPairs;
        record();
    }

private:
    void take(Counts counts, Group group, int triedTriplet) {
        current_.storage[current_.closedCount++] = group;
        intoSets(counts - countsOf(group), triedTriplet);
        --current_.closedCount;
    }

    void record() {
        if (found_.empty())
            found_.reserve(8);
        Arrangement& added = found_.emplace_back(current_);
        // Only the pair, which was taken first, can be out of order.
        for (std::size_t at = 1; at < added.closedCount && added.storage[at] < added.storage[at - 1]; ++at)
            std::swap(added.storage[at], added.storage[at - 1]);
    }

    Arrangement current_;
    std::vector<Arrangement>& found_;
};

void sortAsText(std::vector<Arrangement>& found) {
    std::ranges::sort(found, [](const Arrangement& a, const Arrangement& b) {
        const auto [inA, inB] = std::ranges::mismatch(a.closed(), b.closed());
        // "(" sorts before "[", so the one whose closed groups run out first comes last.
        return inA != a.closed().end() && (inB == b.closed().end() || *inA < *inB);
    });
}

/// A bit for each digit of which the hand has at least `copies`.
unsigned digitsHeld(Hand hand, int copies) {
    // Adding to every count at once carries into its top bit; three folds then pack those bits together.
    Counts bits = (hand.counts() + 0x11'1111'1111 * static_cast<Counts>(8 - copies)) >> 3 & 0x11'1111'1111;
    bits = (bits | bits >> 3) & 0x03'0303'0303;
    bits = (bits | bits >> 6) & 0x0F'000F'000F;
    return static_cast<unsigned>(bits | bits >> 12 | bits >> 24) & 0x3FF;
}

/// An arrangement that so far has only its open group.
Arrangement opening(Group open, Options options) {
    const TileKinds same = TileKinds::of(open.first);
    switch (open.kind) {
    case GroupKind::Single: return {.shape = Shape::Single, .open = open, .finishing = same};
    case GroupKind::Pair: return {.shape = Shape::Pair, .open = open, .finishing = same};
    case GroupKind::Gap: return {.shape = Shape::Gap, .open = open, .finishing = TileKinds::of(open.first + 1)};
    default: break;
    }
    const unsigned range = (1U << kDigits) - (1U << options.lowest());
    const TileKinds ends((0b1001U << open.first >> 1) & range);
    return {.shape = std::has_single_bit(ends.bits()) ? Shape::Edge : Shape::TwoSided, .open = open, .finishing = ends};
}

// By Group::Kind: how many tiles, and how far apart.
constexpr std::array<int, 6> kGroupSizes{1, 2, 3, 2, 3, 2};
constexpr std::array<int, 6> kGroupStrides{0, 0, 0, 1, 1, 2};

char* writeGroup(char* out, Group group, char left, char right) {
    // Three digits are always written, and the bracket covers a spare one. That is quicker than a loop.
    out[0] = left;
    for (int index = 0; index < 3; ++index)
        out[1 + index] = static_cast<char>('0' + group.tile(index));
    out[1 + group.size()] = right;
    return out + group.size() + 2;
}

} // namespace

int Group::size() const {
    return kGroupSizes[static_cast<std::size_t>(kind)];
}
int Group::tile(int index) const {
    return first + index * kGroupStrides[static_cast<std::size_t>(kind)];
}

std::vector<int> Group::tiles() const {
    std::vector<int> all(static_cast<std::size_t>(size()));
    for (int index = 0; index < size(); ++index)
        all[static_cast<std::size_t>(index)] = tile(index);
    return all;
}

std::string Arrangement::text() const {
    std::string out;
    appendText(out);
    return out;
}

void Arrangement::appendText(std::string& out) const {
    std::array<char, 32> buffer{};
    char* end = buffer.data();
    for (const Group group : closed())
        end = writeGroup(end, group, '(', ')');
    if (!isFinished())
        end = writeGroup(end, open, '[', ']');
    out.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
}

std::vector<Arrangement> arrangements(Hand hand, Options options) {
    std::vector<Arrangement> found;
    // Only a wait or a digit held four times can finish an open group.
    const Outlook seen = outlook(hand, options);
    if (!seen.isReady() && !seen.hasExhausted)
        return found;
    const TileKinds candidates = seen.hasExhausted ? seen.waits() | hand.heldInFull() : seen.waits();

    const auto tryEach = [&](unsigned firstTiles, GroupKind kind, auto split) {
        for (; firstTiles != 0; firstTiles &= firstTiles - 1) {
            const Group open = groupAt(std::countr_zero(firstTiles), kind);
            Splitter splitter(opening(open, options), found);
            split(splitter, hand.counts() - countsOf(open));
        }
    };
    const auto withPair = [](Splitter& splitter, Counts rest) { splitter.intoPairAndSets(rest); };

    // The open groups that the hand holds and the candidates finish, as a bit for each one's first tile.
    const unsigned held = digitsHeld(hand, 1);
    const unsigned finishes = candidates.bits();
    const unsigned finishesBelow = finishes << 1 | 1U << options.lowest();
    const unsigned finishesAbove = finishes >> 2 | 1U << (kDigits - 2);
    tryEach(held & finishes, GroupKind::Single, [&](Splitter& splitter, Counts rest) {
        if (residueOf(rest) == 0)
            splitter.intoSets(rest);
        if (options.sevenPairs && hand.size() == kFullHand && digitsHeld(hand, 3) == 0)
            splitter.intoDifferentPairs(rest);
    });
    tryEach(digitsHeld(hand, 2) & finishes, GroupKind::Pair, withPair);
    tryEach(held & held >> 2 & finishes >> 1, GroupKind::Gap, withPair);
    tryEach(held & held >> 1 & finishesBelow & finishesAbove, GroupKind::Adjacent, withPair);
    sortAsText(found);
    return found;
}

std::vector<Arrangement> groupings(Hand hand, Options options) {
    std::vector<Arrangement> found;
    Splitter({}, found).intoPairAndSets(hand.counts());
    if (options.sevenPairs && hand.size() == kMaxTiles)
        Splitter({}, found).intoDifferentPairs(hand.counts());
    sortAsText(found);
    return found;
}

TileKinds finishingTiles(const std::vector<Arrangement>& arrangements) {
    TileKinds finishing;
    for (const Arrangement& arrangement : arrangements)
        finishing = finishing | arrangement.finishing;
    return finishing;
}

} // namespace tablemate::majan
