#include "ui/threeman/scores/evening_view.h"

#include "ui/threeman/table/pieces.h"

namespace tablemate::ui {

using namespace threeman;

EveningView::EveningView(const Evening& evening) : evening_(evening) {
    setObjectName("evening"_L1);
    const auto refresh = [this] {
        setAccessibleName(evening_.summary());
        update();
    };
    connect(&evening, &Evening::changed, this, refresh);
    refresh();
}

void EveningView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QRectF area = inset(rect(), 4);
    const qreal largest = std::max<qreal>(scaled(40), width() / 9.0);
    drawFitted(painter, takeTop(area, std::min(largest * 1.3, area.height() / 4)), evening_.leader(),
               drawingFont(largest * 0.45, QFont::Bold), colors().text, Qt::AlignCenter);
    // A crowd is cut short, since those at the bottom have won nothing.
    const std::vector<PersonTally>& people = evening_.standings();
    const qreal line =
        std::clamp(area.height() / static_cast<qreal>(std::max<std::size_t>(1, people.size())), 18.0, largest);
    for (const PersonTally& person : people) {
        if (area.height() < line - 1)
            break;
        QRectF row = takeTop(area, line).adjusted(0, 1, 0, -2);
        const bool leads = person.wins == people.front().wins && person.averagePlace() == people.front().averagePlace();
        const QColor ink = leads ? colors().onAccent : colors().text;
        const QFont font = drawingFont(std::max(12.0, line * 0.45), leads ? QFont::Bold : QFont::Normal);
        drawPanel(painter, row, 7, leads ? colors().accent : colors().raised);
        drawDisc(painter, centredRect(takeLeft(row, line).center(), {line * 0.4, line * 0.4}), person.colour);
        const QString wins = tr("%n win(s)", nullptr, person.wins);
        takeRight(row, line * 0.3);
        drawFitted(painter, takeRight(row, textWidth(wins, font) + 6), wins, font, ink, kAlignRight);
        drawFitted(painter, row, person.name, font, ink);
    }
}

} // namespace tablemate::ui
