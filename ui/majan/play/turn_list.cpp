#include "ui/majan/play/turn_list.h"

#include "engine/base/text.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

namespace {

bool isSmallLoss(const Advice& chosen, const Advice& best) {
    return best.chance.value - chosen.chance.value < std::min(0.02, 0.1 * best.chance.value);
}

QString worthOf(const Advice& advice, const std::vector<Advice>& ranked) {
    const QString chance = chanceText(advice, ranked);
    return chance.isEmpty() ? listOf({distanceText(advice.outlook), helpfulText(advice)}) : chance;
}

} // namespace

QString gradeText(const Turn& turn, const std::vector<Advice>& ranked) {
    if (turn.finishes())
        return TurnList::tr("The hand was finished: that threw away a win");
    if (ranked.empty())
        return {};
    const Advice& chosen = adviceFor(turn.discard.value_or(turn.draw), ranked);
    const QString worth = worthOf(chosen, ranked);
    const QString best = tileChoice(Hand::of(bestOf(ranked)).kinds());
    if (chosen.rank == 0)
        return fillIn(TurnList::tr("Best discard: %1"), worth);
    if (isSmallLoss(chosen, ranked.front()))
        return fillIn(TurnList::tr("Close: %1. Discarding %2 is a little better"), worth, best);
    return fillIn(TurnList::tr("Only %1. Discarding %2 gives %3"), worth, best, worthOf(ranked.front(), ranked));
}

TurnList::TurnList() : TileList(tr("Your turns"), "turns") {
    setPlaceholder(tr("Each discard is graded here, by its chance to finish."));
}

void TurnList::showTurns(const Deal& deal, const Grader& grader) {
    rows_.clear();
    QStringList spoken;
    TileKinds discarded;
    for (const Turn& turn : deal.hand().turns()) {
        QString move = fillIn(tr("Drew %1"), tileName(turn.draw));
        Row row{turn, deal.isWon() ? tr("It wins") : tr("The last draw")};
        if (!turn.finishes() && std::ranges::count(deal.calls(), std::ssize(rows_) + 1) > 0)
            row.warnings << tr("Wrong call");
        if (turn.discard) {
            const std::vector<Advice> ranked = grader.discardsOf(turn);
            discarded = discarded | TileKinds::of(*turn.discard);
            move = fillIn(tr("Drew %1, discarded %2"), tileName(turn.draw), tileName(*turn.discard));
            row.grade = gradeText(turn, ranked);
            row.ink = &Colors::danger;
            if (!ranked.empty() && !turn.finishes()) {
                const Advice& chosen = adviceFor(*turn.discard, ranked);
                if (chosen.rank == 0)
                    row.ink = &Colors::success;
                else if (isSmallLoss(chosen, ranked.front()))
                    row.ink = &Colors::accentInk;
            }
            if (!furiten(turn.position.discarding(*turn.discard), discarded).empty())
                row.warnings << furitenWarning();
        } else if (!deal.isOver()) {
            break;
        }
        rows_.push_back(row);
        spoken << (QStringList{move, row.grade} + row.warnings).join(u". "_s);
    }
    setRows(spoken);
    scrollToBottom();
}

void TurnList::resizeEvent(QResizeEvent* event) {
    TileList::resizeEvent(event);
    scrollToBottom();
}

void TurnList::paintContent(QPainter& painter, QRectF area, std::size_t row) const {
    const Turn& turn = rows_.at(row).turn;
    const qreal unit = std::min<qreal>(tileLine(area, 21).height(), scaled(38));
    const QRectF whole = area;
    if (const QStringList& warnings = rows_.at(row).warnings; !warnings.isEmpty())
        drawFitted(painter, takeRight(area, scaled(110)), listOf(warnings), uiFont(TextRole::Caption, QFont::Bold),
                   colors().accentInk, kAlignRight, 10);
    area = centredRect(area.center(), {area.width(), unit});
    drawFitted(painter, takeLeft(area, unit), toText(static_cast<int>(row) + 1), rowFont(), colors().muted);
    drawWords(painter, area, tr("Drew"), rowFont(), colors().text);
    drawTiles(painter, area, {turn.draw});
    takeLeft(area, unit / 4);
    if (turn.discard) {
        drawWords(painter, area, tr("discarded"), rowFont(), colors().text);
        drawTiles(painter, area, {*turn.discard});
        takeLeft(area, unit / 2);
    }
    drawFitted(painter, QRectF(area.left(), whole.top(), area.width(), whole.height()), rows_.at(row).grade,
               rowFont(QFont::Bold), colors().*rows_.at(row).ink);
}

} // namespace tablemate::ui
