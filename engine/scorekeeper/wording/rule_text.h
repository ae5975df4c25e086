#pragma once

#include "engine/base/text.h"
#include "engine/threeman/actions.h"
#include "engine/threeman/rules.h"

#include <QString>
#include <QStringList>

namespace tablemate::threeman {

/// Rules as sentences, for the rule card and the editor.
class RuleText {
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    /// The name of a set that was changed and not named. It is saved, so it is translated only when shown.
    static constexpr const char* kUnsavedName = "House rules";

    /// The name of a rule or a set, or a text to read out; those of the presets are translated.
    static QString name(const std::string& name);

    static QString phrase(Trigger::Kind value);
    static QString phrase(Trigger::By value);
    static QString phrase(Amount value);
    static QString phrase(Target value);
    static QString phrase(Effect value);
    static QString phrase(Direction value);
    static QString phrase(FirstThreeMan value);
    static QString phrase(Matched value);
    static QString phrase(BesideHat value);
    static QString phrase(Goal::Unit value);

    /// The phrase of every value, at the value's own index.
    template <typename Enum>
    static QStringList phrases() {
        QStringList all;
        for (QString next; !(next = phrase(static_cast<Enum>(all.size()))).isEmpty();)
            all << next;
        return all;
    }

    static QString sentence(const Rule& rule);
    static QString chance(const Rule& rule);
    static QStringList notes(const RuleSet& rules);
    /// A sentence for each option of the set, in a fixed order.
    static QStringList options(const RuleSet& rules);
    static QString fault(RuleFault fault);
    /// Returns nothing if everyone can pass the dice, and every title that is aimed at can be had.
    static QString warning(const RuleSet& rules);

    /// "after 100 rolls", or "after 100 more rolls"
    static QString goal(const Goal& goal, bool more);

private:
    static QString mainSentence(const Rule& rule);
    static QString condition(const Trigger& trigger);
    static QString amount(const Rule& rule);
};

struct RuleChanges {
    QString summary; ///< "Rules: added Floor, removed Social"
    QString details; ///< What the new and changed rules say, and each option that differs.
};

RuleChanges changesBetween(const RuleSet& before, const RuleSet& after);

} // namespace tablemate::threeman
