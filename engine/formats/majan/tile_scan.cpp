#include "engine/formats/majan/tile_scan.h"

#include <array>
#include <optional>
#include <set>

namespace tablemate {
namespace {

struct TileScanText {
    Q_DECLARE_TR_FUNCTIONS(TileScanText)
};

enum class Suit : std::uint8_t { Characters, Bamboo, Dots, Honours };

/// Japanese players write each suit in its own kind of numeral.
enum class Script : std::uint8_t { Digits, Kanji, Circled };

struct Numeral {
    int digit;
    Script script;
};

bool isAmong(char32_t character, std::u32string_view characters) {
    return characters.find(character) != std::u32string_view::npos;
}

bool isTileSeparator(char32_t character) {
    switch (QChar::category(character)) {
    case QChar::Punctuation_Dash:
    case QChar::Punctuation_InitialQuote:
    case QChar::Punctuation_FinalQuote:
    case QChar::Other_Format: return true;
    default: return QChar::isSpace(character) || isAmong(character, U",;、،՝፣−・·|+\"'`\uFE0E\uFE0F");
    }
}

std::optional<Numeral> numeralOf(char32_t written) {
    if (QChar::isDigit(written))
        return Numeral{QChar::digitValue(written), Script::Digits};
    constexpr std::array<std::pair<std::u32string_view, Script>, 6> kSeries{{
        {U"〇一二三四五六七八九", Script::Kanji},
        {U"零壱弐参肆伍陸漆捌玖", Script::Kanji},
        {U"⓪①②③④⑤⑥⑦⑧⑨", Script::Circled},
        {U"🄋➀➁➂➃➄➅➆➇➈", Script::Circled},
        {U"⓿❶❷❸❹❺❻❼❽❾", Script::Circled},
        {U"🄌➊➋➌➍➎➏➐➑➒", Script::Circled},
    }};
    for (const auto& [series, script] : kSeries)
        if (isAmong(written, series))
            return Numeral{static_cast<int>(series.find(written)), script};
    return std::nullopt;
}

std::optional<Suit> suitOf(char32_t character) {
    if (isAmong(character, U"m萬万"))
        return Suit::Characters;
    if (isAmong(character, U"s索条條"))
        return Suit::Bamboo;
    if (isAmong(character, U"p筒饼餅"))
        return Suit::Dots;
    if (isAmong(character, U"z東东南西北白發発发中🀀🀁🀂🀃🀄🀅🀆"))
        return Suit::Honours;
    return std::nullopt;
}

/// Full-width and capital letters as their plain forms.
std::u32string plainForms(const std::u32string& written) {
    std::u32string plain;
    for (const char32_t character : written) {
        const auto forms = QString::fromUcs4(&character, 1).normalized(QString::NormalizationForm_KC).toUcs4();
        plain += QChar::toLower(forms.size() == 1 ? static_cast<char32_t>(forms.front()) : character);
    }
    return plain;
}

/// The mark of a red five, as in r5m, 5r, 5mr or 赤五, or the ending of a suit's name, as in 萬子.
bool isOrnament(std::u32string_view plain, std::size_t at) {
    const auto isFive = [plain](std::size_t index) { return index < plain.size() && isAmong(plain[index], U"5五伍"); };
    const bool followsSuit = at > 0 && suitOf(plain[at - 1]);
    if (plain[at] == U'子')
        return followsSuit;
    return isAmong(plain[at], U"r赤") && (isFive(at + 1) || isFive(at - 1) || (followsSuit && isFive(at - 2)));
}

void checkOneSuit(const std::set<Suit>& suits, const std::set<Script>& scripts) {
    if (suits.size() > 1)
        throw InputError(TileScanText::tr("The hand has several suits. Only one suit is supported."));
    if (suits.contains(Suit::Honours))
        throw InputError(TileScanText::tr("The hand has honour tiles. Only one suit of numbers is supported."));
    if (scripts.size() > 1)
        throw InputError(TileScanText::tr("The hand mixes kinds of numeral, which stand for several suits. Only one "
                                          "suit is supported."));
}

} // namespace

TileScan scanTiles(QStringView text, qsizetype offset) {
    constexpr char32_t kFirstTilePicture = U'🀇'; // Nine each of characters, bamboos and dots follow.
    const std::u32string written = text.toString().toStdU32String();
    const std::u32string plain = plainForms(written);
    TileScan scan{.clusters = {{}}};
    std::set<Suit> suits;
    std::set<Script> scripts;
    for (std::size_t at = 0; at < written.size(); ++at) {
        if (const std::optional<Numeral> numeral = numeralOf(written[at])) {
            scan.clusters.back().digits.push_back(numeral->digit);
            scripts.insert(numeral->script);
        } else if (const char32_t picture = written[at] - kFirstTilePicture; picture < 27) {
            scan.clusters.back().digits.push_back(static_cast<int>(picture % 9) + 1);
            suits.insert(static_cast<Suit>(picture / 9));
        } else if (const std::optional<Suit> suit = suitOf(plain[at])) {
            suits.insert(*suit);
        } else if (QChar::category(plain[at]) == QChar::Punctuation_Open) {
            scan.clusters.push_back({.bracket = plain[at]});
        } else if (QChar::category(plain[at]) == QChar::Punctuation_Close) {
            scan.clusters.emplace_back();
        } else if (!isTileSeparator(plain[at]) && !isOrnament(plain, at)) {
            throw InputError(fillIn(TileScanText::tr("%1 at character %2 is not a digit."),
                                    inQuotes(QString::fromUcs4(&written[at], 1)),
                                    offset + static_cast<qsizetype>(at) + 1));
        }
    }
    checkOneSuit(suits, scripts);
    std::erase_if(scan.clusters, [](const TileScan::Cluster& cluster) { return cluster.digits.empty(); });
    scan.namesSuit = !suits.empty();
    return scan;
}

} // namespace tablemate
