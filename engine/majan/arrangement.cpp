#include "majan/arrangement.h"

#include "majan/distance.h"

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

char* writeGroup(char* out, Group group, char opening, char closing) {
    *out++ = opening;
    for (int index = 0; index < group.size(); ++index)
        *out++ = static_cast<char>('0' + group.tile(index));
    *out++ = closing;
    return out;
}

} // namespace

int Group::size() const {
    if (kind == Kind::Single)
        return 1;
    return kind == Kind::Triplet || kind == Kind::Run ? 3 : 2;
}

int Group::tile(int index) const {
    if (kind == Kind::Gap)
        return first + 2 * index;
    return first + (kind >= Kind::Adjacent ? index : 0);
}

std::string Arrangement::text() const {
    std::array<char, 32> buffer{};
    char* end = buffer.data();
    for (const Group group : closed())
        end = writeGroup(end, group, '(', ')');
    if (!isFinished())
        end = writeGroup(end, open, '[', ']');
    return {buffer.data(), end};
}

std::vector<Arrangement> arrangements(Hand hand, Options options) {
    std::vector<Arrangement> found;
    // Only a wait or a digit held four times can finish an open group.
    const DigitSet waits = outlook(hand, options).waits();
    const DigitSet candidates = waits | hand.heldInFull();
    if (candidates.empty())
        return found;

    const Counts counts = hand.counts();
    const unsigned range = (1U << kDigits) - (1U << options.lowest());
    const auto tryOpen = [&](Group open, Shape shape, DigitSet digits) {
        if (!(digits - candidates).empty() || !containsGroup(counts, open))
            return;
        Splitter splitter({.shape = shape, .open = open, .digits = digits}, found);
        const Counts rest = counts - countsOf(open);
        if (shape == Shape::Single)
            splitter.intoSets(rest);
        else if (shape == Shape::SevenPairs)
            splitter.intoDifferentPairs(rest);
        else
            splitter.intoPairAndSets(rest);
    };
    for (unsigned rest = candidates.bits(); rest != 0; rest &= rest - 1) {
        const int digit = std::countr_zero(rest);
        const DigitSet only = DigitSet::of(digit);
        tryOpen(groupAt(digit, GroupKind::Single), Shape::Single, only);
        tryOpen(groupAt(digit, GroupKind::Pair), Shape::Pair, only);
        if (digit > 0)
            tryOpen(groupAt(digit - 1, GroupKind::Gap), Shape::Gap, only);
        // Two in a row are tried from the digit below them, or from the one above at the low edge.
        if (const DigitSet ends((0b1001U << digit) & range); digit + 2 < kDigits)
            tryOpen(groupAt(digit + 1, GroupKind::Adjacent), ends == only ? Shape::Edge : Shape::TwoSided, ends);
        if (digit == options.lowest() + 2)
            tryOpen(groupAt(options.lowest(), GroupKind::Adjacent), Shape::Edge, only);
        if (options.sevenPairs && hand.size() == kFullHand && hand.count(digit) == 1)
            tryOpen(groupAt(digit, GroupKind::Single), Shape::SevenPairs, only);
    }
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

DigitSet exhaustedDigits(Hand hand, const std::vector<Arrangement>& arrangements) {
    DigitSet finishing;
    for (const Arrangement& arrangement : arrangements)
        finishing = finishing | arrangement.digits;
    return finishing & hand.heldInFull();
}

} // namespace tablemate::majan
