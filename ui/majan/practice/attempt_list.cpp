#include "ui/majan/practice/attempt_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

AttemptList::AttemptList() : TileList(tr("Hands of the round"), "attempts") {
    chooseByClick();
}

void AttemptList::showAttempts(const std::vector<Attempt>& attempts) {
    rows_.clear();
    QStringList spoken;
    for (const Attempt& attempt : attempts) {
        Row row{.hand = attempt.quiz.hand, .isRight = attempt.isRight(), .isSkipped = !attempt.answer};
        const TileKinds solution = attempt.quiz.solution();
        if (attempt.quiz.level.question == Question::Discard)
            row.solution = fillIn(tr("Discard %1"), tileChoice(solution));
        else
            row.solution = solution.empty() ? tr("No tile wins") : fillIn(tr("Wins on %1"), tileNames(solution));
        if (!attempt.answer)
            row.outcome = tr("Skipped");
        else if (row.isRight)
            row.outcome = tr("Right");
        else
            row.outcome = fillIn(tr("You said %1"), attempt.answer->empty() ? tr("none") : tileNames(*attempt.answer));
        spoken << fillIn(u"%1. %2. %3"_s, row.hand.text(), row.solution, row.outcome);
        rows_.push_back(row);
    }
    setRows(spoken);
}

void AttemptList::paintContent(QPainter& painter, QRectF area, std::size_t index) const {
    const Row& row = rows_.at(index);
    area = tileLine(area, 20);
    drawTiles(painter, area, row.hand.tiles());
    takeLeft(area, area.height() / 2);
    drawFitted(painter, takeLeft(area, area.width() / 2), row.solution, rowFont(), colors().text);
    const QColor miss = row.isSkipped ? colors().muted : colors().danger;
    drawFitted(painter, area, row.outcome, rowFont(QFont::Bold), row.isRight ? colors().success : miss, kAlignRight);
}

} // namespace tablemate::ui
