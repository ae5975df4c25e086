#pragma once

#include "engine/base/text.h"
#include "engine/threeman/rules.h"

namespace tablemate {

/// The rule sets that a table has saved by name.
class RuleLibrary {
    Q_DECLARE_TR_FUNCTIONS(RuleLibrary)

public:
    /// Never fails: a file that cannot be used gives no sets and a problem().
    explicit RuleLibrary(QString path);

    const std::vector<threeman::RuleSetPtr>& sets() const { return sets_; }
    const QString& problem() const { return problem_; }

    /// These return the cause of a failure, or nothing. Saving replaces any set of the same name.
    [[nodiscard]] QString save(const threeman::RuleSet& rules);
    [[nodiscard]] QString remove(const std::string& name);

private:
    void load();
    QString rewrite(const std::string& dropped, const threeman::RuleSetPtr& added);

    QString path_;
    std::vector<threeman::RuleSetPtr> sets_;
    QString problem_;
    bool isNewer_ = false;
};

} // namespace tablemate
