#include "engine/scorekeeper/wording/rule_changes.h"

#include "engine/scorekeeper/wording/rule_text.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

struct ChangeText {
    Q_DECLARE_TR_FUNCTIONS(ChangeText)
};

/// The rules of `these` that `those` lacks, copy for copy.
std::vector<Rule> missingFrom(const std::vector<Rule>& those, std::vector<Rule> these) {
    for (const Rule& rule : those)
        if (const auto same = std::ranges::find(these, rule); same != these.end())
            these.erase(same);
    return these;
}

} // namespace

RuleChanges changesBetween(const RuleSet& before, const RuleSet& after) {
    std::vector<Rule> gone = missingFrom(after.rules, before.rules);
    QStringList parts;
    QStringList details;
    for (const Rule& rule : missingFrom(before.rules, after.rules)) {
        const auto former = std::ranges::find(gone, rule.name, &Rule::name);
        parts << fillIn(former == gone.end() ? ChangeText::tr("added %1") : ChangeText::tr("changed %1"),
                        RuleText::name(rule.name));
        details << asSentence(RuleText::sentence(rule));
        if (former != gone.end())
            gone.erase(former);
    }
    for (const Rule& rule : gone)
        parts << fillIn(ChangeText::tr("removed %1"), RuleText::name(rule.name));
    if (parts.isEmpty() && before.rules != after.rules)
        parts << ChangeText::tr("a new order");
    const qsizetype ruleDetails = details.size();
    for (const QString& option : RuleText::options(after))
        if (!RuleText::options(before).contains(option))
            details << option;
    if (details.size() > ruleDetails)
        parts << ChangeText::tr("%n option(s) changed", nullptr, static_cast<int>(details.size() - ruleDetails));
    if (parts.isEmpty())
        parts << fillIn(ChangeText::tr("now called %1"), RuleText::name(after.name));
    return {fillIn(ChangeText::tr("Rules: %1"), listOf(parts)), details.join(u' ')};
}

} // namespace tablemate::threeman
