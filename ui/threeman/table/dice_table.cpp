#include "ui/threeman/table/dice_table.h"

#include "ui/threeman/table/table_painter.h"

#include <QMouseEvent>

#include <cmath>

namespace tablemate::ui {

using namespace threeman;

/// What moves is drawn above the seats, which are child widgets.
class DiceTable::Overlay : public QWidget {
public:
    explicit Overlay(DiceTable* table) : QWidget(table), table_(table) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        table_->painterOn(painter).paintAboveSeats();
    }

private:
    DiceTable* table_;
};

DiceTable::DiceTable(const Show& show) : show_(show), overlay_(new Overlay(this)) {
    setObjectName("table"_L1);
    setAccessibleName(tr("Table"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(kSmallestTable);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&show, &Show::frameChanged, this, &DiceTable::showFrame);
    connect(&show, &Show::moved, this, &DiceTable::describe);
    describe();
    showFrame();
}

void DiceTable::setHalfEntry(const HalfEntry& half) {
    if (std::exchange(half_, half) != half)
        showFrame();
}

void DiceTable::setEvening(const QString& game, std::vector<int> wins) {
    if (game == game_ && wins == wins_)
        return;
    game_ = game;
    wins_ = std::move(wins);
    describe();
    showFrame();
}

void DiceTable::setLargeSeats(bool large) {
    largeSeats_ = large;
    arrangeSeats();
}

QPoint DiceTable::placeForMenu(PlayerId player) const {
    const SeatButton* seat = seats_.at(static_cast<std::size_t>(show_.state().seatOf(player)));
    return seat->mapToGlobal(seat->rect().bottomLeft());
}

TablePainter DiceTable::painterOn(QPainter& painter) const {
    return {painter, rect(), show_, half_, layout_, seats_};
}

void DiceTable::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painterOn(painter).paintBelowSeats();
    const QFont font = drawingFont(std::max(14.0, height() * 0.04), QFont::Bold);
    drawFitted(painter, rect(), game_, font, colors().accentInk, Qt::AlignLeft | Qt::AlignTop);
}

void DiceTable::mousePressEvent(QMouseEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && event->button() == Qt::LeftButton &&
        layout_.middle.contains(event->position()))
        Q_EMIT diceClicked();
}

void DiceTable::showFrame() {
    if (seats_.size() != show_.state().seats.size())
        makeSeats();
    showSeats();
    update();
}

void DiceTable::describe() {
    QString text = game_;
    if (const Record* last = show_.lastRoll())
        if (const auto* roll = std::get_if<Roll>(&last->step.action))
            text += u' ' + fillIn(tr("The dice show %1 and %2"), roll->dice.first, roll->dice.second);
    setAccessibleDescription(text.trimmed());
}

void DiceTable::makeSeats() {
    const State& state = show_.state();
    for (; seats_.size() > state.seats.size(); seats_.pop_back()) {
        seats_.back()->hide();
        seats_.back()->deleteLater();
    }
    while (seats_.size() < state.seats.size()) {
        auto* seat = new SeatButton(this);
        seat->setObjectName(fillIn(u"seat%1"_s, seats_.size()));
        ignoreSecondClicks(*seat); // The first click may have brought up another pick.
        seat->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(seat, &SeatButton::clicked, this, [this, seat] { Q_EMIT seatClicked(seat->player()); });
        connect(seat, &QWidget::customContextMenuRequested, this,
                [this, seat](QPoint at) { Q_EMIT seatMenuRequested(seat->player(), seat->mapToGlobal(at)); });
        if (!seats_.empty())
            setTabOrder(seats_.back(), seat);
        seat->show();
        seats_.push_back(seat);
    }
    overlay_->raise();
    arrangeSeats();
}

void DiceTable::resizeEvent(QResizeEvent*) {
    overlay_->setGeometry(rect());
    arrangeSeats();
}

void DiceTable::arrangeSeats() {
    layout_ = layOutSeats(size(), show_.state().seatCount(), largeSeats_ ? 0.27 : (width() < 700 ? 0.25 : 0.21));
    showSeats();
    update();
}

void DiceTable::showSeats() {
    const State& state = show_.state();
    const State& revealed = show_.revealed().state();
    const Scene& scene = show_.scene();
    const PlayerId partner = revealed.due() == Due::RollForPoints ? revealed.turn.tasks.front().second : kNobody;
    PlayerId holder = scene.isTumbling() ? scene.dice.from : scene.dice.to; // The prompt agrees.
    if (partner != kNobody && half_.held.loose.size() == 1)
        holder = partner;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const PlayerId id = state.seats[index];
        SeatButton::Look look{.id = id,
                              .player = state.player(id),
                              .hasDice = id == holder || id == partner,
                              .hasHat = id == revealed.turn.threeMan,
                              .pickable = half_.wouldTake(revealed, id),
                              .isChoice = id == half_.choice,
                              .hasChip = scene.landed.contains(id),
                              .pending = revealed.missedAverage(id),
                              .titles = Narrator(revealed).titles(id),
                              .wins = id < std::ssize(wins_) ? wins_[static_cast<std::size_t>(id)] : 0};
        for (const Event& event : scene.notLanded)
            look.player.points -= event.player == id ? event.points : 0;
        seats_[index]->setLook(look);

        QPointF jolt;
        for (const Hit& hit : scene.impacts)
            if (hit.player == id)
                jolt.rx() += std::sin(hit.progress * 30) * (1 - hit.progress) * (0.02 + 0.2 * hit.force) *
                             seats_[index]->height();
        seats_[index]->setGeometry(layout_.seats[state.placeOfSeat(index)].toRect().translated(jolt.toPoint()));
    }
}

} // namespace tablemate::ui
