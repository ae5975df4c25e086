#include "ui/majan/answer_list.h"

#include "formats/hand_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace tablemate::ui {

using namespace majan;

AnswerList::AnswerList(const char* name) : RowList(tr("Answers"), name) {
    setModel(&model_);
    setEditTriggers(NoEditTriggers);
    connect(this, &RowList::entered, this, [this](const QModelIndex& index) { pointAt(index.row()); });
    connect(this, &RowList::viewportEntered, this, [this] { pointAt(-1); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { pointAt(-1); });
    connect(this, &RowList::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(this, &RowList::rowChosen, this, &AnswerList::choose);
    connect(this, &RowList::menuRequested, this, [this](int row, QPoint at) {
        if (arrangements_.empty())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("&Copy"), this, [this, row] { copy(row); });
        menu->addAction(tr("Copy &all"), this, [this] { copy(); });
        menu->popup(at);
    });
}

QString AnswerList::shapeName(majan::Shape shape) {
    switch (shape) {
    case majan::Shape::Single: return tr("Single (tanki)");
    case majan::Shape::Pair: return tr("Pair (shanpon)");
    case majan::Shape::Gap: return tr("Gap (kanchan)");
    case majan::Shape::TwoSided: return tr("Two-sided (ryanmen)");
    case majan::Shape::Edge: return tr("Edge (penchan)");
    case majan::Shape::SevenPairs: return tr("Seventh pair (chiitoitsu)");
    case majan::Shape::Finished: break;
    }
    return tr("Finished");
}

QString AnswerList::noteFor(int row) const {
    if (!notes_.isEmpty())
        return notes_.value(row);
    const Arrangement& arrangement = arrangements_.at(static_cast<std::size_t>(row));
    const DigitSet exhausted = arrangement.digits & hand_.heldInFull();
    if (exhausted.empty())
        return shapeName(arrangement.shape);
    return fillIn(arrangement.isLive(hand_) ? tr("%1, but no %2 is left") : tr("%1, exhausted: no %2 is left"),
                  shapeName(arrangement.shape), digitList(exhausted));
}

QString AnswerList::outlookText(const Advice& advice) {
    return advice.outlook.isReady() ? tr("Ready. Waits on")
                                    : tr("%n swap(s) away. Helped by", nullptr, advice.outlook.distance);
}

void AnswerList::showArrangements(Hand hand, std::vector<Arrangement> arrangements, QStringList notes) {
    selectionModel()->reset();
    hand_ = hand;
    arrangements_ = std::move(arrangements);
    notes_ = std::move(notes);
    advice_.clear();
    QStringList spoken;
    for (const Arrangement& arrangement : arrangements_)
        spoken << fillIn(u"%1 %2"_s, arrangement.text(), noteFor(static_cast<int>(spoken.size())));
    setRows(spoken);
}

void AnswerList::showAdvice(std::vector<Advice> advice) {
    selectionModel()->reset();
    arrangements_.clear();
    advice_ = std::move(advice);
    QStringList spoken;
    for (const Advice& each : advice_) {
        const QString move = each.draw < 0 ? fillIn(tr("Discard %1."), each.discard)
                                           : fillIn(tr("Swap %1 for %2."), each.discard, each.draw);
        spoken << fillIn(u"%1 %2 %3"_s, move, outlookText(each), digitList(each.outlook.helpful));
    }
    setRows(spoken);
}

void AnswerList::setRows(const QStringList& spoken) {
    model_.setStringList(spoken);
    viewport()->setCursor(advice_.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    fitRows();
    scrollToTop();
}

void AnswerList::fitRows() {
    const qreal scale = windowScale(*this);
    const int shared = viewport()->height() / std::max(1, model_.rowCount());
    verticalHeader()->setDefaultSectionSize(std::clamp(shared, qRound(41 * scale), qRound(50 * scale)));
}

void AnswerList::resizeEvent(QResizeEvent* event) {
    fitRows();
    RowList::resizeEvent(event);
}

void AnswerList::leaveEvent(QEvent* event) {
    pointAt(-1);
    RowList::leaveEvent(event);
}

void AnswerList::pointAt(int row) {
    if (row < 0 && selectionModel()->hasSelection())
        row = selectedIndexes().constFirst().row();
    const bool isArrangement = row >= 0 && row < std::ssize(arrangements_);
    Q_EMIT pointedAt(isArrangement ? std::optional(arrangements_[static_cast<std::size_t>(row)]) : std::nullopt);
}

void AnswerList::choose(int row) {
    // A copy, because following the advice refills this list.
    if (row < std::ssize(advice_))
        Q_EMIT adviceChosen(Advice(advice_[static_cast<std::size_t>(row)]));
}

void AnswerList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy(currentIndex().row());
    else
        RowList::keyPressEvent(event);
}

void AnswerList::copy(int row) {
    QStringList lines;
    for (int index = 0; index < std::ssize(arrangements_); ++index)
        if (row < 0 || index == row)
            lines << toText(arrangements_[static_cast<std::size_t>(index)].text());
    if (lines.isEmpty())
        return;
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    Q_EMIT copied(static_cast<int>(lines.size()));
}

void AnswerList::paintRow(QPainter& painter, const QRectF& rect, int row, bool highlighted) const {
    drawPanel(painter, rect, 7, colors().raised, highlighted ? colors().accentInk : QColor());
    const QRectF area = rect.adjusted(10, 0, -10, 0);
    if (advice_.empty())
        paintArrangement(painter, area, row);
    else
        paintAdvice(painter, area, advice_.at(static_cast<std::size_t>(row)));
}

void AnswerList::paintArrangement(QPainter& painter, QRectF area, int row) const {
    const Arrangement& arrangement = arrangements_.at(static_cast<std::size_t>(row));
    const qreal scale = windowScale(*this);
    const bool anyPairs =
        std::ranges::any_of(arrangements_, [](const Arrangement& each) { return each.closedCount > 5; });
    const qreal span = arrangementWidth(hand_.size(), anyPairs);
    const qreal unit = std::min(area.height() - 9, area.width() * 0.58 / span);
    const bool live = arrangement.isFinished() || arrangement.isLive(hand_);
    QRectF tiles = takeLeft(area, unit * span + 12 * scale);
    tiles = centredRect(tiles.center(), {tiles.width(), unit});
    const QRectF drawn = inset(tiles, -2);
    drawArrangement(painter, tiles, arrangement, hand_);
    if (!live)
        drawVeil(painter, drawn, colors().raised);

    // In a narrow list the notation goes under the name instead of beside it.
    const QFont notation = notationFont(std::max(12.0, 13 * scale));
    const qreal notationWidth = QFontMetricsF(notation).horizontalAdvance(u'0') * (anyPairs ? 28 : 25);
    const bool beside = area.width() > notationWidth + 150 * scale;
    const QRectF name = beside ? takeLeft(area, area.width() - notationWidth) : takeTop(area, area.height() * 0.52);
    drawFitted(painter, name, noteFor(row), uiFont(std::max(13.0, 14 * scale)), live ? colors().text : colors().muted,
               kAlignLeft, 10);
    drawFitted(painter, area, toText(arrangement.text()), notation, colors().muted, beside ? kAlignRight : kAlignLeft);
}

void AnswerList::paintAdvice(QPainter& painter, QRectF area, const Advice& advice) const {
    const qreal scale = windowScale(*this);
    const QFont font = uiFont(std::max(13.0, 14 * scale));
    area = centredRect(area.center(), {area.width(), std::min(area.height() - 8, area.width() / 20)});
    const auto say = [&](const QString& text, const QColor& ink, qreal width = 0) {
        drawFitted(painter, takeLeft(area, std::max(width, QFontMetricsF(font).horizontalAdvance(text) + 10)), text,
                   font, ink);
    };
    say(advice.draw < 0 ? tr("Discard") : tr("Swap"), colors().text);
    drawTiles(painter, area, {advice.discard});
    if (advice.draw >= 0) {
        takeLeft(area, 9);
        say(tr("for"), colors().text);
        drawTiles(painter, area, {advice.draw});
    }
    takeLeft(area, 20 * scale);
    say(outlookText(advice), advice.outlook.isReady() ? colors().success : colors().muted,
        advice.draw < 0 ? 190 * scale : 0);
    drawTiles(painter, area, advice.outlook.helpful.list());
    drawFitted(painter, area, tr("%n tile(s) left", nullptr, advice.helpfulLeft()), font, colors().muted, kAlignRight);
}

} // namespace tablemate::ui
