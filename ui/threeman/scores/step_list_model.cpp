#include "ui/threeman/scores/step_list_model.h"

#include <QTableView>

#include <algorithm>

namespace tablemate::ui {

void StepListModel::refresh(QTableView& view) {
    constexpr std::size_t kFirstRows = 100;
    const int top = view.rowAt(0) > 0 ? stepAt(view.rowAt(0)) : -1;
    const int current = view.hasFocus() && view.currentIndex().isValid() ? stepAt(view.currentIndex().row()) : -1;
    beginResetModel();
    forget();
    unlisted_ = playhead_.position();
    steps_ = listMore(top < 0 ? kFirstRows : SIZE_MAX);
    endResetModel();
    if (current >= 0)
        view.selectionModel()->setCurrentIndex(index(rowOf(current), 0), QItemSelectionModel::NoUpdate);
    if (top < 0) {
        view.scrollToTop();
        return;
    }
    view.doItemsLayout();
    view.scrollTo(index(rowOf(top), std::max(0, view.columnAt(0))), QAbstractItemView::PositionAtTop);
}

std::vector<int> StepListModel::listMore(std::size_t most) {
    std::vector<int> more;
    while (unlisted_ > 0 && more.size() < most)
        if (hasRow(--unlisted_))
            more.push_back(unlisted_);
    return more;
}

int StepListModel::rowOf(int step) const {
    return static_cast<int>(std::ranges::lower_bound(steps_, step, std::greater()) - steps_.begin());
}

bool StepListModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && unlisted_ > 0;
}

void StepListModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    const std::vector<int> more = listMore(SIZE_MAX);
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    steps_.insert(steps_.end(), more.begin(), more.end());
    endInsertRows();
}

} // namespace tablemate::ui
