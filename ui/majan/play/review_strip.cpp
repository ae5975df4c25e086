#include "ui/majan/play/review_strip.h"

#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

namespace {

QWidget* figureCard(QLabel* figure, const char* name, const QString& caption, const QString& meaning) {
    figure->setObjectName(QLatin1StringView(name));
    figure->setAccessibleDescription(caption);
    auto* card = new Card(column({makeLabel(caption, Tone::Muted), figure}, 0), 10, &Colors::raised);
    card->setToolTip(meaning);
    return card;
}

QString comparedWithBest(const Deal& deal, int drawsAtBest) {
    if (drawsAtBest == 0)
        return ReviewStrip::tr("On this wall, the best discards do not finish.");
    if (deal.isWon() && deal.draws() == drawsAtBest)
        return ReviewStrip::tr("On this wall, the best discards also take %n draw(s).", nullptr, drawsAtBest);
    if (deal.isWon() && deal.draws() < drawsAtBest)
        return ReviewStrip::tr("The wall was kind to your choices: the best discards take %n draw(s) on it.", nullptr,
                               drawsAtBest);
    return ReviewStrip::tr("On this wall, the best discards win in %n draw(s).", nullptr, drawsAtBest);
}

} // namespace

ReviewStrip::ReviewStrip()
    : best_(makeHeading({}, TextRole::Title)), givenAway_(makeHeading({}, TextRole::Title)),
      summary_(makeParagraph({}, Tone::Normal)) {
    setObjectName("review"_L1);
    summary_->setObjectName("reviewSummary"_L1);
    QLayout* figures = row(
        {{figureCard(best_, "bestDiscards", tr("Best discards"), tr("How many of your discards had the best chance")),
          1},
         {figureCard(givenAway_, "givenAway", tr("Chance given away"),
                     tr("The percentage points that your discards were below the best, added up")),
          1}});
    setLayout(column({figures, summary_}));
    layout()->setContentsMargins(0, 6, 0, 0);
}

void ReviewStrip::showReview(const Deal& deal, const Review& review) {
    const auto discards = static_cast<int>(deal.discards().size());
    best_->setText(discards == 0 ? u"–"_s : fillIn(tr("%1 of %2"), review.bestDiscards(), discards));
    givenAway_->setText(pointsText(review.givenAway()));
    setTone(*givenAway_, review.givenAway() == 0 ? Tone::Success : Tone::Danger);
    summary_->setText(comparedWithBest(deal, review.drawsAtBest.value_or(0)));
}

} // namespace tablemate::ui
