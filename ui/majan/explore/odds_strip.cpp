#include "ui/majan/explore/odds_strip.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/majan/odds.h"
#include "ui/majan/wording.h"
#include "ui/style/fitted_text.h"

#include <QComboBox>

namespace tablemate::ui {

OddsStrip::OddsStrip(Settings& settings)
    : chance_(makeHeading({}, TextRole::Title)), draws_(makeChoice(tr("Draws to finish within"), "draws", {})),
      model_(new FitLabel("oddsModel", 0.38, QFont::Normal, kAlignRight)), settings_(settings) {
    chance_->setObjectName("chance"_L1);
    draws_->setFocusPolicy(Qt::TabFocus);
    draws_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setTone(*model_, Tone::Muted);
    setLayout(row({draws_, chance_, {model_, 1}}));
    layout()->setContentsMargins(0, 6, 4, 0);
    connect(draws_, &QComboBox::currentIndexChanged, this, [this, &settings] {
        settings.set(setting::kDraws, draws());
        Q_EMIT drawsChanged();
    });
}

int OddsStrip::draws() const {
    return draws_->currentIndex() + 1;
}

void OddsStrip::setOptions(majan::Options options) {
    model_->setText(fillIn(tr("Exact, playing alone with %1"), wallName(options)));
    if (draws_->count() == mostDraws(options))
        return;
    const QSignalBlocker quiet(draws_);
    draws_->clear();
    for (int draws = 1; draws <= mostDraws(options); ++draws)
        draws_->addItem(tr("Chance to finish within %n draw(s)", nullptr, draws));
    draws_->setCurrentIndex(std::clamp(settings_.get(setting::kDraws), 1, draws_->count()) - 1);
}

void OddsStrip::showOdds(const std::optional<Odds>& odds) {
    if (odds)
        chance_->setText(odds->isOutOfReach ? tr("Too far") : percentText(odds->chance));
    else
        chance_->setText(u"…"_s);
}

} // namespace tablemate::ui
