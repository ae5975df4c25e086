#include "engine/formats/majan/saved_deal.h"

#include "engine/formats/majan/hand_text.h"

namespace tablemate {

using namespace majan;

namespace {

enum DealField : std::uint8_t { Number, Draws, Discards, Start, Set, SevenPairs, Seed, Called };

std::optional<Deal> unplayedDeal(const QStringList& fields) {
    if (const int number = fields.value(Number).toInt(); number >= 1 && number <= Deal::kHighestNumber)
        return Deal::numbered(number);
    const Options options = readOptions(fields.value(Set), fields.value(SevenPairs));
    Position start = readHand(fields.value(Start)).position(options);
    start.called = Hand::of(readTiles(fields.value(Called)));
    if (fields.size() <= Seed || !start.hand.awaitsDraw() || !start.hand.fits(options) ||
        !start.seen.holds(start.called))
        return std::nullopt;
    return Deal(start, fields[Seed].toUInt());
}

} // namespace

Options readOptions(const QString& set, const QString& sevenPairs) {
    if (set == "2"_L1)
        return {TileSet::Full};
    return {set == "1"_L1 ? TileSet::OneToNine : TileSet::ZeroToNine, sevenPairs == "1"_L1};
}

QString dealText(const Deal& deal) {
    QString text = fillIn(u"%1:%2:%3"_s, deal.number(), deal.draws(), tileText(deal.hand().discards()));
    if (const Position& start = deal.start(); deal.number() == 0)
        text = fillIn(u"%1:%2:%3:%4:%5:%6"_s, text, handText({start.hand.tiles(), start.seen.tiles()}),
                      static_cast<int>(start.options.set), int{start.options.sevenPairs}, QString::number(deal.seed()),
                      start.called.text());
    QStringList calls;
    for (const int draws : deal.calls())
        calls << toText(draws);
    return text + u'/' + calls.join(u'+');
}

std::optional<Deal> readDeal(const QString& text) try {
    const QStringList fields = text.section(u'/', 0, 0).split(u':');
    const QStringList calls = text.section(u'/', 1).split(u'+');
    std::optional<Deal> deal = unplayedDeal(fields);
    if (!deal)
        return std::nullopt;
    const auto draw = [&] {
        if (!deal->canDraw())
            return;
        deal->draw();
        // A deal that was saved with no list of calls was won as soon as it was finished.
        if (deal->canDiscard() && (text.contains(u'/') ? calls.contains(toText(deal->draws())) : deal->isFinished()))
            deal->call();
    };
    const std::vector<int> discards = readTiles(fields.value(Discards));
    deal->allowDraws(static_cast<int>(discards.size()) + 1);
    for (const int tile : discards) {
        draw();
        if (!deal->canDiscard() || tile != withoutRed(tile) || deal->position().hand.count(tile) == 0)
            return std::nullopt;
        deal->discard(tile);
    }
    if (fields.value(Draws).toInt() > deal->draws())
        draw();
    return deal;
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace tablemate
