#pragma once

#include "ui/phone/sharing.h"
#include "ui/widgets/banner.h"

namespace tablemate::ui {

/// The ways into sharing: the command, its button, which says when sharing is on, and the offer after a restart.
class SharingControls : public QObject {
    Q_OBJECT

public:
    SharingControls(phone::Sharing& sharing, QAction& command, QWidget& page);

    /// Both are for the caller to lay out.
    Banner* banner() const { return banner_; }
    QWidget* button() const { return button_; }
    /// Behind another tab, the button shows only while sharing is on.
    void setInFront(bool inFront);

    /// Call it on opening, with the game that was resumed, if any.
    void offerToResume(const threeman::LiveGame* game);

private:
    enum class Dialog : std::uint8_t { Always, IfLinksChanged };

    void share(Dialog dialog);
    void refreshButton();

    phone::Sharing& sharing_;
    QWidget& page_;
    Banner* banner_;
    QPushButton* button_;
    bool inFront_ = true;
};

} // namespace tablemate::ui
