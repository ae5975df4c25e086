#pragma once

#include "ui/phone/sharing.h"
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

    void tell(const QString& note);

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

} // namespace tablemate::ui
