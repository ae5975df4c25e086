#pragma once

#include "ui/majan/tiles/tile_button.h"

namespace tablemate::ui {

class RovingFocus;

/// A title and a row of small tiles that have left the wall. It is hidden while it has none.
class TileStrip : public QWidget {
    Q_OBJECT

public:
    TileStrip(const QString& title, const char* name, const QString& clickHint);

    void setTiles(const std::vector<int>& tiles);
    QSize sizeHint() const override;

Q_SIGNALS:
    void tileClicked(int tile);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int lineCount() const;
    int tileHeight() const;
    void place();

    QLabel* title_;
    QList<TileButton*> buttons_;
    RovingFocus* roving_;
    int count_ = 0;
};

} // namespace tablemate::ui
