#include "ui/threeman/table/result_view.h"

#include <QMouseEvent>

namespace tablemate::ui {

ResultView::ResultView(const Show& show) : show_(show) {
    setObjectName("result"_L1);
    connect(&show, &Show::frameChanged, this, qOverload<>(&QWidget::update));
    const auto follow = [this] {
        if (show_.showsResult())
            setAccessibleName(fillIn(tr("Result: %1"), card_.emplace(show_.timeline()).spoken()));
    };
    connect(&show, &Show::progressed, this, follow);
    follow();
}

void ResultView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (card_)
        card_->paint(painter, rect(), show_.time());
}

void ResultView::mousePressEvent(QMouseEvent* event) {
    Q_EMIT clicked(card_ ? card_->playerAt(event->position()) : threeman::kNobody);
}

} // namespace tablemate::ui
