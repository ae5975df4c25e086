#include "ui/threeman/sharing/code_card.h"

#include "ui/threeman/sharing/qr_view.h"

namespace tablemate::ui {

CodeCard::CodeCard(const phone::Sharing& sharing, QWidget& window) : sharing_(sharing), code_(new QrView) {
    setParent(&window);
    setObjectName("codeCard"_L1);
    auto* invitation = new FitLabel("invitation", 0.17, QFont::Bold);
    invitation->setText(tr("Follow on your phone"));
    setLayout(row({code_, {invitation, 1}}, kGap));
    layout()->setContentsMargins(6, 6, kGap, 6);
    connect(&sharing, &phone::Sharing::changed, this, &CodeCard::refresh);
    window.installEventFilter(this);
    fitTo(window);
    refresh();
}

void CodeCard::refresh() {
    const bool shows = sharing_.isOn() && sharing_.showsCodeOnScoreboard();
    if (shows)
        code_->setCode(sharing_.qrCode(phone::Access::Watch));
    setVisible(shows);
}

void CodeCard::fitTo(const QWidget& window) {
    const int side = std::max(96, window.height() * 22 / 100);
    code_->setFixedSize(side, side);
}

bool CodeCard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitTo(*static_cast<QWidget*>(watched));
    return false;
}

} // namespace tablemate::ui
