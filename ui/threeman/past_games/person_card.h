#pragma once

#include "engine/scorekeeper/stats/tally.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// One person's form and records.
class PersonCard : public QWidget {
    Q_OBJECT

public:
    PersonCard();

    void showPerson(const threeman::PersonTally& tally, const threeman::People& people);

Q_SIGNALS:
    void mergeRequested();
    void separateRequested();
    void forgetRequested();

private:
    class FormChart;

    QLabel* addRecord(const QString& title, const char* name);

    FitLabel* name_;
    QLabel* spellings_;
    FormChart* form_;
    QGridLayout* records_;
    QLabel* winsInARow_;
    QLabel* spell_;
    QLabel* turn_;
    QLabel* worstRoll_;
    QLabel* doubles_;
    QPushButton* separate_;
};

} // namespace tablemate::ui
