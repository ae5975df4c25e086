#pragma once

#include "ui/common/widgets.h"

#include <QTimer>

namespace tablemate::ui {

/// One large sentence for who must do what, a second for what just happened, and the way to the agreed end.
class PromptPanel : public QWidget {
    Q_OBJECT

public:
    PromptPanel();

    void setTexts(const QString& prompt, const QString& story);
    /// Lights the panel up and shows `message` for a moment in place of the story.
    void drawAttention(const QString& message);
    void setProgress(const QString& text, qreal share);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showSecondLine(const QString& text, Tone tone);

    FitLabel* prompt_;
    FitLabel* story_;
    FitLabel* progress_;
    QString storyText_;
    qreal share_ = 0;
    QTimer attention_;
};

} // namespace tablemate::ui
