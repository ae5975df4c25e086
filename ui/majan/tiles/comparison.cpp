#include "ui/majan/tiles/comparison.h"

#include "engine/base/text.h"
#include "ui/majan/reasons.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/tiles/tile_text.h"
#include "ui/majan/wording.h"
#include "ui/widgets/controls.h"

namespace tablemate::ui {

using namespace majan;

namespace {

// The lines of one side, in tile heights.
constexpr qreal kTitleLine = 0.95;
constexpr qreal kNeedsLine = 0.8;
constexpr qreal kSideHeight = kTitleLine + 1.2 + kNeedsLine + 0.3;

/// Under a part: the tiles that it needs, or its name.
void drawNeeds(QPainter& painter, const QRectF& line, const GroupedHand::Part& part, const QFont& font) {
    if (part.needs.empty()) {
        drawFitted(painter, line.adjusted(-3, 0, 3, 0), part.caption, font, colors().muted,
                   Qt::AlignHCenter | Qt::AlignTop, 8);
        return;
    }
    const qreal plus = line.height() * 0.5;
    const qreal width = std::min(line.width() + 6, plus + part.needs.size() * line.height() * kTileAspect);
    QRectF area = centredRect(line.center(), {width, line.height()});
    drawFitted(painter, takeLeft(area, plus), u"+"_s, font, colors().text, Qt::AlignCenter, 8);
    drawTilesToFit(painter, area, part.needs.list());
}

} // namespace

Comparison::Comparison() {
    setObjectName("comparison"_L1);
    setAccessibleName(tr("Why"));
}

Comparison::Side Comparison::sideFor(const Advice& advice, const Position& position,
                                     const std::vector<Advice>& ranked) {
    const bool isFirst = advice.discard == ranked.front().discard;
    Side side{{advice.discard}, &Colors::danger, tr("Worse: discard")};
    if (advice.rank == 0)
        side = {side.tiles, &Colors::success, isFirst ? tr("Best: discard") : tr("As good: discard")};
    else if (lossOf(advice, ranked) < kSmallLoss)
        side = {side.tiles, &Colors::accentInk, tr("Close: discard")};
    QStringList figures{advice.outlook.isReady() ? helpfulText(advice) : distanceText(advice.outlook)};
    if (const QString chance = chanceText(advice, ranked); !chance.isEmpty())
        figures.prepend(fillIn(tr("%1 to win"), chance));
    side.standing = figures.join(u" · "_s);
    side.hand = GroupedHand::nearest(position.discarding(advice.discard));
    return side;
}

void Comparison::showDiscard(int chosen, const Position& position, const std::vector<Advice>& ranked) {
    const Advice& best = ranked.front();
    const Advice* other = &adviceFor(chosen, ranked);
    if (other == &best) {
        const auto worse = std::ranges::find(ranked, 1, &Advice::rank);
        other = worse != ranked.end() ? &*worse : &ranked.back();
    }
    sides_ = {sideFor(best, position, ranked)};
    reason_.clear();
    if (other != &best) {
        sides_.push_back(sideFor(*other, position, ranked));
        reason_ = reasonToPrefer(best, *other, position);
    }

    QStringList spoken;
    for (const Side& side : sides_)
        spoken << fillIn(u"%1 %2."_s, side.title, spokenTiles(side.tiles)) << asSentence(side.standing)
               << side.hand.spoken();
    spoken << withTileNames(reason_);
    setAccessibleDescription(spoken.join(u' ').simplified());
    update();
}

void Comparison::showHand(const QString& title, const std::vector<int>& tiles, const GroupedHand& hand) {
    sides_ = {{.tiles = tiles, .title = title, .hand = hand}};
    reason_.clear();
    setAccessibleDescription(asSentence((title + u' ' + spokenTiles(tiles)).trimmed()) + u' ' + hand.spoken());
    update();
}

void Comparison::showText(const QString& text) {
    sides_.clear();
    setAccessibleDescription(text);
    update();
}

void Comparison::paintSide(QPainter& painter, QRectF area, const Side& side, const Side& other) const {
    const qreal unit = area.height() / kSideHeight;
    const qreal pixels = std::clamp<qreal>(unit * 0.42, 12, scaled(16));
    const QFont font = drawingFont(pixels);

    QRectF title = takeTop(area, unit * kTitleLine).adjusted(0, 0, 0, -unit * 0.1);
    drawWords(painter, title, side.title, drawingFont(pixels + 1, QFont::Bold), colors().*side.ink);
    drawTilesToFit(painter, title, side.tiles);
    drawFitted(painter, title.adjusted(unit / 5, 0, 0, 0), side.standing, font, colors().text, kAlignLeft, 9);

    const QRectF line = takeTop(area, unit * 1.2).adjusted(3, unit * 0.1, 0, -unit * 0.1);
    const QRectF under = takeTop(area, unit * kNeedsLine);
    std::vector<GroupedHand::Part> unmatched = other.hand.parts;
    const std::vector<QRectF> places = placesOf(side.hand, line);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const GroupedHand::Part& part = side.hand.parts[index];
        QRectF place = places[index];
        const QRectF needs(place.left(), under.top(), place.width(), under.height() - 3);
        if (const auto same = std::ranges::find(unmatched, part.tiles, &GroupedHand::Part::tiles);
            same != unmatched.end())
            unmatched.erase(same);
        else
            drawPanel(painter, place.united(needs).adjusted(-4, -3, 3, 3), 6, colors().accentWash, colors().accentInk,
                      1.5);
        drawTiles(painter, place, part.tiles);
        drawNeeds(painter, needs, part, drawingFont(pixels - 2));
    }
}

void Comparison::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (sides_.empty()) {
        drawFitted(painter, rect(), accessibleDescription(), uiFont(TextRole::Emphasis), colors().muted,
                   Qt::AlignCenter);
        return;
    }
    const qreal span = std::max(widthOf(sides_.front().hand), widthOf(sides_.back().hand));
    QRectF area = QRectF(rect()).adjusted(2, 0, 0, 0);
    if (!reason_.isEmpty()) {
        const QRectF sentence = takeTop(area, std::min<qreal>(area.height() * 0.27, scaled(84)));
        drawTileText(painter, sentence, reason_, uiFont(TextRole::Emphasis), colors().text);
    }
    const qreal unit =
        std::min({(width() - 8) / span, area.height() / (2 * kSideHeight), static_cast<qreal>(scaled(48))});
    const qreal spare = (area.height() / static_cast<qreal>(sides_.size()) - unit * kSideHeight) / 2;
    for (const Side& side : sides_) {
        if (&side != &sides_.front())
            painter.fillRect(QRectF(0, area.top() - unit * 0.15, width(), 1), colors().line);
        paintSide(painter, takeTop(area, unit * kSideHeight + 2 * spare).adjusted(0, spare, 0, -spare), side,
                  &side == &sides_.front() ? sides_.back() : sides_.front());
    }
}

} // namespace tablemate::ui
