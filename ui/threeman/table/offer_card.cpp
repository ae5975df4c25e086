#include "ui/threeman/table/offer_card.h"

#include <QGridLayout>

namespace tablemate::ui {

using namespace threeman;

OfferCard::OfferCard(const LiveGame& game, TurnInput& input)
    : Card(column({}), 8, &Colors::accentWash), game_(game), input_(input) {
    setObjectName("offer"_L1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void OfferCard::refresh() {
    const std::optional<Offer> offer = input_.offer();
    const QString key = input_.half().wantsSeat(game_.state()) || !input_.scores() ? u"="_s : tr("Enter");
    if (const std::pair now(offer ? offer->id : 0, key); std::exchange(shown_, now) == now)
        return;
    if (content_ != nullptr) {
        content_->hide();
        std::exchange(content_, nullptr)->deleteLater(); // Its own button may have led here.
    }
    setVisible(offer.has_value());
    if (!offer)
        return;

    QPushButton* no = makeButton(tr("No"), "decline", &input_, &TurnInput::decline);
    setScaledHeight(*no, 28);
    content_ = new QWidget;
    if (offer->choices.size() == 1 && offer->question.isEmpty()) {
        content_->setLayout(row({{makeChoices(*offer, key), 1}, no}, 4));
    } else {
        QLabel* question = makeParagraph(offer->question, Tone::Normal);
        question->setObjectName("question"_L1);
        content_->setLayout(column({row({{question, 1}, no}, 4), makeChoices(*offer, key)}, 4));
        announce(*this, offer->question);
    }
    layout()->addWidget(content_);
    content_->show();
}

QLayout* OfferCard::makeChoices(const Offer& offer, const QString& answerKey) {
    constexpr int kShortColumns = 3;
    const bool isSingle = offer.choices.size() == 1;
    const bool hasOutcomes = !offer.choices.front().outcome.isEmpty();
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int index = 0; const Offer::Choice& choice : offer.choices) {
        const QString key = isSingle ? answerKey : QString(QLatin1Char(choice.key));
        // A roll's key is its second die.
        const QString text = choice.label.endsWith(u'-' + key) ? choice.label : fillIn(u"%1 (%2)"_s, choice.label, key);
        QPushButton* button = makeButton(withoutMnemonic(text), "choice", &input_,
                                         [this, id = offer.id, index] { input_.accept(id, index); });
        setScaledHeight(*button, 28);
        button->setAccessibleDescription(choice.outcome);
        if (hasOutcomes) {
            grid->addWidget(button, index, 0);
            grid->addWidget(makeParagraph(choice.outcome, Tone::Normal), index, 1);
            grid->setColumnStretch(1, 1);
        } else {
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(button, index / kShortColumns, index % kShortColumns);
        }
        ++index;
    }
    if (!isSingle)
        grid->addWidget(makeParagraph(fillIn(tr("Click one, or type %1 and then its key."), answerKey)),
                        grid->rowCount(), 0, 1, -1);
    return grid;
}

} // namespace tablemate::ui
