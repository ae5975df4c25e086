#pragma once

#include "engine/scorekeeper/input/turn_input.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The open question to the typist, with a button for each answer. It is hidden while there is none.
class OfferCard : public Card {
    Q_OBJECT

public:
    explicit OfferCard(threeman::TurnInput& input);

    void refresh();
    /// Puts the keyboard's focus on the first answer. Returns false if no question is showing.
    bool takeFocus();

private:
    QLayout* makeChoices(const threeman::Offer& offer);

    threeman::TurnInput& input_;
    QWidget* content_ = nullptr;
    QStringList shown_; ///< All the words of the question that is showing. They can change as play goes on.
};

} // namespace tablemate::ui
