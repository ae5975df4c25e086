#pragma once

#include "ui/phone/sharing.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/painted_widgets.h"

#include <QDialog>

class QStackedWidget;

namespace tablemate::ui {

class QrView;

/// The codes and links of sharing that is on. It deletes itself when closed, and sharing goes on.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(QWidget* parent, phone::Sharing& sharing);

    void showMessage(const QString& note);

private:
    QWidget* makeLinkPage();
    QWidget* makeHelpPage();
    phone::Access access() const;
    void listAddresses();
    void chooseAddress(int index);
    void refresh();

    phone::Sharing& sharing_;
    QTabBar* tabs_;
    QrView* code_;
    QLabel* purpose_;
    QLineEdit* link_;
    QLabel* count_;
    QLabel* note_;
    QComboBox* addresses_;
    QLabel* firewall_;
    QStackedWidget* pages_;
};

/// The ways into sharing: the command, its button, which says when sharing is on, and the offer after a restart.
class SharingControls : public QObject {
    Q_OBJECT

public:
    SharingControls(phone::Sharing& sharing, QAction& command, QWidget& page);

    /// The caller lays out the button and the banner.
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
