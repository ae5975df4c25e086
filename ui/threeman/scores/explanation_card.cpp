#include "ui/threeman/scores/explanation_card.h"

#include "engine/threeman/legality.h"
#include "ui/style/painting.h"

namespace tablemate::ui {

using namespace threeman;

ExplanationCard::ExplanationCard(bool editable)
    : Card(nullptr, 0, &Colors::accentWash), title_(new FitLabel("explanation", 0.5, QFont::Bold, kAlignLeft)),
      showAll_(makeButton({}, "showAll", this, &ExplanationCard::closeRequested)),
      hasDice_(makeButton(tr("Has the dice"), "hasDice", this,
                          [this] {
                              Q_EMIT entryRequested(SetRoller{player_});
                              Q_EMIT closeRequested();
                          })),
      plus_(makeButton(tr("+1"), "plusOne", this, [this] { Q_EMIT entryRequested(Adjust{player_, 1}); })),
      minus_(makeButton(tr("−1"), "minusOne", this, [this] { Q_EMIT entryRequested(Adjust{player_, -1}); })) {
    QPushButton* more = makeButton(tr("More…"), "changePlayer");
    connect(more, &QPushButton::clicked, this,
            [this, more] { Q_EMIT menuRequested(player_, more->mapToGlobal(more->rect().bottomLeft())); });
    auto* mends = new QWidget;
    mends->setLayout(row({hasDice_, plus_, minus_, Stretch(), more}, 4));
    setLayoutWithMargin(*this, column({row({{title_, 1}, showAll_}, 4), mends}, 4), 5);
    if (!editable)
        mends->hide();
}

void ExplanationCard::showQuery(const PointsQuery& query, Points total, const State& state, int newRolls, bool isLive) {
    player_ = query.player;
    const std::string& name = state.player(player_).name;
    title_->setText(query.column.isEmpty() ? fillIn(tr("Why %1 has %2"), name, total)
                                           : fillIn(tr("%3: why %1 has %2"), name, total, query.column));
    showAll_->setText(newRolls > 0 ? tr("Show %n new roll(s)", nullptr, newRolls) : tr("Show all"));
    showAll_->setDefault(newRolls > 0);
    hasDice_->setEnabled(isLive && !refusalOf(state, SetRoller{player_}));
    for (QPushButton* button : {plus_, minus_})
        button->setEnabled(isLive && !refusalOf(state, Adjust{player_, 1}));
}

} // namespace tablemate::ui
