#include "ui/threeman/scores/score_sheet.h"

#include "threeman/standings.h"
#include "ui/common/widgets.h"

#include <QHeaderView>

namespace tablemate::ui {

using namespace threeman;

namespace {

class SheetModel : public QAbstractTableModel {
public:
    static constexpr int kFirstPlayer = 2;

    SheetModel(const Playhead& playhead, QObject* parent) : QAbstractTableModel(parent), playhead_(playhead) {
        refresh();
    }

    void refresh() {
        beginResetModel();
        players_ = everyone(playhead_.state());
        rolls_ = playhead_.state().rolls;
        states_.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rolls_; }
    int columnCount(const QModelIndex&) const override { return kFirstPlayer + static_cast<int>(players_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        const int roll = rolls_ - index.row();
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (role == Qt::DisplayRole)
            return text(roll, index.column());
        if (role != Qt::FontRole && role != Qt::ForegroundRole && role != Qt::BackgroundRole)
            return {};
        const bool changed =
            index.column() >= kFirstPlayer && text(roll, index.column()) != text(roll - 1, index.column());
        if (role == Qt::ForegroundRole)
            return changed ? colors().text : colors().muted;
        if (!changed)
            return {};
        QFont bold;
        bold.setBold(true);
        return role == Qt::FontRole ? QVariant(bold) : QVariant(colors().changedWash);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        if (section < kFirstPlayer)
            return section == 0 ? ScoreSheet::tr("Roll") : ScoreSheet::tr("Dice");
        const QString name = toText(playhead_.state().player(playerAt(section)).name);
        return role == Qt::ToolTipRole ? plainToolTip(name) : name;
    }

private:
    PlayerId playerAt(int column) const { return players_.at(static_cast<std::size_t>(column - kFirstPlayer)); }

    QString text(int roll, int column) const {
        const Timeline& timeline = playhead_.timeline();
        if (column == 0)
            return toText(roll);
        if (column == 1) {
            const Dice dice = std::get<Roll>(timeline[timeline.indexOfRoll(roll)].step.action).dice;
            return fillIn(u"%1·%2"_s, dice.first, dice.second);
        }
        constexpr int kMostKept = 200;
        if (states_.size() > kMostKept)
            states_.clear();
        if (!states_.contains(roll))
            states_.insert(roll, stateAfterRoll(timeline, roll, playhead_.position()));
        const State& state = states_[roll];
        return playerAt(column) < state.playerCount() ? toText(state.player(playerAt(column)).points) : QString();
    }

    const Playhead& playhead_;
    std::vector<PlayerId> players_;
    int rolls_ = 0;
    mutable QHash<int, State> states_; ///< Of the rows in sight, since each cell asks several times.
};

} // namespace

ScoreSheet::ScoreSheet(const Playhead& playhead) {
    styleAsList(*this, tr("Score sheet"), "scoreSheet");
    setSelectionMode(NoSelection);
    auto* model = new SheetModel(playhead, this);
    setModel(model);
    connect(&playhead, &Playhead::moved, this, [this, model] {
        model->refresh();
        fitColumns();
    });
}

void ScoreSheet::resizeEvent(QResizeEvent* event) {
    const qreal scale = windowScale(*this);
    setFont(uiFont(14 * scale));
    verticalHeader()->setDefaultSectionSize(qRound(26 * scale));
    QTableView::resizeEvent(event);
    fitColumns();
}

void ScoreSheet::fitColumns() {
    const int width = std::max(qRound(44 * windowScale(*this)), viewport()->width() / model()->columnCount());
    horizontalHeader()->setDefaultSectionSize(width);
}

} // namespace tablemate::ui
