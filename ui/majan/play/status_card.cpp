#include "ui/majan/play/status_card.h"

#include "engine/majan/par.h"
#include "ui/majan/play/turn_list.h"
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

/// Skill, and then luck: what the same wall gives to the best discards.
QString reviewText(const Deal& deal, std::optional<int> bestDiscards, const std::optional<Deal>& byAdvice) {
    if (!bestDiscards || !byAdvice)
        return {};
    const auto discards = static_cast<int>(deal.hand().discards().size());
    const int atBest = byAdvice->isWon() ? byAdvice->draws() : 0;
    QString luck = StatusCard::tr("On this wall, the best discards win in %n draw(s).", nullptr, atBest);
    if (atBest == 0)
        luck = StatusCard::tr("On this wall, the best discards do not finish.");
    else if (deal.isWon() && deal.draws() == atBest)
        luck = StatusCard::tr("On this wall, the best discards also take %n draw(s).", nullptr, atBest);
    else if (deal.isWon() && deal.draws() < atBest)
        luck = StatusCard::tr("The wall was kind to your choices: the best discards take %n draw(s) on it.", nullptr,
                              atBest);
    if (discards == 0)
        return luck;
    return fillIn(StatusCard::tr("Best discards: %1 of %2."), *bestDiscards, discards) + u' ' + luck;
}

} // namespace

StatusCard::StatusCard()
    : status_(new FitLabel("playStatus", 0.62, QFont::Bold, kAlignLeft)),
      detail_(new FitLabel("playDetail", 0.14, QFont::Normal, Qt::AlignLeft | Qt::AlignTop)),
      par_(new FitLabel("par", 0.6, QFont::Bold, kAlignLeft)),
      draw_(accented(makeButton(tr("Draw"), "draw", this, &StatusCard::drawClicked))),
      call_(makeButton(tr("Call the win"), "callWin", this, &StatusCard::winCalled)),
      river_(new TileStrip(tr("Discarded"), "river")) {
    setScaledHeight(*status_, 48);
    setScaledHeight(*par_, 28);
    detail_->setLargest(TextRole::Heading);
    call_->setToolTip(tr("A wrong call counts as one more draw (W)"));
    setLayout(column({par_, status_, row({draw_, call_}), {detail_, 1}, river_}, 6));
    layout()->setContentsMargins(14, 6, 14, 6);
    setTone(*par_, Tone::Accent);
}

void StatusCard::showDeal(const Deal& deal, int par, const Grader& grader, const std::optional<Deal>& atBest) {
    par_->setText(scoreText(deal, par));
    par_->setToolTip(fillIn(tr("Good play finishes this hand within par on 1 wall in %1"),
                            static_cast<int>(wallsPerPar(deal.start().options))));
    draw_->setEnabled(deal.canDraw());
    call_->setEnabled(deal.canDiscard() && !deal.hasCalled());
    river_->setTiles(deal.hand().discards());
    showStep(deal, par, grader, atBest);
}

void StatusCard::showStep(const Deal& deal, int par, const Grader& grader, const std::optional<Deal>& atBest) {
    if (deal.isWon()) {
        status_->setText(winText(deal.score(), par));
        tell(reviewText(deal, grader.bestDiscards(), atBest), Tone::Normal);
    } else if (deal.isOver()) {
        status_->setText(tr("No draw is left"));
        tell(reviewText(deal, grader.bestDiscards(), atBest), Tone::Normal);
    } else if (deal.hasCalled()) {
        status_->setText(tr("Not finished: discard one"));
        tell(tr("The rack shows what it still needs. The wrong call counts as a draw."), Tone::Danger);
    } else if (deal.canDiscard()) {
        status_->setText(tr("Discard, or call the win"));
        tell(fillIn(tr("You drew %1. If that does not make four sets and a pair, click a tile to discard it."),
                    tileName(deal.drawAt(deal.draws() - 1))),
             Tone::Muted);
    } else {
        status_->setText(tr("Draw a tile"));
        if (deal.draws() == 0)
            tell(tr("Make a pair and four sets, each three alike or three in a row. Par is how many draws it should "
                    "take."),
                 Tone::Muted);
        else
            tell(gradeText(deal.hand().turns().back(), grader.discardsOf(deal.hand().turns().back())), Tone::Muted);
    }
}

void StatusCard::tell(const QString& text, Tone tone) {
    detail_->setText(text);
    setTone(*detail_, tone);
    detail_->setAccessibleName(asSentence(status_->text()) + u' ' + text);
    announce(*detail_, detail_->accessibleName());
}

} // namespace tablemate::ui
