#pragma once

#include "engine/threeman/standings.h"
#include "ui/threeman/playhead.h"
#include "ui/threeman/scores/points_query.h"
#include "ui/widgets/table_list.h"

#include <functional>

namespace tablemate::ui {

/// Rank, name and total, then a column for each rule of the dice, and one for all else.
class StandingsModel : public TableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Name, Total, FirstCause };

    explicit StandingsModel(const Playhead& playhead) : playhead_(playhead) {}

    /// Call this after the playhead has moved, and then arrange().
    void load(bool byOneStep);
    /// Folds the rules that matter least into "Other", until the titles `fit`.
    void arrange(const std::function<bool(const QStringList& titles)>& fit);
    /// Leaves out points that are still on their way to a seat.
    void hideUntilLanded(const threeman::Events& events);

    const threeman::State& state() const { return state_; }
    const threeman::Standing& standingAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    /// Says whether the last step has changed this row's points.
    bool hasChanged(int row) const;
    PointsQuery queryAt(const QModelIndex& cell) const;
    QStringList causeTitles() const;

protected:
    std::size_t rows() const override { return rows_.size(); }
    std::size_t columns() const override { return FirstCause + columns_.size(); }
    QVariant cell(const QModelIndex& index, int role) const override;
    QVariant heading(int section, int role) const override;

private:
    struct CauseColumn {
        QString title;
        std::vector<std::string> rules;
    };

    bool addToCauses(const threeman::Events& events);
    void foldInto(std::size_t ownColumns);
    QString text(const QModelIndex& cell) const;

    const Playhead& playhead_;
    threeman::State state_;
    threeman::Events notLanded_;
    std::vector<threeman::Standing> rows_;
    std::vector<threeman::Cause> causes_;
    std::vector<CauseColumn> columns_;
};

} // namespace tablemate::ui
