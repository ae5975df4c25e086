#pragma once

#include "ui/widgets/row_list.h"

#include <QStringListModel>

namespace tablemate::ui {

/// A list whose rows are drawn with tiles, and grow to fill it.
class TileList : public RowList {
    Q_OBJECT

protected:
    TileList(const QString& accessibleName, const char* name);

    /// What a screen reader gets for each row.
    void setRows(const QStringList& spoken);
    QFont rowFont(QFont::Weight weight = QFont::Normal) const;
    /// The middle of a row, as tall as tiles can be if it is to be `span` tile heights wide.
    static QRectF tileLine(const QRectF& area, qreal span);
    /// The part of a row that paintContent() is given.
    QRectF contentOf(const QModelIndex& index) const;
    /// A click on a row counts as rowChosen().
    void chooseByClick();

    /// The least and the greatest height of a row, at the list's present width.
    virtual std::pair<int, int> rowHeights() const;
    virtual void paintContent(QPainter& painter, QRectF area, std::size_t row) const = 0;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const final;
    void fitRows();

    QStringListModel model_;
};

} // namespace tablemate::ui
