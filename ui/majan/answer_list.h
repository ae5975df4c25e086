#pragma once

#include "majan/advice.h"
#include "ui/common/row_list.h"
#include "ui/majan/tiles/painting.h"

#include <QStringListModel>

namespace tablemate::ui {

/// Arrangements, or swaps and discards, drawn as tiles.
class AnswerList : public RowList {
    Q_OBJECT

public:
    explicit AnswerList(const char* name);

    /// `notes` replaces the shape's name beside each arrangement, if given.
    void showArrangements(majan::Hand hand, std::vector<majan::Arrangement> arrangements, QStringList notes = {});
    void showAdvice(std::vector<majan::Advice> advice);

    /// Puts the arrangement in `row` on the clipboard; -1 puts all of them, a line each.
    void copy(int row = -1);

Q_SIGNALS:
    /// The arrangement under the pointer, else the selected one, else nothing.
    void pointedAt(const std::optional<majan::Arrangement>& arrangement);
    void adviceChosen(const majan::Advice& advice);
    void copied(int count);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString shapeName(majan::Shape shape);
    static QString outlookText(const majan::Advice& advice);
    QString noteFor(int row) const;
    void setRows(const QStringList& spoken);
    void fitRows();
    void pointAt(int row);
    void choose(int row);
    void paintArrangement(QPainter& painter, QRectF area, int row) const;
    void paintAdvice(QPainter& painter, QRectF area, const majan::Advice& advice) const;

    QStringListModel model_;
    majan::Hand hand_;
    std::vector<majan::Arrangement> arrangements_;
    QStringList notes_;
    std::vector<majan::Advice> advice_;
};

} // namespace tablemate::ui
