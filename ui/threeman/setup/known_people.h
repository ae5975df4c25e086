#pragma once

#include "engine/scorekeeper/people/regulars.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A button for each of the latest people, which shows whether they are seated. The others are in a menu.
class KnownPeople : public QWidget {
    Q_OBJECT

public:
    explicit KnownPeople(threeman::Regulars& regulars);

    void showSeated(const QStringList& names);

Q_SIGNALS:
    void toggled(const QString& name);

private:
    void rebuild();
    QPushButton* makePersonButton(const threeman::KnownPerson& person);

    threeman::Regulars& regulars_;
    FitLabel* caption_;
    QGridLayout* grid_;
    QList<QPushButton*> buttons_;
    QStringList seated_;
};

} // namespace tablemate::ui
