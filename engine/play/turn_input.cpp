#include "play/turn_input.h"

#include "formats/refusal_text.h"

namespace tablemate::threeman {

TurnInput::TurnInput(LiveGame& game, QObject* parent)
    : QObject(parent), game_(game), idle_(this), random_(std::random_device()()) {
    idle_.setObjectName("loneDieTimer"_L1);
    idle_.setSingleShot(true);
    idle_.setInterval(10'000);
    connect(&idle_, &QTimer::timeout, this, &TurnInput::cancel);
    connect(&game, &LiveGame::changed, this, [this] {
        loneDie_ = 0;
        splitting_ = false;
        idle_.stop();
    });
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
    const State& state = game_.state();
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
    const State& state = game_.state();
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
        idle_.start();
        Q_EMIT changed();
    }
}

void TurnInput::rollForMe() {
    std::uniform_int_distribution die(1, kFaces);
    if (mayRoll())
        submit(Roll{{die(random_), die(random_)}, true});
}

void TurnInput::pick(PlayerId player) {
    submit(Pick{player, game_.state().due(), splitting_});
}

void TurnInput::toggleSplit() {
    if (!game_.state().canSplit()) {
        Q_EMIT attention(game_.state().rules->split ? describe(Refusal::CannotSplit)
                                                    : tr("These rules do not allow splitting."));
        return;
    }
    splitting_ = !splitting_;
    Q_EMIT changed();
}

void TurnInput::submit(const Change& change) {
    attempt([&] { game_.submit(change); });
}

void TurnInput::undo() {
    if (isMidEntry())
        cancel();
    else
        attempt([this] { game_.undo(); });
}

void TurnInput::redo() {
    attempt([this] { game_.redo(); });
}

void TurnInput::cancel() {
    const int dropped = std::exchange(loneDie_, 0);
    splitting_ = false;
    idle_.stop();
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
