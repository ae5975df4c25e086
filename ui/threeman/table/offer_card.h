#pragma once

#include "engine/scorekeeper/input/turn_input.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The open question to the typist, with a button for each answer. It is hidden while there is none.
class OfferCard : public Card {
    Q_OBJECT

public:
    OfferCard(const threeman::LiveGame& game, threeman::TurnInput& input);

    void refresh();

private:
    QLayout* makeChoices(const threeman::Offer& offer, const QString& answerKey);

    const threeman::LiveGame& game_;
    threeman::TurnInput& input_;
    QWidget* content_ = nullptr;
    std::pair<int, QString> shown_; ///< The offer, and the key that answers it.
};

} // namespace tablemate::ui
