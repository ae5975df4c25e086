#include "ui/threeman/scores/log_model.h"

#include "engine/scorekeeper/wording/narration.h"
#include "ui/widgets/controls.h"

namespace tablemate::ui {

using namespace threeman;

namespace {

bool handsDiceOver(const Record& record) {
    return std::holds_alternative<Pick>(record.step.action) &&
           (record.due == Due::RollerPick || record.due == Due::SecondRollerPick);
}

} // namespace

std::vector<int> LogModel::picksOf(int step) const {
    const Timeline& timeline = playhead_.timeline();
    const Record& roll = timeline[step];
    std::vector<int> picks;
    if (roll.due != Due::RollForPoints || !std::holds_alternative<Roll>(roll.step.action))
        return picks;
    const auto isStruck = [](const Record& record) { return record.step.role == Role::SteersOnly; };
    for (int at = step - 1; at >= 0 && handsDiceOver(timeline[at]) && isStruck(timeline[at]) == isStruck(roll); --at)
        picks.insert(picks.begin(), at);
    return picks;
}

bool LogModel::hasRow(int step) const {
    const Timeline& timeline = playhead_.timeline();
    if (query_.isAsked())
        return query_.pointsIn(timeline[step].events) != 0;
    int next = step;
    while (next < playhead_.position() && handsDiceOver(timeline[next]))
        ++next;
    return next == step || next == playhead_.position() || std::ssize(picksOf(next)) < next - step;
}

void LogModel::forget() {
    totals_.assign(1, 0);
    for (int step = 0; query_.isAsked() && step < playhead_.position(); ++step)
        totals_.front() += query_.pointsIn(playhead_.timeline()[step].events);
}

Points LogModel::totalAt(int row) const {
    for (int known = static_cast<int>(totals_.size()); known <= row; ++known)
        totals_.push_back(totals_.back() - query_.pointsIn(playhead_.timeline()[stepAt(known - 1)].events));
    return totals_[static_cast<std::size_t>(row)];
}

QString LogModel::titleAt(int row) const {
    const Timeline& timeline = playhead_.timeline();
    const std::vector<int> picks = picksOf(stepAt(row));
    return Narrator(playhead_.state())
        .title(timeline[stepAt(row)], picks.empty() ? std::nullopt : std::optional(timeline[picks.front()].actor));
}

QVariant LogModel::cell(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Record& record = playhead_.timeline()[stepAt(index.row())];
    QString text = asSentence(titleAt(index.row())) + u' ' + Narrator(playhead_.state()).reasons(record);
    if (const auto* roll = std::get_if<Roll>(&record.step.action))
        text = fillIn(tr("Roll %1, %2 and %3: %4"), record.roll, roll->dice.first, roll->dice.second, text);
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

} // namespace tablemate::ui
