#pragma once

#include "majan/arrangement.h"
#include "ui/common/painting.h"
#include "ui/common/widgets.h"

namespace tablemate::ui {

inline constexpr qreal kTileAspect = 0.74; ///< Width over height.

void drawTile(QPainter& painter, const QRectF& rect, int digit);

/// The dashed place of a tile that is still to come.
void drawSlot(QPainter& painter, const QRectF& rect, const QString& text, const QColor& ink);

/// These draw from the left of `area` at its full height, and cut what they used off it.
void drawTiles(QPainter& painter, QRectF& area, const std::vector<int>& tiles);
void drawArrangement(QPainter& painter, QRectF& area, const majan::Arrangement& arrangement, majan::Hand hand);

/// The width of an arrangement of a hand of this size, in tile heights.
qreal arrangementWidth(int handSize, bool sevenPairs);

class TileButton : public PaintedButton {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Lit, Hinted, Right, Wrong };

    /// A captioned tile keeps a line of text beneath it.
    TileButton(int digit, bool captioned, QWidget* parent = nullptr);

    int digit() const { return digit_; }
    void setDigit(int digit);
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

/// The ten digits as captioned tiles.
class TilePad : public QWidget {
    Q_OBJECT

public:
    explicit TilePad(const char* name);

    TileButton& tile(int digit) const { return *tiles_.at(static_cast<std::size_t>(digit)); }

Q_SIGNALS:
    void clicked(int digit);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::array<TileButton*, majan::kDigits> tiles_{};
};

} // namespace tablemate::ui
