#include "ui/majan/browse/histogram.h"

#include "ui/style/painting.h"
#include "ui/widgets/roving_focus.h"

#include <QLocale>

#include <cmath>

namespace tablemate::ui {

class WaitHistogram::Bar : public PaintedButton {
public:
    explicit Bar(int waits) : waits_(waits) {
        setObjectName(fillIn(u"bar%1"_s, waits));
        setCheckable(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setCount(0, 0);
    }

    void setCount(int count, int most) {
        count_ = count;
        // A logarithmic height keeps a bar of two hands in sight beside one of 179,226.
        share_ = count > 0 ? std::log1p(count) / std::log1p(most) : 0;
        setAccessibleName(fillIn(WaitHistogram::tr("%1 with %2"), WaitHistogram::tr("%Ln hand(s)", nullptr, count),
                                 WaitHistogram::tr("%n wait(s)", nullptr, waits_)));
        setToolTip(accessibleName());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        if (underMouse() || isChecked())
            drawPanel(painter, rect(), 7, isChecked() ? colors().accentWash : colors().raised);
        if (hasFocus())
            drawFocusRing(painter, rect(), 7);
        QRectF area = inset(rect(), 3);
        const qreal line = scaled(17);
        takeTop(area, (area.height() - 2 * line - 2) * (1 - share_));
        drawFitted(painter, takeTop(area, line), QLocale().toString(count_), uiFont(TextRole::Caption), colors().muted,
                   Qt::AlignCenter, 9);
        drawPanel(painter, takeTop(area, area.height() - line).adjusted(4, 0, -4, 0), 3,
                  isChecked() ? colors().accent : QColor(0x2A, 0x8A, 0x66));
        drawFitted(painter, area, toText(waits_), uiFont(TextRole::Body, QFont::Bold), colors().text, Qt::AlignCenter);
    }

private:
    int waits_;
    int count_ = 0;
    qreal share_ = 0;
};

WaitHistogram::WaitHistogram() {
    setLayout(row({}, 0));
    for (int waits = 0; waits <= majan::kDigits; ++waits) {
        bars_.push_back(new Bar(waits));
        layout()->addWidget(bars_.back());
        connect(bars_.back(), &Bar::clicked, this, [this, waits] { Q_EMIT barClicked(waits); });
    }
    new RovingFocus(this, {bars_.begin(), bars_.end()}, bars_.front());
}

void WaitHistogram::setMostWaits(int most) {
    for (std::size_t waits = 0; waits < bars_.size(); ++waits)
        bars_[waits]->setVisible(static_cast<int>(waits) <= most);
}

void WaitHistogram::showCounts(const majan::Histogram& counts, int chosen) {
    for (std::size_t waits = 0; waits < bars_.size(); ++waits) {
        bars_[waits]->setCount(counts.at(waits), std::ranges::max(counts));
        bars_[waits]->setChecked(static_cast<int>(waits) == chosen);
    }
}

} // namespace tablemate::ui
