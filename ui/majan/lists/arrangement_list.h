#pragma once

#include "engine/majan/arrangement.h"
#include "engine/majan/position.h"
#include "ui/majan/lists/tile_list.h"

#include <optional>

namespace tablemate::ui {

/// A list of a hand's arrangements, drawn as tiles.
class ArrangementList : public TileList {
    Q_OBJECT

public:
    explicit ArrangementList(const char* name);

    /// `notes` replaces the shape's name beside each arrangement, if given.
    void showArrangements(const majan::Position& position, std::vector<majan::Arrangement> arrangements,
                          QStringList notes = {});

    /// Puts the arrangement in `row` on the clipboard; -1 puts all of them, a line each.
    void copy(int row = -1);

Q_SIGNALS:
    /// The arrangement under the pointer, else the selected one, else nothing.
    void pointedAt(const std::optional<majan::Arrangement>& arrangement, majan::TileKinds gone);
    void copied();

protected:
    void paintContent(QPainter& painter, QRectF area, std::size_t row) const override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString noteFor(const majan::Arrangement& arrangement) const;
    void pointAt(int row);

    majan::Position position_;
    std::vector<majan::Arrangement> arrangements_;
    QStringList notes_;
};

} // namespace tablemate::ui
