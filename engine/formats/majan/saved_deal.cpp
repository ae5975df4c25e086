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
        !start.seen.holds(start.called) || !start.seen.fits(options) || start.wall().size() == 0)
        return std::nullopt;
    return Deal(start, fields[Seed].toUInt());
}

/// By Move::Kind. A discard is written as its tile.
constexpr QStringView kMoveLetters = u"d?wn";

std::optional<Move> readMove(const QString& word) {
    if (const qsizetype kind = kMoveLetters.indexOf(word.front()); kind >= 0)
        return Move{static_cast<Move::Kind>(kind)};
    const std::vector<int> tiles = readTiles(word);
    return tiles.size() == 1 ? std::optional(Move{Move::Kind::Discard, tiles.front()}) : std::nullopt;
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
    const auto callIfSaved = [&] {
        // A deal that was saved with no list of calls was won as soon as it was finished.
        const bool wasWon = deal->isFinished() && deal->draws() <= fields.value(Draws).toInt();
        if (!deal->isOver() && (text.contains(u'/') ? calls.contains(toText(deal->draws())) : wasWon))
            deal->call();
    };
    const std::vector<int> discards = readTiles(fields.value(Discards));
    deal->allowDraws(static_cast<int>(discards.size()) + 1);
    callIfSaved();
    for (const int tile : discards) {
        if (deal->isOver() || tile != withoutRed(tile) || deal->position().hand.count(tile) == 0)
            return std::nullopt;
        deal->discard(tile);
        callIfSaved();
    }
    return deal;
} catch (const InputError&) {
    return std::nullopt;
}

QString matchText(const Match& match) {
    QStringList moves;
    for (const Move move : match.moves())
        moves << (move.kind == Move::Kind::Discard ? tileText({move.tile})
                                                   : kMoveLetters.mid(static_cast<int>(move.kind), 1).toString());
    return fillIn(u"%1:%2:%3:%4:%5"_s, QString::number(match.seed()), static_cast<int>(match.options().set),
                  int{match.options().sevenPairs}, static_cast<int>(match.opponent()), moves.join(u' '));
}

std::optional<Match> readMatch(const QString& text) try {
    enum MatchField : std::uint8_t { MatchSeed, MatchSet, MatchSevenPairs, MatchOpponent, Moves };
    const QStringList fields = text.split(u':');
    if (fields.size() <= Moves)
        return std::nullopt;
    Match match(readOptions(fields[MatchSet], fields[MatchSevenPairs]),
                fields[MatchOpponent] == "1"_L1 ? Opponent::Sharp : Opponent::Easy, fields[MatchSeed].toUInt());
    for (const QString& word : fields[Moves].split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<Move> move = readMove(word);
        if (!move || !match.allows(*move))
            return std::nullopt;
        match.play(*move);
    }
    return match;
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace tablemate
