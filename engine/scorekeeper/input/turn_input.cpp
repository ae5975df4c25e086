#include "engine/scorekeeper/input/turn_input.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/input/key_bindings.h"
#include "engine/scorekeeper/wording/narration.h"

namespace tablemate::threeman {

using Command = HalfEntry::Command;

TurnInput::TurnInput(GameStore& store, Clock& clock)
    : store_(store), clock_(clock), idle_(clock.makeAlarm([this] { onIdle(); })), remarkPasses_(clock.makeAlarm([this] {
          remark_ = {};
          Q_EMIT changed();
      })),
      random_(std::random_device()()) {
    connect(&store, &GameStore::gameChanged, this, &TurnInput::onGameChanged);
    connect(&store, &GameStore::liveChanged, this, [this] {
        half_ = {};
        remark_ = {};
        lastRoll_.reset();
        idle_->stop();
    });
}

/// The frame round every command: InputError becomes a remark, and listeners hear once, at the end.
template <typename Work>
void TurnInput::act(Work work) {
    remark_ = {};
    acting_ = true;
    try {
        work();
        playWaitingDice();
    } catch (const InputError& error) {
        say(error.message(), Remark::Kind::Refused);
    }
    acting_ = false;
    // The second of two split dice is another player's, who may be slow.
    if (half_.command != Command::None || (half_.loneDie != 0 && !state().isSplitRollDue()))
        idle_->start(kIdleTime);
    else
        idle_->stop();
    if (!remark_.text.isEmpty())
        Q_EMIT remarked(remark_);
    Q_EMIT changed();
}

void TurnInput::say(const QString& text, Remark::Kind kind) {
    remark_ = {text, kind};
    remarkPasses_->start(kRemarkTime);
}

void TurnInput::onGameChanged(const Update& update) {
    retraced_ = update.record;
    lastRoll_.reset();
    const auto* roll = std::get_if<Roll>(&update.record.step.action);
    if (roll != nullptr && update.kind == Update::Kind::Added && !roll->byApp)
        lastRoll_ = {roll->dice, clock_.now()};
    if (acting_)
        return;
    // It came from a dialog, a phone or the clock. Waiting dice may go on waiting; anything else might now land
    // wrongly.
    const bool stillWaits = update.kind == Update::Kind::Added && !state().ended && isPick(state().due());
    remark_ = {};
    idle_->stop();
    if (stillWaits) {
        half_ = {.waitingDice = half_.waitingDice};
    } else if (!half_.isEmpty()) {
        drop(Remark::Kind::Refused);
        Q_EMIT remarked(remark_);
    }
}

void TurnInput::onIdle() {
    act([this] { dropLatest(Remark::Kind::Refused); });
}

void TurnInput::press(Key key) {
    act([&] { interpret(key); });
}

void TurnInput::enterDie(int face) {
    press({Key::Kind::Digit, face});
}

void TurnInput::toggleSplit() {
    press({Key::Kind::Slash});
}

void TurnInput::chooseSeat(PlayerId player) {
    act([&] { takeSeat(player); });
}

void TurnInput::rollForMe() {
    std::uniform_int_distribution die(1, kFaces);
    submit(Roll{{die(random_), die(random_)}, true});
}

void TurnInput::submit(const Change& change) {
    act([&] { enter(change); });
}

void TurnInput::undo() {
    press({Key::Kind::Back});
}

void TurnInput::redo() {
    act([this] {
        game().redo();
        half_ = {};
        say(fillIn(tr("Redid %1"), Narrator(state()).mention(retraced_)), Remark::Kind::Note);
    });
}

void TurnInput::enterFromPhone(const Action& action, const QString& phone) {
    const auto* roll = std::get_if<Roll>(&action);
    if (roll != nullptr)
        refuseEcho(roll->dice, phone);
    if (const auto refusal = refusalOf(state(), action))
        throw InputError(describe(*refusal));
    const HalfEntry typed = std::exchange(half_, {});
    try {
        game().submit(action, Source::Phone);
    } catch (const InputError&) {
        half_ = typed;
        throw;
    }
    if (lastRoll_)
        lastRoll_ = {lastRoll_->dice, lastRoll_->time, phone, typed.loneDie != 0};
    act([&] {
        // As after the typist's own entry, dice go on waiting, and a command is still theirs to finish.
        half_ = {.waitingDice = typed.waitingDice, .command = state().ended ? Command::None : typed.command};
        if (typed.loneDie != 0)
            say(fillIn(tr("A phone was quicker, with %1. Your %2 was dropped."), Narrator(state()).mention(retraced_),
                       typed.loneDie),
                Remark::Kind::Refused);
    });
}

QString TurnInput::undoFromPhone() {
    const bool dropsKeys = !half_.isEmpty();
    game().undo();
    const QString undone = Narrator(state()).mention(retraced_);
    const QString note = fillIn(tr("A phone undid %1"), undone);
    if (dropsKeys)
        say(asSentence(note) + u' ' + remark_.text, Remark::Kind::Refused);
    else
        say(note, Remark::Kind::Note);
    Q_EMIT changed();
    return fillIn(tr("Undid %1"), undone);
}

void TurnInput::refuse(const QString& why) {
    say(why, Remark::Kind::Refused);
    Q_EMIT remarked(remark_);
    Q_EMIT changed();
}

void TurnInput::tell(const QString& note) {
    say(note, Remark::Kind::Note);
    Q_EMIT changed();
}

void TurnInput::interpret(Key key) {
    // A keypad has no arrows, so once a seat is lit, plus and minus stand in for them.
    const bool isLit = half_.choice != kNobody;
    switch (key.kind) {
    case Key::Kind::Digit:
    case Key::Kind::Function: takeDigit(key); break;
    case Key::Kind::Letter: takeLetter(key); break;
    case Key::Kind::Star: begin(Command::GiveDice); break;
    case Key::Kind::Plus: isLit ? moveChoice(1) : begin(Command::AddPoint); break;
    case Key::Kind::Minus: isLit ? moveChoice(-1) : begin(Command::RemovePoint); break;
    case Key::Kind::Dot: begin(Command::EndGame); break;
    case Key::Kind::Next: moveChoice(1); break;
    case Key::Kind::Previous: moveChoice(-1); break;
    case Key::Kind::Enter: takeEnter(); break;
    case Key::Kind::Slash:
        if (!state().canSplit())
            throw InputError(state().rules->split ? describe(Refusal::CannotSplit)
                                                  : tr("These rules do not allow splitting."));
        half_.splitting = !half_.splitting;
        break;
    case Key::Kind::Back:
        if (!half_.isEmpty()) {
            dropLatest(Remark::Kind::Dropped);
            break;
        }
        game().undo();
        say(fillIn(tr("Undid %1"), Narrator(state()).mention(retraced_)), Remark::Kind::Note);
        break;
    case Key::Kind::Cancel:
        if (half_.isEmpty())
            throw InputError(tr("Nothing is half entered. Backspace undoes the last entry."));
        dropLatest(Remark::Kind::Dropped);
        break;
    case Key::Kind::Other: throw InputError(tr("That key does nothing here. F1 lists the keys."));
    }
}

void TurnInput::takeDigit(Key key) {
    requirePlay();
    const bool isDie = key.kind == Key::Kind::Digit && key.value <= kFaces;
    // After one die, any other digit is a slip of the finger for the second.
    if (half_.loneDie != 0 && !(isDie && isFace(key.value)))
        throw InputError(tr("That key was not taken: the second die, 1 to 6, comes first."));
    if (!isDie) {
        const std::optional<int> rule = buttonRuleFor(*state().rules, key);
        if (!rule)
            throw InputError(key.kind == Key::Kind::Digit ? describe(Refusal::BadDie)
                                                          : describe(Refusal::NoSuchButton));
        enter(Press{*rule});
        return;
    }
    refuseOvertakenDie();
    // The dice have moved on, so a command was a stray key.
    if (std::exchange(half_.command, Command::None) != Command::None) {
        half_.choice = kNobody;
        say(tr("The key before this die was dropped."), Remark::Kind::Refused);
    }
    if (!isPick(state().due())) {
        takeDie(key.value);
    } else if (half_.waitingDice.size() < kMostWaitingDice) {
        half_.waitingDice.push_back(key.value);
        say(tr("Pick first. The dice that you typed are waiting."), Remark::Kind::PickFirst);
    } else {
        throw InputError(tr("No more dice can wait. Pick first."));
    }
}

void TurnInput::takeDie(int face) {
    if (face == HalfEntry::kBlankRoll) {
        if (half_.loneDie != 0 || state().due() == Due::RollForPoints)
            throw InputError(tr("This roll needs both its faces. To move on without it, type * and a seat."));
        game().submit(Pass{});
    } else if (half_.loneDie == 0) {
        half_.loneDie = face;
    } else {
        const Dice dice{std::exchange(half_.loneDie, 0), face};
        refuseEcho(dice, {});
        game().submit(Roll{dice});
    }
}

/// Only once, since the dice can really fall the same way twice.
void TurnInput::refuseEcho(Dice dice, const QString& phone) {
    if (!lastRoll_ || lastRoll_->phone == phone || clock_.now() - lastRoll_->time > kEchoTime)
        return;
    if (const Dice last = lastRoll_->dice; dice != last && dice != Dice{last.second, last.first})
        return;
    lastRoll_.reset();
    throw InputError(
        fillIn(tr("Someone has just entered %1. If it was rolled again, enter it again."), Narrator::faces(dice)));
}

/// The second die of a roll that a phone has finished first would otherwise begin the next one.
void TurnInput::refuseOvertakenDie() {
    if (lastRoll_ && std::exchange(lastRoll_->overtookTypist, false) && clock_.now() - lastRoll_->time <= kEchoTime)
        throw InputError(fillIn(tr("A phone has already entered this roll: %1."), Narrator::faces(lastRoll_->dice)));
}

void TurnInput::playWaitingDice() {
    std::vector<int>& waiting = half_.waitingDice;
    try {
        for (; !waiting.empty() && !isPick(state().due()); waiting.erase(waiting.begin())) {
            requirePlay();
            takeDie(waiting.front());
        }
    } catch (const InputError& error) {
        drop(Remark::Kind::Refused);
        say(error.message() + u' ' + remark_.text, Remark::Kind::Refused);
    }
}

void TurnInput::takeLetter(Key key) {
    if (!half_.wantsSeat(state()))
        refuseForNoPick();
    const PlayerId seat = seatFor(state(), key);
    const char32_t letter = key.value != 0 ? static_cast<char32_t>(key.value) : key.typed;
    if (seat == kNobody)
        throw InputError(fillIn(tr("No seat has the letter %1."), QString::fromUcs4(&letter, 1)));
    takeSeat(seat);
}

void TurnInput::takeSeat(PlayerId player) {
    switch (half_.command) {
    case Command::None: enter(Pick{player, state().due(), half_.splitting}); break;
    case Command::GiveDice: enter(SetRoller{player}); break;
    case Command::AddPoint: enter(Adjust{player, 1}); break;
    case Command::RemovePoint: enter(Adjust{player, -1}); break;
    case Command::EndGame: refuseForNoPick();
    }
}

void TurnInput::takeEnter() {
    if (half_.command == Command::EndGame)
        enter(End{});
    else if (half_.choice != kNobody)
        takeSeat(half_.choice);
    else
        moveChoice(1);
}

void TurnInput::moveChoice(int steps) {
    if (!half_.wantsSeat(state()))
        refuseForNoPick();
    const int seats = state().seatCount();
    int seat = state().seatOf(half_.choice != kNobody ? half_.choice : state().turn.roller);
    do {
        seat = (seat + steps + seats) % seats;
        half_.choice = state().seats[static_cast<std::size_t>(seat)];
    } while (!half_.wouldTake(state(), half_.choice));
}

void TurnInput::begin(Command command) {
    requirePlay();
    half_.command = command;
    half_.choice = kNobody;
}

void TurnInput::enter(const Change& change) {
    game().submit(change);
    // Points by hand change nothing about the roll that is under way.
    if (half_.loneDie != 0 && std::get_if<Adjust>(std::get_if<Action>(&change)) == nullptr)
        drop(Remark::Kind::Refused);
    half_ = {.loneDie = half_.loneDie, .waitingDice = half_.waitingDice};
    if (state().ended && !half_.isEmpty())
        drop(Remark::Kind::Refused);
}

/// Backing out of a stray command must not cost the dice typed before it.
void TurnInput::dropLatest(Remark::Kind kind) {
    if (half_.command == Command::None) {
        drop(kind);
        return;
    }
    half_.command = Command::None;
    half_.choice = kNobody;
    say(tr("Cancelled. Nothing was entered."), kind);
}

void TurnInput::drop(Remark::Kind kind) {
    const HalfEntry dropped = std::exchange(half_, {});
    QStringList faces;
    for (const int face : dropped.waitingDice)
        faces << toText(face);
    if (!faces.isEmpty())
        say(fillIn(tr("The waiting dice were dropped: %1."), faces.join(u' ')), kind);
    else if (dropped.loneDie != 0)
        say(fillIn(tr("The lone %1 was dropped. Enter both dice again."), dropped.loneDie), kind);
    else
        say(tr("Cancelled. Nothing was entered."), kind);
}

void TurnInput::requirePlay() const {
    if (state().ended)
        throw InputError(describe(Refusal::GameOver));
}

void TurnInput::refuseForNoPick() const {
    requirePlay();
    const Timeline& timeline = game().timeline();
    if (state().rolls == 0)
        throw InputError(tr("No pick is due. Type the two dice of a roll."));
    const Dice dice = std::get<Roll>(timeline[timeline.indexOfRoll(state().rolls)].step.action).dice;
    throw InputError(fillIn(tr("No pick is due. The last roll was %1"), Narrator::faces(dice)));
}

} // namespace tablemate::threeman
