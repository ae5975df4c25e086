#pragma once

#include "ui/widgets/painted_widgets.h"

#include <functional>

namespace tablemate::ui {

/// A message across the top of a page that never blocks play.
class Banner : public Card {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Notice, Lasting };

    struct Choice {
        QString text;
        std::function<void()> act;
    };

    Banner(Kind kind, const char* name);

    /// A notice goes when one of its choices is made. It gets a Dismiss button, unless a choice does nothing else.
    void showMessage(const QString& message, const std::vector<Choice>& choices = {});

Q_SIGNALS:
    void dismissed();

private:
    Kind kind_;
    QLabel* label_;
    QBoxLayout* buttons_;
};

} // namespace tablemate::ui
