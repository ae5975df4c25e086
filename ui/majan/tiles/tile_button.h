#pragma once

#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A tile that can be clicked, perhaps with a mark and a caption.
class TileButton : public PaintedButton {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Lit, Hinted, Right, Wrong };

    /// A captioned tile keeps a line of text beneath it.
    TileButton(int digit, bool captioned, QWidget* parent = nullptr);

    int tile() const { return digit_; }
    void setTile(int digit);
    void setLook(Mark mark, const QString& caption = {}, bool dimmed = false);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int digit_;
    bool captioned_;
    Mark mark_ = Mark::None;
    QString caption_;
    bool dimmed_ = false;
};

} // namespace tablemate::ui
