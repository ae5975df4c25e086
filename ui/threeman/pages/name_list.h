#pragma once

#include "ui/common/widgets.h"

namespace tablemate::ui {

/// A field for each seat, and one spare at the end that becomes a seat when it is typed in.
class NameList : public QWidget {
    Q_OBJECT

public:
    NameList();

    /// As typed, blanks included.
    QStringList names() const;
    /// Puts the name in the first blank seat.
    void seat(const QString& name);
    void focusFirstBlank();

Q_SIGNALS:
    void changed();
    /// Enter in the spare field.
    void finished();

private:
    void addField();
    void takeSpare();
    void removeSeat(qsizetype index);
    void relabel();

    struct Line {
        QWidget* widget;
        QLabel* number;
        QLineEdit* field;
        QPushButton* button;
    };

    QBoxLayout* rows_;
    QList<Line> lines_;
    qsizetype seats_ = 0;
};

} // namespace tablemate::ui
