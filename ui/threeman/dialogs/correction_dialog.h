#pragma once

#include "engine/scorekeeper/input/turn_input.h"
#include "ui/widgets/form_dialog.h"

namespace tablemate::ui {

class MovePicker;
class OutcomeCard;

/// The dialog that corrects, inserts or deletes a past roll or pick. It first shows whose scores would change.
class CorrectionDialog : public FormDialog {
    Q_OBJECT

public:
    /// Needs a step for which canEdit() allows that edit.
    static void openFor(QWidget* parent, threeman::TurnInput& input, int step, threeman::Edit edit);

private:
    CorrectionDialog(QWidget* parent, const threeman::LiveGame& game, int step, threeman::Edit edit);

    static QString titleFor(const threeman::Record& record, threeman::Edit edit);
    QWidget* makeOutcomes();
    bool shiftsLaterRollers() const;
    bool changesNothing() const;
    void followGame(const threeman::Update& update);
    void startOver();
    void dropQuestion();
    void plan();
    void ask(const threeman::Plan& plan);
    QString outcomeUnder(threeman::Scope scope) const;

    const threeman::LiveGame& game_;
    threeman::Correction correction_;
    MovePicker* edited_ = nullptr;
    int step_;
    bool isFollowed_; ///< Whether a roll came after the step, so that the scopes differ.

    bool suggestsScope_; ///< It is false once one is chosen, or if Enter may be on its way.
    OutcomeCard* thisOnly_;
    OutcomeCard* onwards_;
    QWidget* outcomes_ = nullptr; ///< Replaces `changes_` when the two scopes differ.
    QLabel* heading_;
    Card* questionCard_;
    QLabel* question_;
    MovePicker* answer_ = nullptr;
    QLabel* changes_;
    QPushButton* startOver_;
};

} // namespace tablemate::ui
