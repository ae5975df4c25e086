#pragma once

#include "engine/scorekeeper/wording/rule_questions.h"

#include <QWidget>

class QAbstractButton;
class QGridLayout;

namespace tablemate::ui {

/// The questions on which tables differ, each answered with one click. It holds no rules of its own.
class QuestionsForm : public QWidget {
    Q_OBJECT

public:
    QuestionsForm();

    /// Marks the answers that this set has.
    void showAnswers(const threeman::RuleSet& rules);

Q_SIGNALS:
    void changeRequested(const tablemate::threeman::RuleChange& change);

private:
    void addQuestion(QGridLayout& grid, const threeman::RuleQuestion& question);
    void addExtras(QGridLayout& grid);

    /// Each button, with the change that it stands for when it is marked.
    std::vector<std::pair<QAbstractButton*, threeman::RuleChange>> answers_;
};

} // namespace tablemate::ui
