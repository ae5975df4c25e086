#pragma once

#include "engine/threeman/rules.h"

#include <QString>

#include <functional>

// The points on which published rule sheets differ, as questions that a table can answer without editing any rule.
namespace tablemate::threeman {

using RuleChange = std::function<void(RuleSet&)>;

/// A set already has an answer, or an extra, exactly if the change for it leaves the set as it is.
bool leavesAsItIs(const RuleChange& change, const RuleSet& rules);

struct RuleQuestion {
    struct Answer {
        QString label;
        RuleChange choose;
    };

    const char* name; ///< It is never shown or translated.
    QString text;
    std::vector<Answer> answers; ///< A set with unusual rules may fit none of them.
};

/// A rule that some tables add.
struct ExtraRule {
    const char* name; ///< It is never shown or translated.
    QString label;
    RuleChange add;
    RuleChange remove;
};

std::vector<RuleQuestion> commonQuestions();
std::vector<ExtraRule> commonExtras();

} // namespace tablemate::threeman
