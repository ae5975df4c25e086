#include "play/live_game.h"

#include "formats/files.h"
#include "formats/journal.h"
#include "formats/refusal_text.h"
#include "threeman/ending.h"

#include <QDateTime>
#include <QFileInfo>

namespace tablemate::threeman {

namespace {

bool isEnding(const Entry* entry) {
    const Action* action = entry != nullptr ? std::get_if<Action>(&entry->change) : nullptr;
    return action != nullptr && std::holds_alternative<End>(*action);
}

std::unique_ptr<GameFile> unusedFile(const QString& folder) {
    const QString stem = folder + QDateTime::currentDateTime().toString(u"/yyyy-MM-dd-HHmmss");
    for (int copy = 1;; ++copy) {
        const QString path = (copy == 1 ? stem : fillIn(u"%1-%2"_s, stem, copy)) + u".threeman"_s;
        if (QFileInfo::exists(path))
            continue;
        // Another window may be choosing the same name, so the answer counts only under the lock.
        if (auto file = std::make_unique<GameFile>(path); !file->isOpenElsewhere() && !QFileInfo::exists(path))
            return file;
    }
}

} // namespace

Time now() {
    return QDateTime::currentMSecsSinceEpoch();
}

LiveGame::LiveGame(Game game, std::unique_ptr<GameFile> file) : game_(std::move(game)), file_(std::move(file)) {
    retry_.setInterval(2000);
    connect(&retry_, &QTimer::timeout, this, &LiveGame::retrySaving);
    clock_.setSingleShot(true);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, [this] {
        try {
            if (goalReached(state(), now()))
                submit(End{});
        } catch (const InputError&) {
            return; // The game is at its limit, and each key says so.
        }
        watchClock();
        Q_EMIT minutePassed();
    });
    watchClock();
}

std::unique_ptr<LiveGame> LiveGame::create(Game game, const QByteArray& content, const QString& folder) {
    auto live = std::make_unique<LiveGame>(std::move(game), unusedFile(folder));
    live->save(content);
    return live;
}

void LiveGame::submit(const Change& change) {
    const Time time = now();
    // The game ends as it crosses the goal. A table that takes that back plays on.
    const Entry* previous = game_.undoable();
    const bool pastGoal = goalReached(state(), previous != nullptr ? previous->time : game_.setup().time) ||
                          (isEnding(game_.redoable()) && goalReached(state(), time));
    const bool wasOver = state().ended;
    const QByteArray line = entryLine({game_.nextId(), time, change});
    requireRoom(line.size());
    try {
        game_.add(change, time);
    } catch (const Refused& refused) {
        throw InputError(describe(refused.reason()));
    }
    save(line);
    const bool endsNow = !pastGoal && !wasOver && goalReached(state(), time) && !refusalOf(state(), End{});
    watchClock();
    Q_EMIT changed(std::holds_alternative<Action>(change));
    if (endsNow)
        submit(End{});
}

void LiveGame::undo() {
    requireRoom(undoLine().size());
    if (!game_.undo())
        return;
    save(undoLine());
    watchClock();
    Q_EMIT changed(false);
}

void LiveGame::redo() {
    requireRoom(redoLine().size());
    if (!game_.redo())
        return;
    save(redoLine());
    watchClock();
    Q_EMIT changed(std::holds_alternative<Action>(game_.undoable()->change));
}

void LiveGame::requireRoom(qsizetype bytes) const {
    if (file_->content().size() + bytes > kMaxFileBytes)
        throw InputError(tr("The game has reached the limit of 32 MiB. Start a new one."));
}

void LiveGame::save(const QByteArray& line) {
    file_->append(line);
    if (file_->error().isEmpty() && !retry_.isActive())
        return;
    file_->error().isEmpty() ? retry_.stop() : retry_.start();
    Q_EMIT savingChanged();
}

void LiveGame::retrySaving() {
    save({});
}

void LiveGame::watchClock() {
    if (state().agreement.goal.unit == Goal::Unit::Minutes && !state().ended && !goalReached(state(), now()))
        clock_.start(static_cast<int>(kMinute - std::max<Time>(0, now() - state().agreement.since) % kMinute));
    else
        clock_.stop();
}

} // namespace tablemate::threeman
