#include "ui/threeman/table/prompt_panel.h"

#include "ui/style/painting.h"

namespace tablemate::ui {

using namespace threeman;

namespace {

constexpr int kCornerSize = 34;

} // namespace

PromptPanel::PromptPanel()
    : prompt_(new FitLabel("prompt", 0.76, QFont::Bold)), story_(new FitLabel("story", 0.56, QFont::Normal)),
      progress_(new FitLabel("progress", 0.78, QFont::Bold, kAlignRight)) {
    setTone(*progress_, Tone::Muted);
    progress_->hide();
    setLayout(column({{prompt_, 45}, {story_, 31}, {progress_, 16}}, 0));
    layout()->setContentsMargins(kGap, 0, kGap, 0);
}

void PromptPanel::setCorner(QWidget* button) {
    corner_ = button;
    button->setParent(this);
    layout()->setContentsMargins(kCornerSize + 4, 0, kCornerSize + 4, 0);
}

void PromptPanel::resizeEvent(QResizeEvent*) {
    if (corner_ != nullptr)
        corner_->setGeometry(width() - kCornerSize - 2, 2, kCornerSize, kCornerSize);
}

void PromptPanel::showHeadline(const Headline& headline, const Remark& remark) {
    remark_ = remark;
    if (headline.prompt != prompt_->text())
        announce(*this, headline.prompt);
    prompt_->setText(headline.prompt);
    setTone(*prompt_, headline.isNearEnd ? Tone::Accent : Tone::Normal);
    story_->setText(remark.text.isEmpty() ? headline.story : remark.text);
    setTone(*story_, remark.text.isEmpty() ? Tone::Muted : Tone::Normal);
    progress_->setText(headline.progress);
    progress_->setVisible(!headline.progress.isEmpty());
    share_ = headline.share;
    setAccessibleName(story_->text() + u' ' + prompt_->text());
    update();
}

void PromptPanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!remark_.text.isEmpty() && remark_.kind == Remark::Kind::Refused)
        drawPanel(painter, rect(), kRadius, colors().changedWash, colors().danger, 3);
    else if (!remark_.text.isEmpty())
        drawPanel(painter, rect(), kRadius, colors().accentWash, colors().accentInk,
                  remark_.kind >= Remark::Kind::LoneDie ? 3 : 1);
    if (progress_->isHidden())
        return;
    QRectF line = progress_->geometry();
    takeRight(line, textWidth(progress_->text(), progress_->largestFont()) + kGap);
    QRectF bar = centredRect(line.center(), {line.width(), 4});
    drawPanel(painter, bar, 2, colors().line);
    drawPanel(painter, takeLeft(bar, bar.width() * share_), 2, colors().accent);
}

} // namespace tablemate::ui
