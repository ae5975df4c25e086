#pragma once

#include "ui/common/widgets.h"

#include <functional>

namespace tablemate::ui {

/// A message across the top of a page that never blocks play.
class Banner : public Card {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Notice, Lasting };

    Banner(Kind kind, const char* name);

    void showMessage(const QString& message, const QString& actionText = {}, std::function<void()> action = {});
    QString message() const { return label_->text(); }

private:
    QLabel* label_;
    QPushButton* actionButton_;
    std::function<void()> action_;
};

} // namespace tablemate::ui
