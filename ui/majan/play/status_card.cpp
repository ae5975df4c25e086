#include "ui/majan/play/status_card.h"

#include "engine/majan/par.h"
#include "ui/majan/play/turn_list.h"
#include "ui/majan/tiles/grouped_hand.h"
#include "ui/majan/tiles/tile_strip.h"
#include "ui/majan/wording.h"
#include "ui/style/fitted_text.h"

namespace tablemate::ui {

using namespace majan;

namespace {

QString scoreText(const Deal& deal, int par) {
    QStringList parts{StatusCard::tr("%n draw(s) made", nullptr, deal.draws())};
    if (deal.score() > deal.draws())
        parts << StatusCard::tr("%n wrong call(s)", nullptr, deal.score() - deal.draws());
    if (par > 0)
        parts.prepend(fillIn(StatusCard::tr("Par %1"), par));
    return parts.join(u"  ·  "_s);
}

QString winText(int score, int par) {
    if (par == 0)
        return StatusCard::tr("You win!");
    if (score == par)
        return StatusCard::tr("You win, on par!");
    return score < par ? fillIn(StatusCard::tr("You win, %1 under par!"), par - score)
                       : fillIn(StatusCard::tr("You win, %1 over par"), score - par);
}

} // namespace

StatusCard::StatusCard()
    : status_(new FitLabel("playStatus", 0.62, QFont::Bold, kAlignLeft)),
      detail_(new FitLabel("playDetail", 0.3, QFont::Normal, Qt::AlignLeft | Qt::AlignTop)),
      par_(new FitLabel("par", 0.6, QFont::Bold, kAlignLeft)),
      call_(makeButton(tr("Call the win"), "callWin", this, &StatusCard::winCalled)),
      river_(new TileStrip(tr("Discarded"), "river")) {
    setScaledHeight(*status_, 44);
    setScaledHeight(*par_, 28);
    detail_->setLargest(TextRole::Emphasis);
    call_->setToolTip(tr("A wrong call counts as one more draw (W)"));
    setLayout(column({par_, status_, call_, {detail_, 1}, river_}, 6));
    layout()->setContentsMargins(14, 6, 14, 6);
    setTone(*par_, Tone::Accent);
}

void StatusCard::showDeal(const Deal& deal, const Review& review) {
    par_->setText(scoreText(deal, review.par));
    par_->setToolTip(fillIn(tr("Good play finishes this hand within par on 1 wall in %1"),
                            static_cast<int>(wallsPerPar(deal.start().options))));
    call_->setEnabled(deal.canDiscard() && !deal.hasCalled());
    river_->setTiles(deal.discards());
    showStep(deal, review);
}

void StatusCard::showStep(const Deal& deal, const Review& review) {
    const Position& position = deal.position();
    if (deal.isWon()) {
        status_->setText(winText(deal.score(), review.par));
        tell(fillIn(tr("It waited on %1."), tileChoice(outlook(deal.positionBefore(deal.draws() - 1)).waits())),
             Tone::Muted);
    } else if (deal.isOver()) {
        status_->setText(tr("The wall has run out"));
        tell(tr("Play it again, or take a new deal."), Tone::Muted);
    } else if (deal.hasCalled()) {
        status_->setText(tr("Not finished: discard one"));
        tell(fillIn(tr("At best, %1 are left over. The wrong call counts as a draw."),
                    spokenTiles(GroupedHand::nearest(position.hand, position.options).leftOver())),
             Tone::Danger);
    } else if (deal.canDiscard()) {
        status_->setText(tr("Discard, or call the win"));
        tell(fillIn(tr("You drew %1. If that does not make four sets and a pair, click a tile to discard it."),
                    tileName(deal.drawAt(deal.draws() - 1))),
             Tone::Muted);
    } else {
        status_->setText(tr("Draw a tile"));
        if (deal.draws() == 0)
            tell(tr("Click the ? or press Space. Make four sets and a pair in no more draws than par."), Tone::Muted);
        else
            tell(fillIn(tr("%1. Click the ? or press Space."), gradeText(review.turns.back())),
                 review.turns.back().finishes ? Tone::Danger : Tone::Muted);
    }
}

void StatusCard::tell(const QString& text, Tone tone) {
    detail_->setText(text);
    setTone(*detail_, tone);
    detail_->setAccessibleName(asSentence(status_->text()) + u' ' + text);
    announce(*detail_, detail_->accessibleName());
}

} // namespace tablemate::ui
