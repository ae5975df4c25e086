#pragma once

#include <QTableView>

#include <functional>

namespace tablemate::ui {

/// The base of every list and table: frameless and read-only, with equal rows, so that it costs the same however many
/// there are. Ctrl+C copies the current row.
class TableList : public QTableView {
    Q_OBJECT

public:
    TableList(const QString& accessibleName, const char* name);

    using CellPainter = std::function<void(QPainter&, const QStyleOptionViewItem&, const QModelIndex&)>;
    /// Takes the place of the style's cells. The ring of the keyboard's cursor is added afterwards.
    void paintCellsWith(CellPainter paint);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void copyCurrentRow() const;
};

} // namespace tablemate::ui
