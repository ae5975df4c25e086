#include "play/turn_input.h"

#include "formats/refusal_text.h"

namespace tablemate::threeman {

TurnInput::TurnInput(GameStore& store, Clock& clock)
    : store_(store), idle_(clock.makeAlarm([this] { cancel(); })), random_(std::random_device()()) {
    connect(&store, &GameStore::gameChanged, this, &TurnInput::reset);
    connect(&store, &GameStore::liveChanged, this, &TurnInput::reset);
}

void TurnInput::reset() {
    loneDie_ = 0;
    splitting_ = false;
    idle_->stop();
}

bool TurnInput::press(Key key) {
    switch (key.kind) {
    case Key::Kind::Digit: enterDie(key.value); break;
    case Key::Kind::Letter: return pickByLetter(static_cast<char>(key.value));
    case Key::Kind::Split: toggleSplit(); break;
    case Key::Kind::Back:
    case Key::Kind::Cancel:
        if (!isMidEntry())
            return false;
        cancel();
        break;
    }
    return true;
}

bool TurnInput::pickByLetter(char letter) {
    const State& state = game().state();
    if (!isPick(state.due()))
        return false;
    const auto seat = std::ranges::find_if(state.seats, [&](PlayerId id) { return state.player(id).key == letter; });
    if (seat != state.seats.end())
        pick(*seat);
    else
        Q_EMIT attention(fillIn(tr("No seat has the letter %1."), QString(QLatin1Char(letter))));
    return true;
}

bool TurnInput::mayRoll() {
    const State& state = game().state();
    if (state.ended)
        Q_EMIT attention(describe(Refusal::GameOver));
    else if (isPick(state.due()))
        Q_EMIT attention(tr("Pick a player first: click a seat or type its letter."));
    return !state.ended && !isPick(state.due());
}

void TurnInput::enterDie(int face) {
    if (!mayRoll())
        return;
    if (!isFace(face)) {
        Q_EMIT attention(describe(Refusal::BadDie));
    } else if (loneDie_ != 0) {
        submit(Roll{{loneDie_, face}});
    } else {
        loneDie_ = face;
        idle_->start(kLoneDieTime);
        Q_EMIT changed();
    }
}

void TurnInput::rollForMe() {
    std::uniform_int_distribution die(1, kFaces);
    if (mayRoll())
        submit(Roll{{die(random_), die(random_)}, true});
}

void TurnInput::pick(PlayerId player) {
    submit(Pick{player, game().state().due(), splitting_});
}

void TurnInput::toggleSplit() {
    if (!game().state().canSplit()) {
        Q_EMIT attention(game().state().rules->split ? describe(Refusal::CannotSplit)
                                                     : tr("These rules do not allow splitting."));
        return;
    }
    splitting_ = !splitting_;
    Q_EMIT changed();
}

void TurnInput::submit(const Change& change) {
    attempt([&] { game().submit(change); });
}

void TurnInput::undo() {
    if (isMidEntry())
        cancel();
    else
        attempt([this] { game().undo(); });
}

void TurnInput::redo() {
    attempt([this] { game().redo(); });
}

void TurnInput::cancel() {
    const int dropped = loneDie_;
    reset();
    Q_EMIT changed();
    if (dropped != 0)
        Q_EMIT attention(fillIn(tr("The lone %1 was dropped. Enter both dice again."), dropped));
}

void TurnInput::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const InputError& error) {
        Q_EMIT attention(error.message());
    }
}

} // namespace tablemate::threeman
