#pragma once

#include "ui/threeman/playhead.h"
#include "ui/widgets/table_list.h"

class QTableView;

namespace tablemate::ui {

/// A row for some of the steps up to the playhead, newest first. The older ones are listed only when they are scrolled
/// to, so that a new roll costs the same in any game.
class StepListModel : public TableModel {
    Q_OBJECT

public:
    explicit StepListModel(const Playhead& playhead) : playhead_(playhead) {}

    /// A view that is scrolled back keeps its place.
    void refresh(QTableView& view);
    int stepAt(int row) const { return steps_.at(static_cast<std::size_t>(row)); }

    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

protected:
    std::size_t rows() const override { return steps_.size(); }
    virtual bool hasRow(int step) const = 0;
    /// Drops anything that was cached. It is called before the rows are listed again.
    virtual void forget() = 0;

    const Playhead& playhead_;

private:
    std::vector<int> listMore(std::size_t most);
    int rowOf(int step) const;

    std::vector<int> steps_;
    int unlisted_ = 0; ///< The steps before this have not been looked at.
};

} // namespace tablemate::ui
