#include "ui/threeman/table/table_view.h"

#include "engine/formats/window_settings.h"
#include "ui/threeman/playhead.h"
#include "ui/threeman/table/seat_button.h"

#include <QPainter>

#include <cmath>

namespace tablemate::ui {

using namespace threeman;

/// What moves is drawn above the seats, which are child widgets.
class TableView::Overlay : public QWidget {
public:
    explicit Overlay(TableView* table) : QWidget(table), table_(table) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        table_->paintCaption(painter);
        table_->paintPieces(painter);
        table_->paintHits(painter);
    }

private:
    TableView* table_;
};

TableView::TableView() : overlay_(new Overlay(this)) {
    setObjectName("table"_L1);
    setAccessibleName(tr("Table"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(kSmallestTable);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) {
        if (isAnimating())
            showFrame(time.toInt());
    });
    connect(&animation_, &QVariantAnimation::finished, this, &TableView::progressed);
}

void TableView::showState(const State& state) {
    adopt(state);
    script_.emplace(state);
    showFrame(0);
}

void TableView::showPosition(const Playhead& playhead, bool animate, const Settings& settings) {
    const Timeline& timeline = playhead.timeline();
    const Record* step = playhead.lastStep();
    const int rolls = playhead.state().rolls;
    position_ = playhead.position();
    lastRoll_ = {};
    if (rolls > 0) {
        const Record& roll =
            std::holds_alternative<Roll>(step->step.action) ? *step : timeline[timeline.indexOfRoll(rolls)];
        lastRoll_ = {std::get<Roll>(roll.step.action).dice, roll.actor, rolls, roll.due == Due::RollForPoints};
    }
    if (step != nullptr && std::holds_alternative<Pass>(step->step.action))
        lastRoll_.dice = {0, 0};
    setAccessibleDescription(lastRoll_.dice.first > 0
                                 ? fillIn(tr("The dice show %1 and %2"), lastRoll_.dice.first, lastRoll_.dice.second)
                                 : QString());
    if (step == nullptr) {
        showState(playhead.state());
        return;
    }
    adopt(playhead.state());
    before_ = timeline.stateAt(position_ - 1);
    const StepScript& script = script_.emplace(timeline, position_);
    if (const int time = animate ? tablemate::animationTime(settings, script.duration()) : 0; time > 0) {
        animation_.setDuration(time);
        animation_.setKeyValues({{0.0, 0}, {1.0, script.duration()}});
        animation_.start();
    }
    showFrame(isAnimating() ? 0 : script.duration());
}

void TableView::setHalfEntry(const HalfEntry& half) {
    if (std::exchange(half_, half) == half)
        return;

    if (script_)
        showFrame(isAnimating() ? animation_.currentValue().toInt() : script_->duration());
}

void TableView::finish() {
    if (isAnimating())
        animation_.setCurrentTime(animation_.duration());
}

void TableView::setLargeSeats(bool large) {
    largeSeats_ = large;
    arrangeSeats();
}

void TableView::adopt(const State& state) {
    animation_.stop();
    const bool isAsBefore = seats_.size() == state.seats.size() && state_.firstPlace == state.firstPlace;
    state_ = state;
    if (isAsBefore)
        return;
    for (; seats_.size() > state.seats.size(); seats_.pop_back()) {
        seats_.back()->hide();
        seats_.back()->deleteLater();
    }
    while (seats_.size() < state.seats.size()) {
        auto* seat = new SeatButton(this);
        seat->setObjectName(fillIn(u"seat%1"_s, seats_.size()));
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

void TableView::resizeEvent(QResizeEvent*) {
    overlay_->setGeometry(rect());
    arrangeSeats();
}

void TableView::arrangeSeats() {
    if (seats_.empty())
        return;
    layout_ = layOutSeats(size(), state_.seatCount(), largeSeats_ ? 0.27 : (width() < 700 ? 0.25 : 0.21));
    for (std::size_t index = 0; index < seats_.size(); ++index)
        seats_[index]->setGeometry(layout_.seats[state_.placeOfSeat(index)].toRect());
    update();
}

void TableView::showFrame(int time) {
    if (!script_)
        return;
    const Scene former = std::exchange(scene_, script_->at(time));
    showSeats();
    update();
    Q_EMIT frameShown();
    if (scene_.notLanded.size() != former.notLanded.size() || scene_.isTumbling() != former.isTumbling())
        Q_EMIT progressed();
}

void TableView::showSeats() {
    const State& told = toldState();
    const PlayerId partner = told.due() == Due::RollForPoints ? told.turn.tasks.front().second : kNobody;
    if (partner != kNobody && half_.held.loose.size() == 1)
        scene_.dice = {partner, partner};
    const PlayerId holder = scene_.isTumbling() ? scene_.dice.from : scene_.dice.to; // As the prompt has it.
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const PlayerId id = state_.seats[index];
        SeatButton::Look look{.id = id,
                              .player = state_.player(id),
                              .hasDice = id == holder || id == partner,
                              .hasHat = id == told.turn.threeMan,
                              .pickable = half_.wouldTake(told, id),
                              .isChoice = id == half_.choice,
                              .hasChip = scene_.landed.contains(id),
                              .pending = told.missedAverage(id),
                              .titles = Narrator(told).titles(id)};
        for (const Event& event : scene_.notLanded)
            look.player.points -= event.player == id ? event.points : 0;
        seats_[index]->setLook(look);

        QPointF jolt;
        for (const Hit& hit : scene_.impacts)
            if (hit.player == id)
                jolt.rx() += std::sin(hit.progress * 30) * (1 - hit.progress) * (0.02 + 0.2 * hit.force) *
                             seats_[index]->height();
        seats_[index]->move(layout_.seats[state_.placeOfSeat(index)].toRect().topLeft() + jolt.toPoint());
    }
}

} // namespace tablemate::ui
