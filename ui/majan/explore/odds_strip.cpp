#include "ui/majan/explore/odds_strip.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/majan/odds.h"
#include "ui/majan/wording.h"
#include "ui/style/fitted_text.h"

#include <QComboBox>

namespace tablemate::ui {

OddsStrip::OddsStrip(Settings& settings)
    : chance_(makeHeading({}, TextRole::Title)), draws_(makeChoice(tr("Draws to finish within"), "draws", {})) {
    chance_->setObjectName("chance"_L1);
    whenScaled(this,
               [this] { chance_->setMinimumWidth(chance_->fontMetrics().horizontalAdvance(percentText(0.888))); });
    chance_->setAlignment(kAlignRight);
    for (int draws = 1; draws <= majan::kMostDraws; ++draws)
        draws_->addItem(tr("%n draw(s)", nullptr, draws));
    draws_->setCurrentIndex(std::max(1, settings.get(setting::kDraws)) - 1);
    draws_->setFocusPolicy(Qt::TabFocus);
    auto* model = new FitLabel("oddsModel", 0.38, QFont::Normal, kAlignRight);
    model->setText(tr("Exact, playing alone and discarding best"));
    setTone(*model, Tone::Muted);
    setLayout(row({chance_, makeLabel(tr("to finish within")), draws_, {model, 1}}));
    layout()->setContentsMargins(8, 6, 4, 0);
    connect(draws_, &QComboBox::currentIndexChanged, this, [this, &settings] {
        settings.set(setting::kDraws, draws());
        Q_EMIT drawsChanged();
    });
}

int OddsStrip::draws() const {
    return draws_->currentIndex() + 1;
}

void OddsStrip::showChance(std::optional<double> chance) {
    chance_->setText(chance ? percentText(*chance) : u"…"_s);
}

} // namespace tablemate::ui
