#pragma once

#include "play/past_games.h"
#include "ui/common/widgets.h"

#include <QFutureWatcher>
#include <QStandardItemModel>

namespace tablemate::ui {

class PastGamesPage : public QWidget {
    Q_OBJECT

public:
    explicit PastGamesPage(QString folder);

    void reload();

Q_SIGNALS:
    void reopenRequested(const QString& path);
    void replayRequested(const QString& path);
    void trashRequested(const QString& path);
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showGames();
    QString selectedPath() const;

    QString folder_;
    QFutureWatcher<std::vector<threeman::PastGame>> reading_;
    QStandardItemModel games_;
    QStandardItemModel players_;
    QTableView* gamesView_;
    QLabel* status_;
    QWidget* actions_;
};

} // namespace tablemate::ui
