#pragma once

#include "threeman/standings.h"
#include "ui/threeman/playhead.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace tablemate::ui {

class StandingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Name, Total, FirstCause };

    explicit StandingsModel(const Playhead& playhead) : playhead_(playhead) {}

    void refresh();
    const threeman::Standing& standingAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    /// Whether the last step changed this row's points.
    bool hasChanged(int row) const;
    const threeman::State& state() const { return playhead_.state(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;

    const Playhead& playhead_;
    std::vector<threeman::Standing> rows_;
    std::vector<threeman::Cause> causes_;
};

class StandingsView : public QTableView {
    Q_OBJECT

public:
    explicit StandingsView(const Playhead& playhead);

    /// Takes the height that its rows need, squeezing them to stay within `limit`.
    void fitHeight(int limit);

Q_SIGNALS:
    void playerChosen(threeman::PlayerId player);
    void menuRequested(threeman::PlayerId player, QPoint screenPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();

    StandingsModel model_;
    int heightLimit_ = 300;
};

} // namespace tablemate::ui
