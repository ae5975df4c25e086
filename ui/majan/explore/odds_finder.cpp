#include "ui/majan/explore/odds_finder.h"

#include <QtConcurrentRun>

namespace tablemate::ui {

using namespace majan;

namespace {

Odds oddsOf(const Position& position, const Horizon& horizon) {
    if (position.hand.awaitsDraw())
        return {.chance = chanceOf(position, horizon), .swaps = rankedSwaps(position, horizon)};
    if (isFinished(position.hand, position.options))
        return {.chance = 1};
    const std::vector<Advice> discards = rankedDiscards(position, horizon);
    return {discards.front().chance, discards};
}

void findUnlessCancelled(QPromise<Odds>& promise, const Position& position, int draws) {
    try {
        promise.addResult(oddsOf(position, {draws, [&promise] { return promise.isCanceled(); }}));
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace

OddsFinder::OddsFinder(QObject* parent) : QObject(parent) {
    connect(&running_, &QFutureWatcherBase::finished, this, [this] {
        if (!running_.isCanceled())
            Q_EMIT found(running_.result());
    });
}

OddsFinder::~OddsFinder() {
    cancel();
}

void OddsFinder::find(const Position& position, int draws) {
    cancel();
    if (draws <= kUsualDraws) {
        Q_EMIT found(oddsOf(position, {draws}));
        return;
    }
    Q_EMIT started();
    running_.setFuture(QtConcurrent::run(findUnlessCancelled, position, draws));
}

void OddsFinder::cancel() {
    running_.cancel();
}

} // namespace tablemate::ui
