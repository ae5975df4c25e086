#include "ui/threeman/past_games/dice_view.h"

#include "engine/scorekeeper/stats/stats_text.h"
#include "ui/style/painting.h"

#include <QLocale>

#include <cmath>

namespace tablemate::ui {

using namespace threeman;

class DiceView::Chart : public QWidget {
public:
    Chart() { setObjectName("diceChart"_L1); }

    void showDice(const DiceTally& dice) {
        dice_ = dice;
        QStringList spoken;
        for (int index = 0; index < kTotals; ++index)
            spoken << fillIn(DiceView::tr("%1: %2 of an expected %3"), kLowestTotal + index, qRound(rolled(index)),
                             qRound(dice.expected(index)));
        setAccessibleName(spoken.join(u"; "_s));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        double most = 1;
        for (int index = 0; index < kTotals; ++index)
            most = std::max({most, rolled(index), dice_.expected(index) + usualSpread(index)});
        QRectF area = rect();
        const qreal width = area.width() / kTotals;
        for (int index = 0; index < kTotals; ++index)
            paintTotal(painter, takeLeft(area, width), index, most);
    }

private:
    double rolled(int index) const {
        return dice_.seen.at(static_cast<std::size_t>(index)) + dice_.blank.at(static_cast<std::size_t>(index));
    }

    /// Two standard deviations.
    double usualSpread(int index) const {
        const double expected = dice_.expected(index);
        return expected > 0 ? 2 * std::sqrt(expected * (1 - expected / dice_.rolls())) : 0;
    }

    void paintTotal(QPainter& painter, QRectF column, int index, double most) const {
        const QRectF plot = takeTop(column, column.height() - scaled(46)).adjusted(6, 4, -6, 0);
        const auto span = [&](double low, double high, qreal narrowedBy) {
            const qreal unit = plot.height() / most;
            return QRectF(QPointF(plot.left() + narrowedBy, plot.bottom() - high * unit),
                          QPointF(plot.right() - narrowedBy, plot.bottom() - std::max(0.0, low) * unit));
        };
        const double expected = dice_.expected(index);
        const int seen = dice_.seen.at(static_cast<std::size_t>(index));
        const QColor bar(0x2A, 0x8A, 0x66);
        painter.fillRect(span(expected - usualSpread(index), expected + usualSpread(index), 0), colors().accentWash);
        painter.fillRect(span(seen, rolled(index), plot.width() * 0.2), bar.lighter(160));
        painter.fillRect(span(0, seen, plot.width() * 0.2), bar);
        painter.fillRect(span(expected, expected, 0).adjusted(0, -1, 0, 1), colors().accentInk);
        drawFitted(painter, takeTop(column, scaled(28)), toText(kLowestTotal + index),
                   uiFont(TextRole::Heading, QFont::Bold), colors().text, Qt::AlignCenter);
        drawFitted(painter, column, fillIn(u"%1×"_s, QLocale().toString(qRound(rolled(index)))),
                   uiFont(TextRole::Caption), colors().muted, Qt::AlignCenter);
    }

    DiceTally dice_;
};

DiceView::DiceView()
    : verdict_(new FitLabel("diceVerdict", 0.58, QFont::Bold, kAlignLeft)), chart_(new Chart),
      legend_(makeParagraph({})) {
    setScaledHeight(*verdict_, 36);
    legend_->setObjectName("diceLegend"_L1);
    setLayout(column({verdict_, {chart_, 1}, legend_}));
}

void DiceView::showDice(const DiceTally& dice) {
    verdict_->setText(StatsText::diceVerdict(dice));
    chart_->showDice(dice);
    QString legend = tr("Totals of %Ln real roll(s), none made by the app. Fair dice average the line, and stay "
                        "inside a band about 19 times in 20.",
                        nullptr, dice.seenRolls());
    if (const int blanks = qRound(dice.rolls()) - dice.seenRolls(); blanks > 0)
        legend += u' ' + tr("The paler parts are %Ln blank roll(s), spread over the totals that pass the dice.",
                            nullptr, blanks);
    legend_->setText(legend);
}

} // namespace tablemate::ui
