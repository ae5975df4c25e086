#pragma once

#include "ui/phone/sharing.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

class QrView;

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
