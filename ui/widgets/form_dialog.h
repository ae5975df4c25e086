#pragma once

#include "ui/widgets/painted_widgets.h"
#include "ui/widgets/scrolling.h"

#include <QDialog>

#include <functional>

class QFormLayout;

namespace tablemate::ui {

/// A few labelled fields with a confirming button. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& confirmText);

    void addRow(const QString& label, QWidget* field);
    void addRow(QLabel* label, QWidget* field);
    void addRow(QWidget* widget);
    void addRow(QLayout* layout);
    QPushButton& confirmButton() { return *confirm_; }

    /// Opens the dialog. If `apply` throws InputError, the dialog stays open and shows the message.
    void openWith(std::function<void()> apply);
    void accept() override;

    void showError(const QString& message);

protected:
    /// `size` is before scaling. The dialog is larger if its content needs that, and smaller if the screen is.
    void setWantedSize(QSize size) { wanted_ = size; }

private:
    QFormLayout* form_;
    ScrollWhenNeeded* body_;
    QSize wanted_{440, 0};
    QLabel* error_;
    QPushButton* confirm_;
    std::function<void()> apply_;
};

/// Shows `content` in a window of its own with a Close button. `wanted` is as for fitDialog().
QDialog* showSheet(QWidget* parent, const QString& title, QWidget* content, QSize wanted = {});

/// Wraps `content` so that it scrolls when it is too tall.
QScrollArea* scrolling(QWidget* content, const QString& accessibleName);

} // namespace tablemate::ui
