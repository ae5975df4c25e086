#include "engine/formats/majan/hand_text.h"

#include "engine/formats/majan/tile_scan.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tablemate {
namespace {

struct HandText {
    Q_DECLARE_TR_FUNCTIONS(HandText)
};

using Cluster = TileScan::Cluster;

constexpr qsizetype kLongestHandText = 1000;

void checkLength(QStringView text) {
    if (text.size() > kLongestHandText)
        throw InputError(fillIn(HandText::tr("The text is over %1 characters long. A hand has at most %2 tiles."),
                                kLongestHandText, majan::kMaxTiles));
}

/// The hand that a link carries, or the text itself if it is no link.
QString withoutLink(const QString& text) {
    static const QRegularExpression carried(uR"([?&]q=([^&#\s>]*))"_s);
    if (const QRegularExpressionMatch match = carried.match(text); match.hasMatch() && match.capturedLength(1) > 0)
        return QUrl::fromPercentEncoding(match.captured(1).toUtf8());
    if (text.contains(u"://"))
        throw InputError(HandText::tr("The link carries no hand. It needs one after \"?q=\"."));
    return text;
}

void appendTiles(std::vector<int>& tiles, const std::vector<int>& more) {
    tiles.insert(tiles.end(), more.begin(), more.end());
}

/// Beside a suit, a 0 is a red five.
void readRedFives(TileScan& scan, TileRange range) {
    for (Cluster& cluster : scan.clusters) {
        if (range == TileRange::ZeroToNine && std::ranges::count(cluster.digits, 0) > 0)
            throw InputError(HandText::tr("With tiles 0-9, a 0 beside a suit is ambiguous: it may mean a red five. "
                                          "Write 5, or drop the suit to mean the tile 0."));
        std::ranges::replace(cluster.digits, 0, 5);
    }
}

bool isWholeSet(std::vector<int> digits) {
    std::ranges::sort(digits);
    if (digits.size() == 3 && digits[1] == digits[0] + 1 && digits[2] == digits[0] + 2)
        return true;
    return (digits.size() == 3 || digits.size() == 4) && digits.front() == digits.back();
}

/// Brackets also just group a hand, as in an arrangement. They mark called sets when there are loose tiles and each
/// pair of them holds a whole set. Round ones before the loose tiles still only group three.
void sortIntoHand(const std::vector<Cluster>& clusters, HandReading& reading) {
    const auto isLoose = [](const Cluster& cluster) { return cluster.bracket == 0; };
    const bool marksCalls =
        std::ranges::any_of(clusters, isLoose) &&
        std::ranges::all_of(clusters, [&](const Cluster& each) { return isLoose(each) || isWholeSet(each.finishing); });
    bool followsLoose = false;
    for (const Cluster& cluster : clusters) {
        followsLoose = followsLoose || isLoose(cluster);
        const bool isCalled =
            marksCalls && !isLoose(cluster) && (followsLoose || cluster.bracket != U'(' || cluster.digits.size() == 4);
        appendTiles(isCalled ? reading.tiles.seen : reading.tiles.held, cluster.digits);
        if (isCalled)
            reading.called << tileText(cluster.digits);
    }
}

std::vector<int> tilesIn(const TileScan& scan) {
    std::vector<int> tiles;
    for (const Cluster& cluster : scan.clusters)
        appendTiles(tiles, cluster.digits);
    return tiles;
}

void checkSize(const HandReading& reading) {
    const qsizetype held = std::ssize(reading.tiles.held);
    if (held + 3 * reading.called.size() <= majan::kMaxTiles)
        return;
    throw InputError(
        fillIn(reading.called.isEmpty()
                   ? HandText::tr("That is %1 tiles. A hand has at most %2.")
                   : HandText::tr("That is %1 tiles, counting three for each called set. A hand has at most %2."),
               held + 3 * reading.called.size(), majan::kMaxTiles));
}

} // namespace

majan::Position HandTiles::position(majan::Options options) const {
    std::vector<int> elsewhere = seen;
    appendTiles(elsewhere, discarded);
    std::erase_if(elsewhere, [options](int digit) { return !options.allows(digit); });
    return {majan::Hand::of(held), options, majan::Hand::of(elsewhere)};
}

bool HandTiles::hasZero() const {
    const majan::Position all = position({});
    return (all.hand + all.seen).count(0) > 0;
}

HandReading readHand(QStringView written, TileRange range) {
    checkLength(written);
    const QString text = withoutLink(written.toString());
    static const QRegularExpression word(u"(?:(seen)|discarded):?"_s, QRegularExpression::CaseInsensitiveOption);
    QRegularExpressionMatch next = word.match(text);
    const auto scanUpToNext = [&](qsizetype from) {
        const qsizetype to = next.hasMatch() ? next.capturedStart() : text.size();
        return scanTiles(QStringView(text).sliced(from, to - from), text.left(from).toUcs4().size());
    };
    TileScan hand = scanUpToNext(0);
    HandReading reading{.namesSuit = hand.namesSuit};
    if (hand.namesSuit)
        readRedFives(hand, range);
    sortIntoHand(hand.clusters, reading);
    while (next.hasMatch()) {
        std::vector<int>& list = next.hasCaptured(1) ? reading.tiles.seen : reading.tiles.discarded;
        const qsizetype from = next.capturedEnd();
        next = word.match(text, from);
        TileScan more = scanUpToNext(from);
        if (hand.namesSuit || more.namesSuit)
            readRedFives(more, range);
        appendTiles(list, tilesIn(more));
    }
    checkSize(reading);
    checkTiles(reading.tiles, range);
    return reading;
}

QString handText(const HandTiles& tiles) {
    QString text = tileText(tiles.held);
    if (!tiles.seen.empty())
        text += u" seen "_s + tileText(tiles.seen);
    if (!tiles.discarded.empty())
        text += u" discarded "_s + tileText(tiles.discarded);
    return text.trimmed();
}

std::vector<int> readTiles(QStringView text, TileRange range) {
    checkLength(text);
    TileScan scan = scanTiles(text, 0);
    if (scan.namesSuit)
        readRedFives(scan, range);
    const HandTiles tiles{tilesIn(scan)};
    checkTiles(tiles, range);
    return tiles.held;
}

void checkTiles(const HandTiles& tiles, TileRange range) {
    for (int digit = 0; digit < majan::kDigits; ++digit) {
        const auto held = std::ranges::count(tiles.held, digit);
        const auto elsewhere = std::ranges::count(tiles.seen, digit) + std::ranges::count(tiles.discarded, digit);
        if (digit == 0 && held + elsewhere > 0 && range == TileRange::OneToNine)
            throw InputError(HandText::tr("There is a 0, but the tiles are 1-9."));
        if (held + elsewhere <= majan::kCopies)
            continue;
        if (elsewhere > 0)
            throw InputError(
                fillIn(HandText::tr("There are only four %1s, but %2 are held and %3 seen."), digit, held, elsewhere));
        if (held == majan::kCopies + 1)
            throw InputError(fillIn(HandText::tr("That is five %1s, but there are only four of each."), digit));
        throw InputError(
            fillIn(HandText::tr("That is %1 copies of %2, but there are only four of each."), held, digit));
    }
}

QString tileList(majan::TileKinds digits) {
    QStringList items;
    for (const int digit : digits.list())
        items << toText(digit);
    return listOf(items);
}

QString tileText(const std::vector<int>& tiles) {
    QString text;
    for (const int digit : tiles)
        text += toText(digit);
    return text;
}

} // namespace tablemate
