#pragma once

#include "engine/base/text.h"
#include "engine/threeman/state.h"

#include <QStringList>

namespace tablemate {
class Settings;
}

namespace tablemate::threeman {

struct KnownPerson {
    std::string name;
    char key = 0; ///< It is 0 until they have one.
    std::optional<int> colour;
    std::vector<std::string> otherSpellings;

    bool operator==(const KnownPerson&) const = default;
};

/// The people who have played here. Names that differ only in case, or that were merged, are one person. It changes
/// how games are started and summed up, and never a saved game.
class People {
public:
    static People load(const Settings& settings);
    void save(Settings& settings) const;

    /// Whoever played last comes first.
    const std::vector<KnownPerson>& known() const { return known_; }
    /// Returns null for a stranger.
    const KnownPerson* find(const QString& name) const;
    /// Gives one text for every spelling of one person's name.
    QString identity(const QString& name) const;
    bool isForgotten(const QString& name) const;

    /// These are seatPeople() and personFor() with people's usual letters and colours. They throw InputError.
    std::vector<Person> seat(const QStringList& names) const;
    Person joining(const State& state, const QString& name) const;

    /// Those at this table come first from now on. A stranger keeps the letter and colour that they have there.
    void remember(const std::vector<Person>& table);
    /// `spelling`, with any of its own, becomes a spelling of `name`.
    void merge(const QString& spelling, const QString& name);
    void separate(const QString& name);
    /// Stops listing someone, until they play again.
    void forget(const QString& name);
    /// Undoes the change from `before` to `after`, and leaves any later one.
    void takeBack(const People& before, const People& after);

    bool operator==(const People&) const = default;

private:
    std::vector<Person> marked(std::vector<Person> people, const std::vector<Person>& seated) const;
    /// Removes them from the known people. A stranger comes back with only a name.
    KnownPerson take(const QString& name);

    std::vector<KnownPerson> known_;
    std::vector<std::string> forgotten_;
};

} // namespace tablemate::threeman
