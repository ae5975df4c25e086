#include "ui/threeman/table/prompt_panel.h"

#include "ui/common/painting.h"

namespace tablemate::ui {

PromptPanel::PromptPanel()
    : prompt_(new FitLabel("prompt", 0.76, QFont::Bold)), story_(new FitLabel("story", 0.56, QFont::Normal)),
      progress_(new FitLabel("progress", 0.78, QFont::Bold, kAlignRight)) {
    setTone(*progress_, Tone::Muted);
    progress_->hide();
    setLayout(column({{prompt_, 45}, {story_, 31}, {progress_, 16}}, 0));
    layout()->setContentsMargins(kGap, 0, kGap, 0);
    attention_.setSingleShot(true);
    attention_.setInterval(3000);
    connect(&attention_, &QTimer::timeout, this, [this] { showSecondLine(storyText_, Tone::Muted); });
}

void PromptPanel::setTexts(const QString& prompt, const QString& story) {
    attention_.stop();
    prompt_->setText(prompt);
    storyText_ = story;
    showSecondLine(story, Tone::Muted);
}

void PromptPanel::drawAttention(const QString& message) {
    attention_.start();
    showSecondLine(message, Tone::Accent);
}

void PromptPanel::showSecondLine(const QString& text, Tone tone) {
    story_->setText(text);
    setTone(*story_, tone);
    if (const QString spoken = text + u' ' + prompt_->text(); spoken != accessibleName()) {
        setAccessibleName(spoken);
        announce(*this);
    }
    update();
}

void PromptPanel::setProgress(const QString& text, qreal share) {
    progress_->setText(text);
    progress_->setVisible(!text.isEmpty());
    share_ = std::clamp(share, 0.0, 1.0);
    update();
}

void PromptPanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (attention_.isActive())
        drawPanel(painter, rect(), kRadius, colors().accentWash, colors().accentInk, 2);
    if (progress_->isHidden())
        return;
    QRectF line = progress_->geometry();
    takeRight(line, textWidth(progress_->text(), uiFont(line.height() * 0.78, QFont::Bold)) + kGap);
    QRectF bar = centredRect(line.center(), {line.width(), 4});
    drawPanel(painter, bar, 2, colors().line);
    drawPanel(painter, takeLeft(bar, bar.width() * share_), 2, colors().accent);
}

} // namespace tablemate::ui
