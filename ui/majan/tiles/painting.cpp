#include "ui/majan/tiles/painting.h"

#include "formats/hand_text.h"

namespace tablemate::ui {

using namespace majan;

namespace {

constexpr qreal kGroupGap = 0.28; // In tile heights.
constexpr int kPadColumns = 5;
constexpr QColor kTileBack(0x2A, 0x8A, 0x66);

std::vector<int> tilesOf(Group group) {
    std::vector<int> tiles(static_cast<std::size_t>(group.size()));
    for (int index = 0; index < group.size(); ++index)
        tiles[static_cast<std::size_t>(index)] = group.tile(index);
    return tiles;
}

} // namespace

void drawTile(QPainter& painter, const QRectF& rect, int digit) {
    const qreal radius = rect.width() * 0.13;
    const QRectF face = rect.adjusted(0, 0, 0, -rect.height() * 0.06);
    drawPanel(painter, rect.adjusted(0, radius, 0, 0), radius, kTileBack);
    drawPanel(painter, face, radius, kIvory, kIvory.darker(128));
    drawFitted(painter, face, toText(digit), uiFont(rect.height() * (rect.height() < 40 ? 0.58 : 0.5), QFont::Bold),
               digitColor(digit), Qt::AlignCenter, 6);
}

void drawSlot(QPainter& painter, const QRectF& rect, const QString& text, const QColor& ink) {
    drawPanel(painter, rect, rect.width() * 0.13, Qt::transparent, ink, rect.height() < 50 ? 1.2 : 1.8, Qt::DashLine);
    drawFitted(painter, centredRect(rect.center(), {rect.width() - 2, rect.height() * 0.5}), text,
               uiFont(rect.height() * 0.48, QFont::Bold), ink, Qt::AlignCenter, 8);
}

void drawTiles(QPainter& painter, QRectF& area, const std::vector<int>& tiles) {
    for (const int digit : tiles)
        drawTile(painter, takeLeft(area, area.height() * kTileAspect).adjusted(0, 0, -1, 0), digit);
}

void drawArrangement(QPainter& painter, QRectF& area, const Arrangement& arrangement, Hand hand) {
    const qreal unit = area.height();
    for (const Group group : arrangement.closed()) {
        drawTiles(painter, area, tilesOf(group));
        takeLeft(area, unit * kGroupGap);
    }
    if (arrangement.isFinished())
        return;
    const bool live = arrangement.isLive(hand);
    const QRectF open(area.topLeft(), QSizeF(unit * (kTileAspect * arrangement.open.size() + 0.95), unit));
    drawPanel(painter, inset(open, -2), 6, live ? colors().accentWash : colors().card,
              live ? colors().accent : colors().line);
    drawTiles(painter, area, tilesOf(arrangement.open));
    const DigitSet shown = live ? arrangement.digits - hand.heldInFull() : arrangement.digits;
    drawSlot(painter, takeLeft(area, unit * 0.95).adjusted(1, 1, -1, -1), digitList(shown).replace(u", "_s, u"/"_s),
             live ? colors().accentInk : colors().muted);
}

qreal arrangementWidth(int handSize, bool sevenPairs) {
    const int gaps = sevenPairs ? 6 : handSize / 3;
    return handSize * kTileAspect + gaps * kGroupGap + 1.1;
}

TileButton::TileButton(int digit, bool captioned, QWidget* parent)
    : PaintedButton(parent), digit_(digit), captioned_(captioned) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setDigit(digit);
}

void TileButton::setDigit(int digit) {
    digit_ = digit;
    setObjectName(fillIn(u"tile%1"_s, digit));
    setLook(mark_, caption_, dimmed_);
}

void TileButton::setLook(Mark mark, const QString& caption, bool dimmed) {
    mark_ = mark;
    caption_ = caption;
    dimmed_ = dimmed;
    setAccessibleName(fillIn(caption.isEmpty() ? tr("Tile %1%2") : tr("Tile %1, %2"), digit_, caption));
    update();
}

void TileButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const qreal captionSize = std::max(12.0, 13 * windowScale(*this));
    const qreal captionHeight = captioned_ ? captionSize * 1.5 : 0;
    const qreal ring = captioned_ ? 5 : 2;
    const qreal tall = std::min(height() - captionHeight - 2 * ring, (width() - 2 * ring) / kTileAspect);
    const QRectF tile = centredRect({width() / 2.0, (height() - captionHeight) / 2}, {tall * kTileAspect, tall});
    const QRectF around = inset(tile, -ring);
    const qreal radius = tile.width() * 0.13 + ring;

    QColor ink = mark_ == Mark::None ? colors().muted : colors().accentInk;
    if (mark_ == Mark::Right || mark_ == Mark::Wrong)
        ink = mark_ == Mark::Right ? colors().success : colors().danger;
    if (isChecked())
        drawPanel(painter, around, radius, colors().accent, colors().accentInk);
    else if (mark_ != Mark::None)
        drawPanel(painter, around, radius, Qt::transparent, captioned_ ? ink : colors().accent, 2.5,
                  mark_ == Mark::Hinted ? Qt::DotLine : Qt::SolidLine);
    drawFitted(painter, QRectF(0, around.bottom(), width(), captionHeight), caption_,
               uiFont(captionSize, mark_ == Mark::None ? QFont::Normal : QFont::Bold), ink, Qt::AlignCenter, 9);

    drawTile(painter, tile.translated(0, isDown() ? 1 : (underMouse() && isEnabled() && !dimmed_ ? -1.5 : 0)), digit_);
    if (dimmed_)
        drawVeil(painter, tile, colors().card);
    if (hasFocus())
        drawPanel(painter, inset(tile, 2), radius - ring, Qt::transparent, dimmed_ ? colors().text : kInk, 2.5);
}

TilePad::TilePad(const char* name) {
    setObjectName(QLatin1StringView(name));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int digit = 0; digit < kDigits; ++digit) {
        auto* button = tiles_.at(static_cast<std::size_t>(digit)) = new TileButton(digit, true);
        grid->addWidget(button, digit / kPadColumns, digit % kPadColumns);
        connect(button, &TileButton::clicked, this, [this, digit] { Q_EMIT clicked(digit); });
    }
}

// In a tall space the two rows stay together.
void TilePad::resizeEvent(QResizeEvent*) {
    const int spare = std::max(0, height() - qRound(2 * (width() / kTileAspect / kPadColumns + 30)));
    layout()->setContentsMargins(0, spare / 2, 0, spare / 2);
}

} // namespace tablemate::ui
