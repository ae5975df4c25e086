#include "ui/widgets/row_list.h"

#include "ui/style/painting.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tablemate::ui {

RowList::RowList(const QString& accessibleName, const char* name) : TableList(accessibleName, name) {
    paintCellsWith([this](QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        paintRow(painter, option.rect.adjusted(0, 1, 0, -2), index.row(),
                 option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver));
    });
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
    TableList::paintEvent(event);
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
        TableList::keyPressEvent(event);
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
