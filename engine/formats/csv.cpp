#include "engine/formats/csv.h"

#include "engine/base/text.h"

#include <algorithm>
#include <functional>

namespace tablemate {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

QStringList wordsAroundNumbers(const QLocale& locale) {
    QStringList words{locale.amText(), locale.pmText(), locale.currencySymbol()};
    for (int month = 1; month <= 12; ++month) {
        for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat})
            words << locale.monthName(month, format) << locale.standaloneMonthName(month, format);
        words << locale.monthName(month).left(3);
    }
    for (QString& word : words)
        word.remove(u'.');
    words.removeIf([](const QString& word) { return word.isEmpty() || word.front().isDigit(); });
    return words;
}

} // namespace

CsvDialect::CsvDialect(const QLocale& locale) : separator_(locale.decimalPoint() == u',' ? u';' : u',') {
    QStringList words = wordsAroundNumbers(locale) + wordsAroundNumbers(QLocale(QLocale::English));
    std::ranges::sort(words, std::greater(), &QString::size); // Or "Mar" would leave "ch" behind.
    for (QString& word : words)
        word = QRegularExpression::escape(word);
    numberTrimmings_ = QRegularExpression(words.join(u'|') + uR"(|sept|[\p{Sc}()年月日時分秒])"_s, kAnyCase);
}

bool CsvDialect::readsAsValue(const QString& text) const {
    static const QRegularExpression formulaOrNumber(uR"(^\s*[=+\-@]|^[\d\s.,:/%eE+-]*\d[\d\s.,:/%]*$)"_s);
    static const QRegularExpression digitsAndMarks(uR"(^[\s.,:/%+-]*\d[\d\s.,:/%+-]*$)"_s, kAnyCase);
    static const QRegularExpression truthOrError(
        u"^(true|false|wahr|falsch|vrai|faux|vero|falso|verdade(i?)ro|(on)?waar|prawda|fałsz|(ne)?pravda|истина|ложь|"
        u"sant|falskt?|sand|u?sann|(epä)?tosi|#[a-z/0]+[!?]?)$"_s,
        kAnyCase);
    if (text.contains(formulaOrNumber))
        return true;
    return !numberTrimmings_.pattern().isEmpty() &&
           (text.contains(truthOrError) || QString(text).remove(numberTrimmings_).contains(digitsAndMarks));
}

QString CsvDialect::textCell(QString text) const {
    static const QRegularExpression needsQuotes(uR"([",;\t\r\n])"_s);
    if (readsAsValue(text))
        text.prepend(u'\'');
    return text.contains(needsQuotes) ? u'"' + text.replace(u"\""_s, u"\"\""_s) + u'"' : text;
}

QByteArray CsvDialect::row(const QStringList& cells) const {
    return cells.join(separator_).toUtf8() + "\r\n";
}

} // namespace tablemate
