#include "ui/threeman/sharing/qr_view.h"

#include "engine/base/text.h"

#include <QPainter>

namespace tablemate::ui {

QrView::QrView() {
    setObjectName("qrCode"_L1);
    setAccessibleName(tr("QR code of the link"));
}

void QrView::setCode(const phone::QrCode& code) {
    constexpr int kMargin = 4; // As the standard asks.
    const int side = static_cast<int>(code.size()) + 2 * kMargin;
    picture_ = QImage(side, side, QImage::Format_RGB32);
    picture_.fill(Qt::white);
    for (std::size_t y = 0; y < code.size(); ++y)
        for (std::size_t x = 0; x < code.size(); ++x)
            if (code[y][x])
                picture_.setPixelColor(static_cast<int>(x) + kMargin, static_cast<int>(y) + kMargin, Qt::black);
    update();
}

void QrView::paintEvent(QPaintEvent*) {
    if (picture_.isNull())
        return;
    // Whole pixels for each square keep the edges sharp.
    const qreal ratio = devicePixelRatio();
    const int scale = std::max(1, static_cast<int>(std::min(width(), height()) * ratio) / picture_.width());
    QImage scaled = picture_.scaled(picture_.size() * scale);
    scaled.setDevicePixelRatio(ratio);
    const QSize room = size() - scaled.deviceIndependentSize().toSize();
    QPainter(this).drawImage(room.width() / 2, room.height() / 2, scaled);
}

} // namespace tablemate::ui
