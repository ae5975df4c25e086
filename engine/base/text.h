#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <concepts>
#include <stdexcept>
#include <string>

namespace tablemate {

// NOLINTBEGIN(misc-unused-using-decls)
using Qt::StringLiterals::operator""_L1;
using Qt::StringLiterals::operator""_s;
// NOLINTEND(misc-unused-using-decls)

/// Code outside any class translates its text with Text::tr().
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString toText(QString text) {
    return text;
}
QString toText(const std::string& text);
inline QString toText(std::integral auto number) {
    return QString::number(number);
}

/// Wraps a text that has right-to-left letters in invisible marks, so that it cannot reorder the words around it.
QString isolated(const QString& text);

/// Fills %1, %2... of a sentence, each isolated(). Chained arg() calls would expand a "%1" inside a player's name. For
/// a path, or anything else that is saved, use one call of arg().
template <typename... Values>
QString fillIn(const QString& pattern, const Values&... values) {
    return pattern.arg(isolated(toText(values))...);
}

/// Input that cannot be used. The message is translated and names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A value in quotation marks, short and printable enough for a message.
QString inQuotes(QStringView value);

/// Adds a full stop, unless the text ends in a mark already.
QString asSentence(const QString& text);
/// Joins the items with commas, or with what the language has for them.
QString listOf(QStringList items);
/// Makes an amount fit for tr()'s choice of plural, which takes neither a sign nor 64 bits.
int pluralCount(qint64 amount);

/// Makes tr("%n point(s)") read as English. Call it once the application object exists.
void installEnglishPlurals();

} // namespace tablemate
