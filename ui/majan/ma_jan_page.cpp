#include "ui/majan/ma_jan_page.h"

#include <QAbstractButton>
#include <QAbstractItemView>

namespace tablemate::ui {

MaJanPage::MaJanPage(const QString& name) {
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(name);
}

bool MaJanPage::focusIsOnControl() const {
    QWidget* focused = window()->focusWidget();
    const auto* list = qobject_cast<QAbstractItemView*>(focused);
    const bool cameByKeys = window()->testAttribute(Qt::WA_KeyboardFocusChange);
    return qobject_cast<QAbstractButton*>(focused) != nullptr ||
           (list != nullptr && cameByKeys && list->currentIndex().isValid());
}

} // namespace tablemate::ui
