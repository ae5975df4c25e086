#pragma once

#include "engine/threeman/rules.h"

#include <QScrollArea>

namespace tablemate::ui {

/// A set as a line for each rule. At most one line is open into controls.
class RuleList : public QScrollArea {
    Q_OBJECT

public:
    RuleList();

    const threeman::RuleSet& rules() const { return rules_; }
    void setRules(const threeman::RuleSet& rules);
    void addRule(const QString& name);
    void open(int line);

Q_SIGNALS:
    void changed();

private:
    int ruleCount() const { return static_cast<int>(rules_.rules.size()); }
    void close(int lineToFocus);
    void rebuild(int lineToFocus);
    QWidget* makeLine(int line);
    QWidget* makeRuleForm();
    void moveOpenRule(int steps);

    threeman::RuleSet rules_;
    int open_ = -1;
};

} // namespace tablemate::ui
