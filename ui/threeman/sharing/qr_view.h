#pragma once

#include "ui/phone/network.h"

#include <QWidget>

namespace tablemate::ui {

/// A QR code, as large as fits. It is black on white in both themes, since some cameras read nothing else.
class QrView : public QWidget {
    Q_OBJECT

public:
    QrView();

    void setCode(const phone::QrCode& code);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_; ///< A pixel for each square, with the margin.
};

} // namespace tablemate::ui
