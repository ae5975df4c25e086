#include "ui/majan/play/tile_table.h"

#include "engine/formats/window_settings.h"
#include "ui/majan/play/river.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/tiles/rack.h"
#include "ui/majan/wording.h"

namespace tablemate::ui {

using namespace majan;

/// A name over one ring for each hand that the match needs. Those that are won are filled.
class TileTable::Score : public QWidget {
public:
    QString name;
    int wins = 0;
    int needed = 0;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const qreal unit = std::min(height() / 2.3, width() / 5.0);
        QRectF area = centredRect(QRectF(rect()).center(), {1.0 * width(), 2.2 * unit});
        drawFitted(painter, takeTop(area, 1.2 * unit), fillIn(u"%1  %2"_s, name, wins),
                   drawingFont(unit * 0.85, QFont::Bold), colors().onFelt);
        for (int hand = 0; hand < needed; ++hand)
            drawPanel(painter, inset(takeLeft(area, unit), unit * 0.12), unit * 0.38,
                      hand < wins ? colors().accent : Qt::transparent, hand < wins ? colors().accent : colors().onFelt,
                      1.2);
    }
};

/// The tiles that are still to be drawn, face down, and the places of those that have gone.
class TileTable::Wall : public QWidget {
public:
    int left = 0;
    int most = 1;

    QRectF placeOf(int tile) const {
        const qreal step = std::min(height() * 0.8 * kTileAspect, (width() * 0.76) / most);
        const qreal tall = std::min(height() * 0.8, 2 * step / kTileAspect);
        const qreal start = (width() * 0.78 - step * most) / 2;
        return {start + tile * step, (height() - tall) / 2, tall * kTileAspect - 1, tall};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRectF whole = placeOf(0).united(placeOf(most - 1));
        drawPanel(painter, inset(whole, -2), 6, QColor(0, 0, 0, 45));
        for (int tile = 0; tile < left; ++tile)
            drawTileBack(painter, placeOf(tile));
        drawFitted(painter, QRectF(QPointF(whole.right() + 10, 0), QPointF(width(), height())), accessibleName(),
                   uiFont(TextRole::Body), colors().onFelt);
    }
};

class TileTable::Caption : public QWidget {
public:
    QString text;
    TileKinds ringed;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QRectF area = rect();
        const QFont font = uiFont(TextRole::Body, QFont::Bold);
        const qreal words = ringed.empty() ? area.width() : std::min(textWidth(text, font) + 10, area.width() / 2);
        drawFitted(painter, takeLeft(area, words), text, font, colors().accent.lighter(115), kAlignLeft, 9);
        const qreal step =
            std::min({area.width() / std::max(1, ringed.size()), height() * kTileAspect, scaled(44) * kTileAspect});
        for (const int tile : ringed) {
            const QRectF ring = centredRect(takeLeft(area, step).center(), {step - 1, (step - 1) / kTileAspect});
            drawPanel(painter, ring, step / 5, colors().accent);
            drawTile(painter, inset(ring, 2.5), tile);
        }
    }
};

/// A sheet over the table, on which one tile moves.
class TileTable::Flight : public QWidget {
public:
    explicit Flight(TileTable* table) : QWidget(table), table_(*table) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    QRectF from;
    TileButton* to = nullptr;
    bool isFaceUp = true;

protected:
    void paintEvent(QPaintEvent*) override {
        if (to == nullptr)
            return;
        QPainter painter(this);
        const QRectF goal = table_.placeOf(*to);
        const qreal gone = table_.flying_.currentValue().toReal();
        const QRectF place(from.topLeft() + (goal.topLeft() - from.topLeft()) * gone,
                           from.size() + (goal.size() - from.size()) * gone);
        if (isFaceUp)
            drawTile(painter, place, to->tile());
        else
            drawTileBack(painter, place);
    }

private:
    const TileTable& table_;
};

TileTable::TileTable(const Settings& settings, QWidget* opposite)
    : Card(nullptr, 0, &Colors::felt), settings_(settings),
      player_{new Rack(settings, Qt::AlignHCenter), new River(tr("Your discards"), "river")}, wall_(new Wall),
      caption_(new Caption), draw_(makeButton({}, "draw")), call_(makeButton(tr("Call the win (V)"), "callWin")) {
    wall_->setObjectName("draws"_L1);
    caption_->setObjectName("tableCaption"_L1);
    QBoxLayout* own = row({{player_.river, 84}});
    QBoxLayout* lines =
        column({{wall_, 9}, {own, 17}, {row({{caption_, 1}, call_, draw_}), 10}, {player_.rack, 22}}, 4);
    if (opposite != nullptr) {
        lines->insertWidget(0, opposite, 34);
        draw_->hide();
    } else {
        computer_ = {new Rack(settings, Qt::AlignHCenter), new River(tr("The computer's discards"), "theirRiver"),
                     new Score};
        computer_.rack->setObjectName("theirRack"_L1);
        computer_.rack->setSlotShown(false);
        computer_.score->setObjectName("theirScore"_L1);
        player_.score = new Score;
        player_.score->setObjectName("ownScore"_L1);
        own->insertWidget(0, player_.score, 16);
        lines->insertWidget(0, computer_.rack, 19);
        lines->insertLayout(1, row({{computer_.score, 16}, {computer_.river, 84}}), 17);
    }
    setLayout(lines);
    lines->setContentsMargins(12, 6, 12, 5);
    for (QPushButton* button : {draw_, call_})
        ignoreSecondClicks(*button);

    flight_ = new Flight(this);
    flying_.setKeyValues({{0.0, 0.0}, {1.0, 1.0}});
    flying_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&flying_, &QVariantAnimation::valueChanged, flight_, qOverload<>(&QWidget::update));
    connect(&flying_, &QVariantAnimation::finished, this, [this] {
        land();
        Q_EMIT landed();
    });
}

void TileTable::showScore(Side side, const QString& name, int wins, int needed) {
    Score& score = *seat(side).score;
    score.name = name;
    score.wins = wins;
    score.needed = needed;
    score.setAccessibleName(fillIn(tr("%1: %2 of %3 hands"), name, wins, needed));
    score.update();
}

void TileTable::showWall(int drawsLeft, int mostDraws, const QString& text) {
    wall_->left = drawsLeft;
    wall_->most = mostDraws;
    wall_->setAccessibleName(text);
    wall_->update();
}

void TileTable::showCaption(const QString& text, TileKinds ringed) {
    caption_->text = text;
    caption_->ringed = ringed;
    caption_->setAccessibleName((text + u' ' + tileNames(ringed)).trimmed());
    caption_->update();
}

QRectF TileTable::wallEnd() const {
    return wall_->placeOf(wall_->left - 1).translated(wall_->pos());
}

QRectF TileTable::placeOf(const QWidget& tile) const {
    return inset(QRectF(tile.mapTo(this, QPoint()), tile.size()), 2);
}

void TileTable::fly(const QRectF& from, TileButton& to, bool isFaceUp) {
    land();
    const int time = animationTime(settings_, 330);
    if (time == 0 || !isVisible())
        return;
    flight_->from = from;
    flight_->to = &to;
    flight_->isFaceUp = isFaceUp;
    to.setAway(true);
    flying_.setDuration(time);
    flying_.start();
}

void TileTable::land() {
    const QSignalBlocker quiet(flying_);
    flying_.stop();
    if (TileButton* button = std::exchange(flight_->to, nullptr))
        button->setAway(false);
    flight_->update();
}

void TileTable::resizeEvent(QResizeEvent*) {
    flight_->setGeometry(rect());
}

} // namespace tablemate::ui
