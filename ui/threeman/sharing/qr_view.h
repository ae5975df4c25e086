#pragma once

#include "ui/phone/network.h"
#include "ui/phone/sharing.h"
#include "ui/widgets/painted_widgets.h"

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

/// The watching code on the scoreboard. It takes no room unless sharing is on and the code is wanted there.
class CodeCard : public Card {
    Q_OBJECT

public:
    CodeCard(const phone::Sharing& sharing, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fitTo(const QWidget& window);

    const phone::Sharing& sharing_;
    QrView* code_;
};

} // namespace tablemate::ui
