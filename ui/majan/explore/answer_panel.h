#pragma once

#include "ui/majan/answer_list.h"
#include "ui/majan/explore/hand_model.h"

namespace tablemate::ui {

/// The card that answers the hand: its arrangements or groupings, and the swaps or discards that improve it.
class AnswerPanel : public Card {
    Q_OBJECT

public:
    explicit AnswerPanel(HandModel& model);

    /// Lists only the arrangements that `wait` finishes; -1 lists all.
    void refresh(int wait);
    /// For while the text in the field is not the hand that would be answered.
    void showNothing();
    const AnswerList& list() const { return *list_; }

private:
    void showTab();

    HandModel& model_;
    std::vector<majan::Arrangement> arrangements_;
    std::vector<majan::Advice> advice_;
    QTabBar* tabs_;
    AnswerList* list_;
    QPushButton* copyOne_;
    QPushButton* copyAll_;
    QLabel* hint_;
};

} // namespace tablemate::ui
