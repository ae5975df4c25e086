#pragma once

#include "ui/phone/sharing.h"
#include "ui/widgets/banner.h"

namespace tablemate::ui {

/// The ways into sharing: the command, a button that shows while it is on, and the offer after a restart.
class SharingControls : public QObject {
    Q_OBJECT

public:
    SharingControls(phone::Sharing& sharing, QAction& command, QWidget& page);

    /// Both are for the caller to lay out, and take no room until they are needed.
    Banner* banner() const { return banner_; }
    QWidget* indicator() const { return indicator_; }

    /// Call it on opening, with the game that was resumed, if any.
    void offerToResume(const threeman::LiveGame* game);

private:
    enum class Dialog : std::uint8_t { Always, IfLinksChanged };

    void share(Dialog dialog);
    void refreshIndicator();

    phone::Sharing& sharing_;
    QWidget& page_;
    Banner* banner_;
    QPushButton* indicator_;
};

} // namespace tablemate::ui
