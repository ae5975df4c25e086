#include "ui/majan/tiles/grouped_hand.h"

#include "engine/base/text.h"
#include "engine/majan/nearest.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

namespace {

GroupedHand::Part finishedPart(Group group) {
    QString name = GroupedHand::tr("thirteen orphans");
    if (group.kind == Group::Kind::Pair)
        name = GroupedHand::tr("a pair");
    else if (group.kind == Group::Kind::Triplet)
        name = GroupedHand::tr("three alike");
    else if (group.kind == Group::Kind::Run)
        name = GroupedHand::tr("three in a row");
    return {group.tiles(), GroupedHand::Part::Kind::Finished, name};
}

QString nameOfOpen(Shape shape) {
    if (shape == Shape::ThirteenOrphans)
        return GroupedHand::tr("almost thirteen orphans");
    if (shape == Shape::Single || shape == Shape::SevenPairs)
        return GroupedHand::tr("almost a pair");
    return shape == Shape::Pair ? GroupedHand::tr("almost three alike") : GroupedHand::tr("almost a row");
}

} // namespace

GroupedHand GroupedHand::of(const Arrangement& arrangement, TileKinds gone) {
    GroupedHand grouped;
    for (const Group group : arrangement.closed())
        grouped.parts.push_back(finishedPart(group));
    if (arrangement.isFinished())
        return grouped;
    grouped.isExhausted = !arrangement.isLive(gone);
    grouped.finishing = grouped.isExhausted ? arrangement.finishing : arrangement.finishing - gone;
    const std::vector<int> tiles = arrangement.open.tiles();
    const auto before = std::ranges::upper_bound(tiles, grouped.finishing.list().back()) - tiles.begin();
    grouped.parts.push_back({tiles, Part::Kind::Open, nameOfOpen(arrangement.shape), static_cast<std::size_t>(before)});
    return grouped;
}

GroupedHand GroupedHand::nearest(const Hand& hand, Options options) {
    const Nearest found = nearestGrouping(hand, options);
    GroupedHand grouped;
    for (const Group group : found.groups)
        grouped.parts.push_back(finishedPart(group));
    if (found.orphans.size() > 0)
        grouped.parts.push_back({found.orphans.tiles(), Part::Kind::Finished,
                                 found.orphans.size() == kMaxTiles ? tr("thirteen orphans") : tr("orphans")});
    if (found.leftOver.size() > 0)
        grouped.parts.push_back({found.leftOver.tiles(), Part::Kind::LeftOver, tr("left over")});
    return grouped;
}

GroupedHand GroupedHand::drawing(int tile, const Hand& hand, Options options) {
    GroupedHand grouped = nearest(hand.with(tile), options);
    grouped.drawn = tile;
    return grouped;
}

std::vector<int> GroupedHand::leftOver() const {
    return !parts.empty() && parts.back().kind == Part::Kind::LeftOver ? parts.back().tiles : std::vector<int>();
}

QString GroupedHand::spoken() const {
    QStringList sentences;
    for (const Part& part : parts)
        sentences << asSentence(listOf({spokenTiles(part.tiles), part.name}));
    return sentences.join(u' ');
}

} // namespace tablemate::ui
