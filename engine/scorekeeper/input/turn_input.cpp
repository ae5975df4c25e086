#include "engine/scorekeeper/input/turn_input.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/input/key_bindings.h"
#include "engine/scorekeeper/wording/narration.h"

namespace tablemate::threeman {

using Command = HalfEntry::Command;

TurnInput::TurnInput(GameStore& store, ReportIntake& intake, Clock& clock)
    : store_(store), intake_(intake), clock_(clock), idle_(clock.makeAlarm([this] {
          if (keys_.command != Command::None)
              act([this] { dropLatest(Remark::Kind::Refused); });
      })),
      random_(std::random_device()()) {
    connect(&store, &GameStore::gameChanged, this, &TurnInput::onGameChanged);
    connect(&store, &GameStore::liveChanged, this, [this] { keys_ = {}; });
    connect(&intake, &ReportIntake::changed, this, [this] {
        if (keys_.command == Command::Answer && !offer())
            keys_ = {};
        if (!acting_)
            Q_EMIT changed();
    });
    connect(&intake, &ReportIntake::remarked, this, [this](const Device& device, const Remark& remark) {
        if (device.isEmpty())
            Q_EMIT remarked(remark);
    });
}

/// The frame round every command: InputError becomes a remark, and listeners hear once, at the end.
template <typename Work>
void TurnInput::act(Work work) {
    hurry();
    acting_ = true;
    intake_.tell({}, {});
    try {
        work();
    } catch (const InputError& error) {
        refuse(error.message());
    }
    acting_ = false;
    idle_->start(kIdleTime);
    Q_EMIT changed();
}

/// A command is still the typist's to finish after someone else's entry.
void TurnInput::onGameChanged(const Update& update) {
    const bool lapses = keys_.command == Command::Answer ? !offer() : state().ended;
    const bool losesRule =
        keys_.command == Command::Charge && std::holds_alternative<SetRules>(update.record.step.action);
    if (lapses || losesRule || keys_.command == Command::None)
        keys_ = {};
}

HalfEntry TurnInput::half() const {
    HalfEntry half = keys_;
    half.dice = intake_.diceHeldFor({});
    half.waitingDice = intake_.waitingDice();
    if (const auto& split = intake_.splitDie(); split && half.dice.empty()) {
        half.dice = {split->die.face};
        half.splitBy = split->roller;
    }
    return half;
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

void TurnInput::callRule(int index) {
    act([&] { takeCall(index); });
}

void TurnInput::chooseSeat(PlayerId player) {
    act([&] { takeSeat(player); });
}

void TurnInput::rollForMe() {
    std::uniform_int_distribution die(1, kFaces);
    submit(Roll{{die(random_), die(random_)}, true});
}

void TurnInput::submit(const Action& action) {
    act([&] { report(action); });
}

void TurnInput::accept(int offer, int choice) {
    act([&] {
        keys_ = {};
        intake_.accept(origin(), offer, choice);
    });
}

void TurnInput::decline() {
    intake_.decline(origin());
}

void TurnInput::undo() {
    press({Key::Kind::Back});
}

void TurnInput::redo() {
    act([this] { report(Redo{}); });
}

void TurnInput::refuse(const QString& why) {
    intake_.tell({}, {why, Remark::Kind::Refused});
}

void TurnInput::tell(const QString& note) {
    intake_.tell({}, {note, Remark::Kind::Note});
}

void TurnInput::interpret(Key key) {
    if (keys_.command == Command::Answer && answerWith(key))
        return;
    // A keypad has no arrows, so once a seat is lit, plus and minus stand in for them.
    const bool isLit = keys_.choice != kNobody;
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
    case Key::Kind::Equals: takeAnswerKey(); break;
    case Key::Kind::Slash:
        if (!state().canSplit())
            throw InputError(state().rules->split ? describe(Refusal::CannotSplit)
                                                  : tr("These rules do not allow splitting."));
        keys_.splitting = !keys_.splitting;
        break;
    case Key::Kind::Back: half().isEmpty() ? report(Undo{}) : dropLatest(Remark::Kind::Dropped); break;
    case Key::Kind::Cancel:
        if (half().isEmpty() && !offer())
            throw InputError(tr("Nothing is half entered. Backspace undoes the last entry."));
        half().isEmpty() ? decline() : dropLatest(Remark::Kind::Dropped);
        break;
    case Key::Kind::Other: throw InputError(tr("That key does nothing here. F1 lists the keys."));
    }
}

void TurnInput::takeDigit(Key key) {
    if (key.kind == Key::Kind::Function || key.value > kFaces) {
        const std::optional<int> rule = buttonRuleFor(*state().rules, key);
        if (!rule)
            throw InputError(describe(key.kind == Key::Kind::Digit ? Refusal::BadDie : Refusal::NoSuchButton));
        takeCall(*rule);
        return;
    }
    if (key.value == HalfEntry::kBlankRoll)
        intake_.take(origin(), Action(Pass{}));
    else
        intake_.takeDie(origin(), key.value);
    // The dice have moved on, so a command was a stray key.
    if (keys_.command != Command::None) {
        keys_ = {};
        refuse(tr("The key before this die was dropped."));
    }
}

void TurnInput::takeCall(int index) {
    if (state().rules->rules.at(static_cast<std::size_t>(index)).isCharge()) {
        begin(Command::Charge);
        keys_.rule = index;
    } else {
        report(Action(Press{index}));
    }
}

void TurnInput::takeLetter(Key key) {
    const PlayerId seat = seatFor(state(), key);
    const char32_t letter = key.value != 0 ? static_cast<char32_t>(key.value) : key.typed;
    if (seat != kNobody)
        takeSeat(seat);
    else if (keys_.wantsSeat(state()))
        throw InputError(fillIn(tr("No seat has the letter %1."), QString::fromUcs4(&letter, 1)));
    else
        refuseForNoPick();
}

void TurnInput::takeSeat(PlayerId player) {
    switch (keys_.command) {
    case Command::None: report(Action(Pick{.player = player, .split = keys_.splitting})); break;
    case Command::GiveDice: report(Action(SetRoller{player})); break;
    case Command::AddPoint: report(Action(Adjust{player, 1})); break;
    case Command::RemovePoint: report(Action(Adjust{player, -1})); break;
    case Command::Charge: report(Action(Press{keys_.rule, player})); break;
    case Command::EndGame:
    case Command::Answer: refuseForNoPick();
    }
}

void TurnInput::takeEnter() {
    if (keys_.command == Command::EndGame)
        report(Action(End{}));
    else if (keys_.choice != kNobody)
        takeSeat(keys_.choice);
    else if (offer() && !keys_.wantsSeat(state()))
        takeAnswerKey();
    else
        moveChoice(1);
}

void TurnInput::takeAnswerKey() {
    const std::optional<Offer> open = offer();
    if (!open)
        throw InputError(tr("There is no question to answer."));
    keys_ = {};
    if (open->choices.size() == 1)
        intake_.accept(origin(), open->id, 0);
    else
        keys_.command = Command::Answer;
}

bool TurnInput::answerWith(Key key) {
    const Offer open = offer().value_or(Offer());
    const PlayerId seat = key.kind == Key::Kind::Letter ? seatFor(state(), key) : kNobody;
    const int typed = seat != kNobody ? state().player(seat).key : '0' + key.value;
    const auto choice = std::ranges::find(open.choices, typed, &Offer::Choice::key);
    if (choice == open.choices.end() || (seat == kNobody && key.kind != Key::Kind::Digit))
        return false;
    keys_ = {};
    intake_.accept(origin(), open.id, static_cast<int>(choice - open.choices.begin()));
    return true;
}

void TurnInput::moveChoice(int steps) {
    if (!keys_.wantsSeat(state()))
        refuseForNoPick();
    const int seats = state().seatCount();
    int seat = state().seatOf(state().isSeated(keys_.choice) ? keys_.choice : state().turn.roller);
    do {
        seat = (seat + steps + seats) % seats;
        keys_.choice = state().seats[static_cast<std::size_t>(seat)];
    } while (!keys_.wouldTake(state(), keys_.choice));
}

void TurnInput::begin(Command command) {
    requirePlay();
    keys_.command = command;
    keys_.choice = kNobody;
}

/// What was typed for a report that is refused stays, for another try.
void TurnInput::report(const Claim& claim) {
    if (intake_.take(origin(), claim))
        keys_ = {};
}

/// Backing out of a stray command must not cost the dice typed before it.
void TurnInput::dropLatest(Remark::Kind kind) {
    const HalfEntry was = half();
    keys_ = {};
    if (was.command == Command::None && (!was.dice.empty() || !was.waitingDice.empty()))
        intake_.dropDice(origin());
    else
        intake_.tell({}, {tr("Cancelled. Nothing was entered."), kind});
}

void TurnInput::requirePlay() const {
    if (state().ended)
        throw InputError(describe(Refusal::GameOver));
}

void TurnInput::refuseForNoPick() const {
    requirePlay();
    throw InputError(whyNoPickIsDue(store_.live()->timeline()));
}

} // namespace tablemate::threeman
