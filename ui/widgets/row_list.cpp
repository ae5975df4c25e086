#include "ui/widgets/row_list.h"

#include "ui/style/painting.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace tablemate::ui {

class RowList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RowList* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->fillRect(option.rect, colors().card);
        const QRectF rect = option.rect.adjusted(0, 1, 0, -2);
        list_->paintRow(*painter, rect, index.row(),
                        option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver));
        if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange))
            drawFocusRing(*painter, rect, 7);
    }

private:
    RowList* list_;
};

RowList::RowList(const QString& accessibleName, const char* name) {
    styleAsList(*this, accessibleName, name);
    setItemDelegate(new Delegate(this));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    setMouseTracking(true);
}

void RowList::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void RowList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    drawFitted(painter, inset(viewport()->rect(), 20), placeholder_, uiFont(TextRole::Emphasis), colors().muted,
               Qt::AlignCenter);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        drawFocusRing(painter, viewport()->rect(), 7);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!currentIndex().isValid() || (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space))
        QTableView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        Q_EMIT rowChosen(currentIndex().row());
}

void RowList::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    if (index.isValid())
        Q_EMIT menuRequested(index.row(),
                             byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).center()));
}

} // namespace tablemate::ui
