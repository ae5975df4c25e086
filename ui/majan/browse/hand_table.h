#pragma once

#include "engine/majan/hand.h"
#include "engine/majan/search.h"
#include "ui/widgets/table_list.h"

namespace tablemate::ui {

/// The hands that a search found, drawn as tiles. Its columns are in the order of majan::Query::Order.
class HandTable : public TableList {
    Q_OBJECT

public:
    HandTable();

    void showMatches(std::vector<majan::Listing> matches);

Q_SIGNALS:
    void handChosen(const tablemate::majan::Hand& hand);

protected:
    /// The left and right arrows step through the orders, as the headings do for a mouse.
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    void paintCell(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    Model* model_;
};

} // namespace tablemate::ui
