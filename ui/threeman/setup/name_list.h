#pragma once

#include "engine/threeman/actions.h"
#include "ui/widgets/controls.h"

namespace tablemate::ui {

/// A field for each seat, and one spare at the end that becomes a seat when it is typed in. A seat is moved by
/// dragging its disc, or by Alt with the up and down arrows.
class NameList : public QWidget {
    Q_OBJECT

public:
    NameList();

    /// The names as they were typed, blanks included.
    QStringList names() const;
    /// Fewer than two are filled up with blanks.
    void setNames(QStringList names);
    /// Sets the names as a step that can be undone.
    void change(const QStringList& names);
    bool canUndo() const { return !history_.isEmpty(); }
    void undo();
    /// Puts the name in the first blank seat.
    void seat(const QString& name);
    void focusFirstBlank();
    /// Shows the badge and colour that each seat would have.
    void showPeople(const std::vector<threeman::Person>& people);

Q_SIGNALS:
    void changed();
    /// Enter was pressed in the spare field.
    void finished();
    /// Some pasted names found no seat.
    void leftOut(const QStringList& names);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Handle;

    struct Line {
        QWidget* widget;
        Handle* handle;
        QLineEdit* field;
        QPushButton* button;
    };

    void addField();
    void spreadPasted(qsizetype index);
    void takeSpare();
    void moveSeat(qsizetype from, qsizetype to);
    bool handleKey(qsizetype index, const QKeyEvent& key);
    void dragTo(QPoint screenPosition);
    void relabel();

    QBoxLayout* rows_;
    QList<Line> lines_;
    QList<QStringList> history_;
    qsizetype seats_ = 0;
    qsizetype dragged_ = -1;
};

} // namespace tablemate::ui
