#pragma once

#include "engine/scorekeeper/people/regulars.h"
#include "engine/scorekeeper/stats/tally.h"

#include <QStandardItemModel>
#include <QWidget>

class QLabel;

namespace tablemate::ui {

class Notices;
class PersonCard;
class TableList;

/// A table of people over a period, beside the page of the chosen one.
class PeopleView : public QWidget {
    Q_OBJECT

public:
    PeopleView(threeman::Regulars& regulars, const threeman::PastGames& allGames, Notices& notices);

    void showGames(threeman::GameSpan games);

private:
    void showChosen();
    void askToMerge();
    /// Makes the change, and shows a notice that can undo it.
    void change(const QString& notice, const std::function<void(threeman::People&)>& edit);

    threeman::Regulars& regulars_;
    const threeman::PastGames& allGames_;
    Notices& notices_;
    std::vector<threeman::PersonTally> tallies_;
    QString chosen_;
    QStandardItemModel model_;
    TableList* table_;
    QLabel* empty_;
    PersonCard* card_;
};

} // namespace tablemate::ui
