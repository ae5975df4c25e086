#pragma once

#include "engine/scorekeeper/input/headline.h"
#include "engine/scorekeeper/input/turn_input.h"
#include "engine/scorekeeper/show/step_script.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// One large sentence for who must do what, a second for what just happened, and the way to the agreed end.
class PromptPanel : public QWidget {
    Q_OBJECT

public:
    PromptPanel();

    /// A remark takes the story's place, and lights the panel up. A footnote stands beside the progress.
    void showHeadline(const threeman::Headline& headline, const threeman::Remark& remark, const QString& footnote);
    /// It covers the headline while it lasts, unless an urgent remark is showing.
    void showCheer(const threeman::Cheer& cheer, const QColor& colour);
    /// A small square button, in the top right corner.
    void setCorner(QWidget* button);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class CheerBanner;

    FitLabel* prompt_;
    FitLabel* story_;
    FitLabel* progress_;
    CheerBanner* cheer_;
    QWidget* corner_ = nullptr;
    std::optional<qreal> share_; ///< How much of the way to an agreed end has been played.
    threeman::Remark remark_;
};

/// A loudspeaker, crossed out while its action is checked.
class MuteButton : public PaintedButton {
    Q_OBJECT

public:
    explicit MuteButton(QAction* mute);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tablemate::ui
