#include "ui/common/banner.h"

namespace tablemate::ui {

Banner::Banner(Kind kind, const char* name)
    : Card(nullptr, 0, kind == Kind::Lasting ? &Colors::changedWash : &Colors::accentWash),
      label_(makeParagraph({}, Tone::Normal)), actionButton_(makeButton({}, "bannerAction")) {
    setObjectName(QLatin1StringView(name));
    label_->setMinimumWidth(1);
    QBoxLayout* layout = row({{label_, 1}, actionButton_});
    if (kind == Kind::Notice)
        layout->addWidget(makeButton(tr("Dismiss"), "dismiss", this, &QWidget::hide));
    layout->setContentsMargins(kGap, 5, 5, 5);
    setLayout(layout);
    connect(actionButton_, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = action_; // The action may show another message.
        action();
    });
    hide();
}

void Banner::showMessage(const QString& message, const QString& actionText, std::function<void()> action) {
    const bool isNews = isHidden() || message != label_->text();
    label_->setText(message);
    action_ = std::move(action);
    actionButton_->setText(actionText);
    actionButton_->setVisible(action_ != nullptr);
    setAccessibleName(message);
    show();
    if (isNews)
        announce(*this);
}

} // namespace tablemate::ui
