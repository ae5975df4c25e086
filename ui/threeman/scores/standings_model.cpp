#include "ui/threeman/scores/standings_model.h"

#include "engine/scorekeeper/wording/narration.h"
#include "engine/scorekeeper/wording/rule_text.h"
#include "ui/style/painting.h"
#include "ui/widgets/controls.h"

namespace tablemate::ui {

using namespace threeman;

namespace {

Points weightOf(const Cause& cause) {
    Points weight = 0;
    for (const Points points : cause.points)
        weight += std::abs(points);
    return weight;
}

} // namespace

void StandingsModel::load(bool byOneStep) {
    beginResetModel();
    if (!byOneStep || !addToCauses(playhead_.lastStep()->events))
        causes_ = causes(playhead_.timeline(), playhead_.position());
    std::erase_if(causes_, [](const Cause& cause) { return weightOf(cause) == 0; });
    columns_.clear();
    notLanded_.clear();
    state_ = playhead_.state();
    rows_ = standings(state_);
    endResetModel();
}

/// Saves going through the whole game. Returns false if a new rule or player makes that necessary.
bool StandingsModel::addToCauses(const Events& events) {
    for (const Event& event : events) {
        if (!event.changesPoints())
            continue;
        const auto cause = std::ranges::find(causes_, event.rule ? event.rule->name : std::string(), &Cause::rule);
        if (cause == causes_.end() || event.player >= std::ssize(cause->points))
            return false;
        cause->points[static_cast<std::size_t>(event.player)] += event.points;
    }
    return playhead_.state().playerCount() == state_.playerCount();
}

void StandingsModel::arrange(const std::function<bool(const QStringList&)>& fit) {
    beginResetModel();
    std::size_t own = causes_.size();
    foldInto(own);
    while (own > 0 && !fit(causeTitles()))
        foldInto(--own);
    if (!fit(causeTitles()))
        columns_.clear();
    endResetModel();
}

void StandingsModel::foldInto(std::size_t ownColumns) {
    std::vector<Cause> heaviest = causes_;
    std::erase_if(heaviest, [](const Cause& cause) { return cause.rule.empty(); });
    std::ranges::stable_sort(heaviest, std::greater(), weightOf);
    heaviest.resize(std::min(heaviest.size(), ownColumns));
    columns_.clear();
    CauseColumn other{tr("Other")};
    for (const Cause& cause : causes_) {
        if (std::ranges::find(heaviest, cause.rule, &Cause::rule) != heaviest.end())
            columns_.push_back({RuleText::name(cause.rule), {cause.rule}});
        else
            other.rules.push_back(cause.rule);
    }
    if (!other.rules.empty())
        columns_.push_back(other);
}

void StandingsModel::hideUntilLanded(const Events& events) {
    notLanded_ = events;
    state_ = playhead_.state();
    for (const Event& event : events)
        state_.player(event.player).points -= event.points;
    rows_ = standings(state_);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

bool StandingsModel::hasChanged(int row) const {
    const PointsQuery all{standingAt(row).player};
    return playhead_.lastStep() != nullptr && all.pointsIn(playhead_.lastStep()->events) != all.pointsIn(notLanded_);
}

PointsQuery StandingsModel::queryAt(const QModelIndex& cell) const {
    if (cell.column() < FirstCause)
        return {standingAt(cell.row()).player};
    const CauseColumn& column = columns_.at(static_cast<std::size_t>(cell.column() - FirstCause));
    return {standingAt(cell.row()).player, column.rules, column.title};
}

QStringList StandingsModel::causeTitles() const {
    QStringList titles;
    for (const CauseColumn& column : columns_)
        titles << column.title;
    return titles;
}

QString StandingsModel::text(const QModelIndex& cell) const {
    const auto [id, rank, pending] = standingAt(cell.row());
    const Player& player = state_.player(id);
    switch (cell.column()) {
    case Rank: return rank > 0 ? toText(rank) : u"–"_s;
    case Name:
        return player.presence == Presence::Playing
                   ? toText(player.name)
                   : fillIn(player.presence == Presence::Left ? tr("%1 (left)") : tr("%1 (away)"), player.name);
    case Total: return toText(player.points) + (pending == 0 ? QString() : u' ' + Narrator::signedPoints(pending));
    default: break;
    }
    const PointsQuery query = queryAt(cell);
    Points points = -query.pointsIn(notLanded_);
    for (const Cause& cause : causes_)
        if (std::ranges::find(query.rules, cause.rule) != query.rules.end())
            points += cause.points.at(static_cast<std::size_t>(id));
    return toText(points);
}

QVariant StandingsModel::cell(const QModelIndex& index, int role) const {
    if (role != Qt::ToolTipRole)
        return role == Qt::DisplayRole ? text(index) : QVariant();
    const Standing& standing = standingAt(index.row());
    const std::string& name = state_.player(standing.player).name;
    return plainToolTip(standing.pending != 0 && index.column() < FirstCause
                            ? fillIn(tr("%1 is ranked with the %2 pending for the rolls missed"), name,
                                     Narrator::signedPoints(standing.pending))
                            : fillIn(tr("%1: click for the reason for each point"), name));
}

QVariant StandingsModel::heading(int section, int role) const {
    if (role == Qt::TextAlignmentRole)
        return (section == Rank ? Qt::AlignCenter : (section == Name ? kAlignLeft : kAlignRight)).toInt();
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (section < FirstCause)
        return QStringList{tr("#"), tr("Player"), tr("Points")}.value(section);
    const CauseColumn& column = columns_.at(static_cast<std::size_t>(section - FirstCause));
    QStringList names;
    for (const std::string& rule : column.rules)
        names << (rule.empty() ? tr("By hand, or for absence") : RuleText::name(rule));
    return role == Qt::ToolTipRole ? plainToolTip(names.join(u"; "_s)) : column.title;
}

} // namespace tablemate::ui
