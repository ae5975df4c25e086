#include "ui/threeman/scores/standings_view.h"

#include "play/rule_text.h"
#include "ui/common/widgets.h"
#include "ui/threeman/table/pieces.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tablemate::ui {

using namespace threeman;

namespace {

class StandingsDelegate : public QStyledItemDelegate {
public:
    StandingsDelegate(QTableView* view, const StandingsModel& model)
        : QStyledItemDelegate(view), view_(view), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setClipRect(option.rect);
        painter->fillRect(option.rect, colors().card);
        // Each cell paints its slice of one rounded row.
        const QRectF wholeRow(0, option.rect.top() + 1, view_->viewport()->width(), option.rect.height() - 3);
        drawPanel(*painter, wholeRow, 7, model_.hasChanged(index.row()) ? colors().changedWash : colors().raised);
        if (view_->hasFocus() && view_->currentIndex().row() == index.row() &&
            option.state.testFlag(QStyle::State_KeyboardFocusChange))
            drawFocusRing(*painter, wholeRow, 7);

        const Standing& standing = model_.standingAt(index.row());
        const bool playing = model_.state().isPlaying(standing.player);
        const qreal size = std::clamp(wholeRow.height() * 0.5, 12.0, 17 * windowScale(*view_));
        const QString text = index.data().toString();
        QRectF cell(option.rect.left(), wholeRow.top(), option.rect.width() - 6, wholeRow.height());
        const QColor ink = playing ? colors().text : colors().muted;
        if (index.column() == StandingsModel::Rank) {
            drawFitted(*painter, cell.translated(4, 0), text, uiFont(size * 0.9, QFont::Bold),
                       standing.rank == 1 ? colors().accentInk : colors().muted, Qt::AlignCenter);
        } else if (index.column() == StandingsModel::Name) {
            drawPanel(*painter, centredRect(takeLeft(cell, size * 1.1).center(), QSizeF(size, size) * 0.75),
                      size * 0.375, playerColor(standing.player));
            takeLeft(cell, 4);
            const QFont font = uiFont(size, QFont::Normal);
            if (standing.player == model_.state().turn.threeMan) {
                cell.setWidth(std::min(cell.width() + 6, textWidth(text, font) + size * 1.8));
                drawHat(*painter, centredRect(takeRight(cell, size * 1.5).center(), QSizeF(size, size) * 1.35));
            }
            drawFitted(*painter, cell, text, font, ink, kAlignLeft, 10);
        } else if (index.column() == StandingsModel::Total) {
            drawFitted(*painter, cell, text, uiFont(size * 1.2, QFont::Bold), ink, kAlignRight);
        } else {
            drawFitted(*painter, cell, text == "0"_L1 ? u"·"_s : text, uiFont(std::max(12.0, size * 0.87)),
                       colors().muted, kAlignRight);
        }
    }

private:
    QTableView* view_;
    const StandingsModel& model_;
};

} // namespace

void StandingsModel::refresh() {
    beginResetModel();
    rows_ = standings(state());
    causes_ = causes(playhead_.timeline(), playhead_.position());
    endResetModel();
}

bool StandingsModel::hasChanged(int row) const {
    const Record* step = playhead_.lastStep();
    return step != nullptr && std::ranges::any_of(step->events, [&](const Event& event) {
               return event.changesPoints() && event.player == standingAt(row).player;
           });
}

int StandingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}
int StandingsModel::columnCount(const QModelIndex&) const {
    return FirstCause + static_cast<int>(causes_.size());
}

QString StandingsModel::text(int row, int column) const {
    const auto [id, rank] = standingAt(row);
    const Player& player = state().player(id);
    switch (column) {
    case Rank: return rank > 0 ? toText(rank) : u"–"_s;
    case Name:
        return player.presence == Presence::Playing
                   ? toText(player.name)
                   : fillIn(player.presence == Presence::Left ? tr("%1 (left)") : tr("%1 (away)"), player.name);
    case Total: return toText(player.points);
    default:
        return toText(
            causes_.at(static_cast<std::size_t>(column - FirstCause)).points.at(static_cast<std::size_t>(id)));
    }
}

