#include "formats/hand_text.h"

#include <QStringList>

#include <algorithm>

namespace tablemate {
namespace {

struct HandText {
    Q_DECLARE_TR_FUNCTIONS(HandText)
};

constexpr qsizetype kLongestHandText = 1000;

bool isTileSeparator(char32_t character) {
    switch (QChar::category(character)) {
    case QChar::Punctuation_Dash:
    case QChar::Punctuation_Open:
    case QChar::Punctuation_Close:
    case QChar::Punctuation_InitialQuote:
    case QChar::Punctuation_FinalQuote:
    case QChar::Other_Format: return true;
    default:
        return QChar::isSpace(character) || QStringView(u",;、،՝፣−・·|+\"'\uFE0E\uFE0F").toUcs4().contains(character);
    }
}

/// 'm', 'p', 's', 'z' for honours, or 0.
char suitOf(char32_t character) {
    switch (QChar::toLower(character)) {
    case U'm':
    case U'萬':
    case U'万': return 'm';
    case U'p':
    case U'筒': return 'p';
    case U's':
    case U'索': return 's';
    case U'z': return 'z';
    default: return 0;
    }
}

struct Scanned {
    std::vector<int> tiles;
    std::string suits;
};

Scanned scanHand(QStringView text) {
    constexpr char32_t kFirstTilePicture = U'🀇'; // Nine each of characters, bamboos and circles follow.
    Scanned scanned;
    int place = 0;
    for (const char32_t written : text.toUcs4()) {
        ++place;
        const QString shown = QString::fromUcs4(&written, 1);
        const auto plain = shown.normalized(QString::NormalizationForm_KC).toUcs4();
        const char32_t character = plain.size() == 1 ? plain.front() : written;
        if (QChar::isDigit(written)) {
            scanned.tiles.push_back(QChar::digitValue(written));
        } else if (const char32_t picture = written - kFirstTilePicture; picture < 27) {
            scanned.tiles.push_back(static_cast<int>(picture % 9) + 1);
            scanned.suits += "msp"[picture / 9];
        } else if (const char suit = suitOf(character); suit != 0) {
            scanned.suits += suit;
        } else if (!isTileSeparator(character)) {
            throw InputError(fillIn(HandText::tr("%1 at character %2 is not a digit."), inQuotes(shown), place));
        }
    }
    return scanned;
}

void checkSuits(const Scanned& scanned) {
    if (scanned.suits.empty())
        return;
    if (scanned.suits.find_first_not_of(scanned.suits.front()) != std::string::npos)
        throw InputError(HandText::tr("The hand has several suits. Only one suit is supported."));
    if (scanned.suits.front() == 'z')
        throw InputError(HandText::tr("\"z\" means honour tiles. Only one suit of numbers is supported."));
    if (std::ranges::count(scanned.tiles, 0) > 0)
        throw InputError(HandText::tr("0 beside a suit letter is ambiguous: it may mean a red five. "
                                      "Write 5, or drop the letter to mean the tile 0."));
}

} // namespace

std::vector<int> readTiles(QStringView text, majan::Options options) {
    if (text.size() > kLongestHandText)
        throw InputError(fillIn(HandText::tr("The text is over %1 characters long. A hand has at most %2 tiles."),
                                kLongestHandText, majan::kMaxTiles));
    const Scanned scanned = scanHand(text);
    checkSuits(scanned);
    if (scanned.tiles.size() > majan::kMaxTiles)
        throw InputError(
            fillIn(HandText::tr("That is %1 tiles. A hand has at most %2."), scanned.tiles.size(), majan::kMaxTiles));
    for (int digit = 0; digit < majan::kDigits; ++digit) {
        const auto copies = std::ranges::count(scanned.tiles, digit);
        if (copies > 0 && !options.allows(digit))
            throw InputError(HandText::tr("The hand has a 0, but the tiles are 1-9."));
        if (copies == majan::kCopies + 1)
            throw InputError(fillIn(HandText::tr("The hand has five %1s, but there are only four of each."), digit));
        if (copies > majan::kCopies)
            throw InputError(
                fillIn(HandText::tr("The hand has %1 copies of %2, but there are only four of each."), copies, digit));
    }
    return scanned.tiles;
}

QString digitList(majan::DigitSet digits) {
    QStringList items;
    for (const int digit : digits.list())
        items << toText(digit);
    return items.join(u", "_s);
}

} // namespace tablemate
