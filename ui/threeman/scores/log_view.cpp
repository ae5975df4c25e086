#include "ui/threeman/scores/log_view.h"

#include "play/narration.h"
#include "ui/common/widgets.h"
#include "ui/threeman/table/pieces.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace tablemate::ui {

using namespace threeman;

namespace {

constexpr int kRowHeight = 56;

} // namespace

void LogModel::refresh(PlayerId player) {
    beginResetModel();
    player_ = player;
    steps_ = playhead_.position();
    shares_.clear();
    Points total = 0;
    for (int step = 0; isFiltered() && step < steps_; ++step) {
        Points points = 0;
        for (const Event& event : playhead_.timeline()[step].events)
            points += event.player == player ? event.points : 0;
        total += points;
        if (points != 0)
            shares_.push_back({step, points, total});
    }
    endResetModel();
}

LogModel::Share LogModel::at(int row) const {
    const int fromStart = rowCount() - 1 - row;
    return isFiltered() ? shares_.at(static_cast<std::size_t>(fromStart)) : Share{fromStart};
}

int LogModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid())
        return 0;
    return isFiltered() ? static_cast<int>(shares_.size()) : steps_;
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Record& record = playhead_.timeline()[at(index.row()).step];
    const Narrator narrator(playhead_.state());
    QString text = narrator.title(record) + u". "_s + narrator.reasons(record);
    if (const auto* roll = std::get_if<Roll>(&record.step.action))
        text = fillIn(tr("Roll %1, %2 and %3: %4"), record.roll, roll->dice.first, roll->dice.second, text);
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

LogView::LogView(const Playhead& playhead, bool hasMenus)
    : RowList(tr("Log"), "log"), playhead_(playhead), menuWidth_(hasMenus ? 22 : 0), model_(playhead) {
    verticalHeader()->setDefaultSectionSize(kRowHeight);
    setModel(&model_);
}

void LogView::refresh(PlayerId player) {
    model_.refresh(player);
    scrollToTop();
    setPlaceholder(player == kNobody ? tr("Each roll will appear here, with the reason for every point.")
                                     : tr("No points so far."));
}

void LogView::resizeEvent(QResizeEvent* event) {
    if (const int height = qRound(kRowHeight * std::max(1.0, windowScale(*this)));
        height != verticalHeader()->defaultSectionSize())
        verticalHeader()->setDefaultSectionSize(height);
    RowList::resizeEvent(event);
}

void LogView::mouseReleaseEvent(QMouseEvent* event) {
    RowList::mouseReleaseEvent(event);
    const int row = rowAt(event->pos().y());
    if (event->button() == Qt::LeftButton && row >= 0 && event->pos().x() >= viewport()->width() - menuWidth_)
        Q_EMIT menuRequested(row, event->globalPosition().toPoint());
}

void LogView::paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const {
    const LogModel::Share share = model_.at(row);
    const Record& record = playhead_.timeline()[share.step];
    const Narrator narrator(playhead_.state());
    const qreal scale = windowScale(*this);
    const bool struck = record.step.role == Role::SteersOnly;
    if (highlighted)
        drawPanel(painter, rect, 7, colors().raised);

    QRectF area = rect;
    const QPointF dots = takeRight(area, menuWidth_).center();
    for (int dot = -1; dot <= 1 && menuWidth_ > 0; ++dot)
        drawPanel(painter, centredRect(dots + QPointF(0, 5 * dot), {3, 3}), 1.5,
                  highlighted ? colors().text : colors().muted);
    const QRectF number = takeLeft(area, 34 * scale);
    const QRectF picture = takeLeft(area, 76 * scale).adjusted(8 * scale, 0, -10 * scale, 0);
    const auto* roll = std::get_if<Roll>(&record.step.action);
    const auto* pick = std::get_if<Pick>(&record.step.action);
    if (roll != nullptr) {
        drawFitted(painter, number, struck ? QString() : toText(record.roll), uiFont(13 * scale), colors().muted,
                   kAlignRight, 9);
        painter.setOpacity(struck ? 0.35 : 1);
        drawDicePair(painter, picture, roll->dice, record.due == Due::RollForPoints);
        painter.setOpacity(1);
    } else if (pick != nullptr) {
        drawAvatar(painter, centredRect(picture.center(), QSizeF(26, 26) * scale), pick->player,
                   playhead_.state().player(pick->player));
    } else {
        drawPanel(painter, centredRect(picture.center(), QSizeF(8, 8) * scale), 4 * scale, colors().muted);
    }
    if (model_.isFiltered()) {
        QRectF sums = takeRight(area, 58 * scale).adjusted(0, 4, -4, -4);
        drawFitted(painter, takeTop(sums, sums.height() * 0.58), Narrator::signedPoints(share.points),
                   uiFont(18 * scale, QFont::Bold), colors().text, kAlignRight);
        drawFitted(painter, sums, fillIn(u"= %1"_s, share.total), uiFont(13 * scale), colors().muted, kAlignRight);
    }

    const QString reasons = narrator.reasons(record);
    const QFont font = uiFont(std::max(13.0, 14 * scale));
    const qreal line = font.pixelSize() * 1.25;
    if (!reasons.isEmpty() && textWidth(reasons, font) <= area.width())
        area = centredRect(area.center(), {area.width(), 2 * line + 2});
    QFont titleFont = font;
    titleFont.setWeight(QFont::Bold);
    titleFont.setStrikeOut(struck);
    const bool isPlayers = (roll != nullptr || pick != nullptr) && record.actor != kNobody && !struck;
    drawFitted(painter, reasons.isEmpty() ? area : takeTop(area, line), narrator.title(record), titleFont,
               isPlayers ? playerInk(record.actor) : colors().muted);
    drawFitted(painter, area, reasons, font, struck ? colors().muted : colors().text);
}

} // namespace tablemate::ui