QVariant StandingsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole)
        return plainToolTip(fillIn(tr("%1: click for the reason for each point"), text(index.row(), Name)));
    return role == Qt::DisplayRole ? text(index.row(), index.column()) : QVariant();
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return (section == Rank ? Qt::AlignCenter : (section == Name ? kAlignLeft : kAlignRight)).toInt();
    if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    QString title = QStringList{tr("#"), tr("Player"), tr("Points")}.value(section, tr("Other"));
    if (section >= FirstCause)
        if (const std::string& rule = causes_.at(static_cast<std::size_t>(section - FirstCause)).rule; !rule.empty())
            title = RuleText::name(rule);
    return role == Qt::ToolTipRole ? plainToolTip(title) : title;
}

StandingsView::StandingsView(const Playhead& playhead) : model_(playhead) {
    styleAsList(*this, tr("Standings"), "standings");
    setModel(&model_);
    setItemDelegate(new StandingsDelegate(this, model_));
    setContextMenuPolicy(Qt::CustomContextMenu);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    const auto refresh = [this] {
        model_.refresh();
        fitHeight(heightLimit_);
    };
    connect(&playhead, &Playhead::moved, this, refresh);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT playerChosen(model_.standingAt(index.row()).player); });
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (const int row = rowAt(at.y()); row >= 0)
            Q_EMIT menuRequested(model_.standingAt(row).player, viewport()->mapToGlobal(at));
    });
    refresh();
}

void StandingsView::fitHeight(int limit) {
    heightLimit_ = limit;
    if (parentWidget() == nullptr)
        return; // The sizes depend on the window.
    const qreal scale = windowScale(*this);
    const int header = qRound(26 * scale);
    horizontalHeader()->setFont(uiFont(std::max(11.0, 12 * scale), QFont::Normal));
    horizontalHeader()->setFixedHeight(header);
    fitColumns();
    const int chrome =
        header + (horizontalHeader()->length() > width() ? horizontalScrollBar()->sizeHint().height() : 0);
    const int rowHeight = std::clamp((limit - chrome) / model_.rowCount(), 20, qRound(39 * scale));
    if (rowHeight != verticalHeader()->defaultSectionSize())
        verticalHeader()->setDefaultSectionSize(rowHeight);
    setFixedHeight(std::min(limit, chrome + rowHeight * model_.rowCount()));
}

void StandingsView::fitColumns() {
    const qreal scale = windowScale(*this);

    const int rank = qRound(28 * scale);
    const int total = qRound(52 * scale);
    const int leastName = qRound(88 * scale);
    int rest = viewport()->width() - rank - total;
    // Each cause is as wide as its title, plus a share of what the names can spare.
    std::vector<int> titles;
    for (int column = StandingsModel::FirstCause; column < model_.columnCount(); ++column) {
        const QString title = model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        titles.push_back(std::clamp(horizontalHeader()->fontMetrics().horizontalAdvance(title) + 7, qRound(34 * scale),
                                    qRound(66 * scale)));
        rest -= titles.back();
    }
    // When that is too much, the widest titles give way before a scroll bar does.
    for (; rest < leastName && !titles.empty() && std::ranges::max(titles) > 28; ++rest)
        --*std::ranges::max_element(titles);
    const int spare = std::clamp((rest - leastName) / (2 * static_cast<int>(titles.size()) + 1), 0, qRound(10 * scale));
    for (int column = StandingsModel::FirstCause; const int title : titles) {
        setColumnWidth(column++, title + spare);
        rest -= spare;
    }
    setColumnWidth(StandingsModel::Rank, rank);
    setColumnWidth(StandingsModel::Total, total);
    setColumnWidth(StandingsModel::Name, std::max(leastName, rest));
}

void StandingsView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitHeight(heightLimit_);
}

void StandingsView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        Q_EMIT playerChosen(model_.standingAt(currentIndex().row()).player);
    else
        QTableView::keyPressEvent(event);
}

} // namespace tablemate::ui
