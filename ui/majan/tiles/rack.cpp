#include "ui/majan/tiles/rack.h"

#include "engine/formats/window_settings.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"
#include "ui/widgets/roving_focus.h"

#include <cmath>
#include <numbers>

namespace tablemate::ui {

using namespace majan;

namespace {

constexpr qreal kSpareRoom = 1.3; // In tile widths, shared among the gaps between groups.

qreal progressOf(const QVariantAnimation& animation) {
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toReal() : 1;
}

void restart(QVariantAnimation& animation, int time) {
    animation.stop();
    animation.setDuration(time);
    if (time > 0)
        animation.start();
}

} // namespace

class Rack::Slot : public PaintedButton {
public:
    explicit Slot(Rack* rack) : PaintedButton(rack) {
        setObjectName("drawTile"_L1);
        setAccessibleName(Rack::tr("Draw a tile"));
    }

    void setTiles(TileKinds tiles) {
        tiles_ = tiles;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRectF place = inset(rect(), 3);
        if (isEnabled())
            drawPanel(painter, place, width() * 0.13, QColor(255, 255, 255, underMouse() ? 60 : 24));
        drawSlot(painter, place, tiles_, colors().accent.lighter(115));
        if (hasFocus())
            drawPanel(painter, rect(), width() * 0.15, Qt::transparent, colors().onFelt, 2.5);
    }

private:
    TileKinds tiles_;
};

Rack::Rack(const Settings& settings, Qt::AlignmentFlag alignment) : settings_(settings), alignment_(alignment) {
    setObjectName("rack"_L1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QList<QWidget*> buttons;
    for (int index = 0; index < kMaxTiles; ++index) {
        auto* button = new TileButton(0, false, this);
        connect(button, &TileButton::clicked, this, [this, button] { Q_EMIT tileClicked(button->tile()); });
        pieces_.push_back({button});
        buttons << button;
    }
    slot_ = new Slot(this);
    connect(slot_, &Slot::clicked, this, &Rack::slotClicked);
    roving_ = new RovingFocus(this, buttons << slot_, slot_);
    slide_.setEasingCurve(QEasingCurve::OutCubic);
    for (QVariantAnimation* animation : {&slide_, &cheer_}) {
        animation->setKeyValues({{0.0, 0.0}, {1.0, 1.0}});
        connect(animation, &QVariantAnimation::valueChanged, this, &Rack::place);
    }
    setClickHints({});
    setTiles({});
}

void Rack::setClickHints(const QString& tileHint, const QString& slotHint) {
    for (const Piece& piece : pieces_) {
        piece.button->setEnabled(!tileHint.isEmpty());
        piece.button->setToolTip(tileHint);
    }
    slot_->setEnabled(!slotHint.isEmpty());
    slot_->setToolTip(slotHint);
}

void Rack::setTiles(const std::vector<int>& tiles, int capacity) {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    count_ = static_cast<int>(tiles.size());
    capacity_ = capacity;
    std::vector<int> sorted = tiles;
    std::sort(sorted.begin(), sorted.end() - (count_ == capacity ? 1 : 0));
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        pieces_[index].button->setVisible(index < sorted.size());
        if (index < sorted.size())
            pieces_[index].button->setTile(sorted[index]);
    }
    setAccessibleName(fillIn(tr("Hand: %1"), spokenTiles(sorted)));
    slide_.stop();
    cheer_.stop();
    groups_.reset();
    slot_->setTiles({});
    aim();
    place();
    if (hadFocus)
        roving_->takeFocus();
}

void Rack::showGroups(const std::optional<Arrangement>& arrangement, TileKinds gone) {
    const qreal progress = progressOf(slide_);
    for (Piece& piece : pieces_)
        piece.from += (piece.to - piece.from) * progress;
    groups_ = arrangement;
    slot_->setTiles(!groups_ ? TileKinds() : groups_->finishing - (groups_->isLive(gone) ? gone : TileKinds()));
    aim();
    restart(slide_, animationTime(settings_, 280));
    place();
}

void Rack::setCalled(const std::vector<std::vector<int>>& sets) {
    called_ = sets;
    QStringList spoken;
    for (const std::vector<int>& set : sets)
        spoken << spokenTiles(set);
    setAccessibleDescription(sets.empty() ? QString() : fillIn(tr("Called: %1"), listOf(spoken)));
}

void Rack::celebrate() {
    restart(cheer_, animationTime(settings_, 1300));
}

void Rack::aim() {
    std::vector<Piece*> loose;
    for (int index = 0; index < count_; ++index) {
        loose.push_back(&pieces_[static_cast<std::size_t>(index)]);
        loose.back()->to = index + (index == capacity_ - 1 ? 0.5 : 0);
        loose.back()->button->setLook(TileButton::Mark::None);
    }
    slotPlace_ = capacity_ - 0.5;
    slot_->setVisible(count_ < capacity_ && !(groups_ && groups_->isFinished()));
    if (!groups_)
        return;
    qreal next = 0;
    const auto layOut = [&](Group group, TileButton::Mark mark) {
        for (const int tile : group.tiles()) {
            const auto piece = std::ranges::find(loose, tile, [](const Piece* each) { return each->button->tile(); });
            (*piece)->to = next++;
            (*piece)->button->setLook(mark);
            loose.erase(piece);
        }
    };
    for (const Group group : groups_->closed()) {
        layOut(group, TileButton::Mark::None);
        next += kSpareRoom / std::max<qreal>(4, groups_->closedCount - (groups_->isFinished() ? 1 : 0));
    }
    if (!groups_->isFinished())
        layOut(groups_->open, TileButton::Mark::Lit);
    slotPlace_ = next;
}

QRectF Rack::rectAt(qreal place) const {
    // Whole pixels, or rounding would make some tiles larger than others.
    const qreal tileWidth = std::floor(std::min(width() / (places() + kSpareRoom), height() * 0.9 * kTileAspect));
    const qreal left = alignment_ == Qt::AlignLeft ? 0 : (width() - tileWidth * (places() + 0.5)) / 2;
    return centredRect({left + (place + 0.5) * tileWidth, height() / 2.0}, {tileWidth, tileWidth / kTileAspect});
}

void Rack::place() {
    const qreal slid = progressOf(slide_);
    for (const Piece& piece : pieces_) {
        const qreal along = piece.from + (piece.to - piece.from) * slid;
        // A wave runs along a finished hand.
        const qreal wave = std::clamp(progressOf(cheer_) * 4 - along * 0.17, 0.0, 1.0);
        const QRectF rect = rectAt(along);
        piece.button->setGeometry(
            QRect(rect.translated(0, -std::sin(wave * std::numbers::pi) * rect.top()).topLeft().toPoint(),
                  rect.size().toSize()));
    }
    slot_->setGeometry(rectAt(slotPlace_).toRect());
    update();
}

void Rack::resizeEvent(QResizeEvent*) {
    place();
}

void Rack::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int index = count_; index < capacity_ - 1 && !groups_; ++index)
        drawPanel(painter, inset(rectAt(index), 3), 7, QColor(0, 0, 0, 45));
    for (qreal place = capacity_ + kSpareRoom + 0.2; const std::vector<int>& set : called_) {
        const QRectF first = rectAt(std::exchange(place, place + 3));
        QRectF room(first.topLeft(), QSizeF(first.width() * 2.7, first.height()));
        drawTilesToFit(painter, room, set);
    }

    const qreal cheer = progressOf(cheer_);
    constexpr int kConfetti = 70;
    painter.setOpacity(std::min(1.0, 3 * (1 - cheer)));
    for (int piece = 0; piece < kConfetti && cheer < 1; ++piece) {
        const QPointF at(width() * std::fmod(piece * 0.618, 1),
                         height() * std::fmod(piece * 0.377 + cheer * (0.8 + piece % 3 * 0.3), 1));
        drawPanel(painter, centredRect(at, {7, 7}), 3, playerColor(piece));
    }
}

} // namespace tablemate::ui
