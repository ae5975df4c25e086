#include "formats/names.h"

#include "formats/refusal_text.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace tablemate {
namespace {

struct NameText {
    Q_DECLARE_TR_FUNCTIONS(NameText)
};

QString firstCharacters(const QString& text, int count) {
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    while (count > 0 && finder.toNextBoundary() >= 0)
        --count;
    return count > 0 ? text : text.left(finder.position());
}

QString distinctName(const QString& typed, int number, const QStringList& taken) {
    if (const QString fault = nameFault(typed); !fault.isEmpty())
        throw InputError(fault);
    const QString tidy = tidyText(typed);
    const QString wanted = tidy.isEmpty() ? fillIn(NameText::tr("Player %1"), number) : tidy;
    QString name = wanted;
    for (int copy = 2; taken.contains(name, Qt::CaseInsensitive); ++copy)
        name = fillIn(u"%1 (%2)"_s, wanted, copy);
    return name;
}

/// The initial without its accent, if that is a free letter from A to Z; else 0.
char freeInitial(const std::string& name, const std::string& takenKeys) {
    QChar initial = toText(name).normalized(QString::NormalizationForm_KD).front().toUpper();
    // A stroke or ligature does not decompose.
    if (const qsizetype index = QStringView(u"ØŁĐÐĦÆŒ").indexOf(initial); index >= 0)
        initial = QStringView(u"OLDDHAO")[index];
    const char key = initial.toLatin1();
    return key >= 'A' && key <= 'Z' && takenKeys.find(key) == std::string::npos ? key : '\0';
}

char firstFreeLetter(const std::string& takenKeys) {
    char key = 'A';
    while (takenKeys.find(key) != std::string::npos)
        ++key;
    return key;
}

} // namespace

QString tidyText(QString text) {
    text.remove(QChar::ByteOrderMark);
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    const auto shows = [](char32_t character) {
        return QChar::category(character) != QChar::Other_Format && !QChar::isSpace(character);
    };
    return std::ranges::any_of(text.toStdU32String(), shows) ? text.trimmed() : QString();
}

QString nameFault(const QString& name) {
    constexpr qsizetype kMostCodeUnits = 640;
    const QString tidy = tidyText(name);
    if (tidy.size() <= kMostCodeUnits && firstCharacters(tidy, kMaxNameLength) == tidy)
        return {};
    return fillIn(NameText::tr("The name %1 is longer than %2 characters."), inQuotes(tidy), kMaxNameLength);
}

std::vector<threeman::Person> seatPeople(const QStringList& names) {
    if (names.size() < threeman::kMinPlayers)
        throw InputError(describe(threeman::Refusal::TooFewPlayers));
    if (names.size() > threeman::kMaxSeats)
        throw InputError(describe(threeman::Refusal::TableFull));
    std::vector<threeman::Person> people;
    QStringList taken;
    std::string keys;
    for (const QString& name : names) {
        taken << distinctName(name, static_cast<int>(taken.size()) + 1, taken);
        people.push_back({taken.back().toStdString(), freeInitial(taken.back().toStdString(), keys)});
        keys += people.back().key;
    }
    // Initials go first, so that a second Ana does not take B from Ben.
    for (threeman::Person& person : people) {
        if (person.key == 0) {
            person.key = firstFreeLetter(keys);
            keys += person.key;
        }
    }
    return people;
}

threeman::Person personFor(const threeman::State& state, const QString& name, threeman::PlayerId renamed) {
    QStringList taken;
    std::string keys;
    for (threeman::PlayerId id = 0; id < state.playerCount(); ++id) {
        if (id != renamed)
            taken << toText(state.player(id).name);
        if (state.isSeated(id))
            keys += state.player(id).key;
    }
    const int number = (renamed == threeman::kNobody ? state.playerCount() : renamed) + 1;
    const std::string distinct = distinctName(name, number, taken).toStdString();
    const char initial = freeInitial(distinct, keys);
    return {distinct, initial != 0 ? initial : firstFreeLetter(keys)};
}

} // namespace tablemate
