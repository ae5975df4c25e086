#pragma once

#include "engine/formats/threeman/rule_library.h"
#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/people/people.h"

namespace tablemate::threeman {

/// What is remembered of the friends who play here, from one game to the next. It listens to the store.
class Regulars : public QObject {
    Q_OBJECT

public:
    Regulars(GameStore& store, Settings& settings, QString ruleSetsFile);

    const People& people() const { return people_; }
    /// Edits the people as they are saved now, so that what another window has learnt is kept.
    void changePeople(const std::function<void(People&)>& edit);

    /// The people, seats, rules and end as the latest game was left. Returns nothing before the first.
    std::optional<Setup> lastTable() const;
    /// The latest sets in use that are no preset, newest first, whether or not they were saved by name.
    std::vector<RuleSetPtr> recentRules() const;
    /// The sets that were saved by name, read afresh.
    RuleLibrary ruleLibrary() const { return RuleLibrary(ruleSetsFile_); }

Q_SIGNALS:
    void peopleChanged();

private:
    void learnFrom(const Game& game);
    void rememberRules(const RuleSetPtr& rules);

    Settings& settings_;
    QString ruleSetsFile_;
    People people_;
};

} // namespace tablemate::threeman
