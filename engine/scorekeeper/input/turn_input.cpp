#include "engine/scorekeeper/input/turn_input.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/reports/offers.h"
#include "engine/scorekeeper/wording/narration.h"

namespace tablemate::threeman {

using Command = HalfEntry::Command;

TurnInput::TurnInput(GameStore& store, const Scoring& scoring, ReportIntake& intake, Replies& replies, Clock& clock)
    : store_(store), scoring_(scoring), intake_(intake), replies_(replies), dice_(store, replies, clock),
      idle_(clock.makeAlarm([this] {
          if (keysInForce().command != Command::None)
              act([this] { cancelKeys(Remark::Kind::Refused); });
      })) {
    connect(&store, &GameStore::gameChanged, this, &TurnInput::offerHatOnReturn);
    connect(&store, &GameStore::heldChanged, this, &TurnInput::changed);
    connect(&scoring, &Scoring::changed, this, &TurnInput::changed);
    connect(&replies, &Replies::changed, this, [this](const Device& device) {
        if (device == kLaptop)
            Q_EMIT changed();
    });
    connect(&replies, &Replies::remarked, this, [this](const Device& device, const Remark& remark) {
        if (device == kLaptop)
            Q_EMIT remarked(remark);
    });
}

/// Every command runs in this, which turns an InputError into a remark.
void TurnInput::act(const std::function<void()>& work) {
    skipAnimation();
    keys_ = keysInForce();
    replies_.setRemark(kLaptop, {});
    try {
        work();
    } catch (const InputError& error) {
        replies_.addRemark(kLaptop, {error.message(), Remark::Kind::Refused});
    }
    typedAt_ = store_.mark();
    typedUnder_ = state().rules;
    idle_->start(kIdleTime);
    Q_EMIT changed();
}

/// A command is still the typist's to finish after an entry from elsewhere, as long as it makes sense.
HalfEntry TurnInput::keysInForce() const {
    if (store_.live() == nullptr || typedAt_.game != store_.mark().game)
        return {};
    if (keys_.command == Command::Answer)
        return offer() ? keys_ : HalfEntry();
    const bool isOvertaken = keys_.command == Command::None && typedAt_ != store_.mark();
    const bool losesRule = keys_.command == Command::Charge && typedUnder_ != state().rules;
    const bool losesRight = keys_.command != Command::EndGame && !scores();
    return state().ended || isOvertaken || losesRule || losesRight ? HalfEntry() : keys_;
}

void TurnInput::offerHatOnReturn(const Update& update) {
    if (update.kind == Update::Kind::Added && std::holds_alternative<ComeBack>(update.record.step.action))
        replies_.deliver(kLaptop, {.offer = offerHatBack(store_.live()->timeline())});
}

HalfEntry TurnInput::half() const {
    HalfEntry half = keysInForce();
    if (store_.live() != nullptr)
        half.held = store_.live()->held();
    return half;
}

void TurnInput::press(Key key) {
    act([&] { interpret(key); });
}

void TurnInput::enterDie(int face, Time eventTime) {
    press({.kind = Key::Kind::Digit, .value = face, .time = eventTime});
}

void TurnInput::toggleSplit() {
    press({Key::Kind::Slash});
}

void TurnInput::callRule(int index) {
    act([&] { takeCall(index, 0); });
}

void TurnInput::chooseSeat(PlayerId player) {
    act([&] { takeSeat(player); });
}

void TurnInput::rollForMe() {
    act([this] { report(Throw{}); });
}

void TurnInput::takeOver() {
    act([this] { report(TakeOver{}); });
}

bool TurnInput::checkScorer() {
    act([this] { intake_.requireScorer(kLaptop); });
    return scores();
}

void TurnInput::submit(const Action& action) {
    act([&] { report(action); });
}

void TurnInput::accept(int offer, int choice) {
    act([&] { takeChoice(offer, choice); });
}

void TurnInput::decline() {
    replies_.setRemark(kLaptop, {});
    replies_.offer(kLaptop, {});
}

void TurnInput::undo() {
    press({Key::Kind::Back});
}

void TurnInput::redo() {
    act([this] { report(Redo{}); });
}

void TurnInput::refuse(const QString& why) {
    replies_.setRemark(kLaptop, {why, Remark::Kind::Refused});
}

void TurnInput::showNote(const QString& note) {
    replies_.setRemark(kLaptop, {note, Remark::Kind::Note});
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
    case Key::Kind::Plus:
    case Key::Kind::Minus:
        if (isLit)
            moveChoice(key.kind == Key::Kind::Plus ? 1 : -1);
        else
            begin(key.kind == Key::Kind::Plus ? Command::AddPoint : Command::RemovePoint);
        break;
    case Key::Kind::Dot: begin(Command::EndGame); break;
    case Key::Kind::Next: moveChoice(1); break;
    case Key::Kind::Previous: moveChoice(-1); break;
    case Key::Kind::Enter: takeEnter(); break;
    case Key::Kind::Equals: takeAnswerKey(); break;
    case Key::Kind::Slash:
        intake_.requireScorer(kLaptop);
        if (!state().canSplit())
            throw InputError(state().rules->split ? describe(Refusal::CannotSplit)
                                                  : tr("These rules do not allow splitting."));
        keys_.splitting = !keys_.splitting;
        break;
    case Key::Kind::Back:
    case Key::Kind::Cancel: backOut(key.kind == Key::Kind::Back); break;
    case Key::Kind::Other: throw InputError(tr("That key does nothing here. F1 lists the keys."));
    }
}

void TurnInput::takeDigit(Key key) {
    if (key.kind == Key::Kind::Function || key.value > kFaces) {
        const std::optional<int> rule = buttonRuleFor(*state().rules, key);
        if (!rule)
            throw InputError(describe(key.kind == Key::Kind::Digit ? Refusal::BadDie : Refusal::NoSuchButton));
        takeCall(*rule, key.time);
        return;
    }
    intake_.requireScorer(kLaptop);
    intake_.requireRealDice();
    const Command pending = keys_.command;
    if (key.value != HalfEntry::kBlankRoll) {
        dice_.add(key.value, key.time);
    } else {
        dice_.requireNoHalfRoll(key.time);
        dice_.finish();
        if (isPick(state().due()))
            dice_.addBlank();
        else
            report(Action(Pass{}));
    }
    // The dice have moved on, so a command was a stray key.
    if (typedAt_ != store_.mark() || pending != Command::None)
        keys_ = {.splitting = keys_.splitting && state().canSplit()};
    if (pending != Command::None)
        throw InputError(tr("The key before this die was dropped."));
}

void TurnInput::takeCall(int index, Time eventTime) {
    if (state().rules->rules.at(static_cast<std::size_t>(index)).isCharge()) {
        begin(Command::Charge);
        keys_.rule = index;
    } else {
        dice_.requireNoHalfRoll(eventTime);
        report(Action(Press{index}));
    }
}

void TurnInput::takeLetter(Key key) {
    const PlayerId seat = seatFor(state(), key);
    const char32_t letter = key.value != 0 ? static_cast<char32_t>(key.value) : key.typed;
    dice_.endBurst();
    if (keys_.wantsSeat(state())) {
        if (seat == kNobody)
            throw InputError(fillIn(tr("No seat has the letter %1."), QString::fromUcs4(&letter, 1)));
        takeSeat(seat);
    } else if (seat != kNobody && keys_.command == Command::None && !state().ended) {
        // It may as well be the pick for doubles that were typed wrongly, so that is still said.
        replies_.addRemark(kLaptop, {whyNoPickIsDue(), Remark::Kind::PickFirst});
        Q_EMIT seatNamed(seat);
    } else {
        refuseForNoPick();
    }
}

void TurnInput::takeSeat(PlayerId player) {
    switch (keys_.command) {
    case Command::None:
        dice_.endBurst();
        if (!isPick(state().due()))
            refuseForNoPick();
        report(Action(Pick{.player = player, .split = keys_.splitting}));
        break;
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
    else if (!scores() && !state().ended)
        report(TakeOver{});
    else if (keys_.choice != kNobody)
        takeSeat(keys_.choice);
    else if (offer() && !keys_.wantsSeat(state()))
        takeAnswerKey();
    else
        moveChoice(1);
}

/// Backing out of a stray command must not cost the dice typed before it.
void TurnInput::backOut(bool mayUndo) {
    const bool holdsDice = !store_.live()->held().isEmpty() && !state().ended;
    if (keys_.command != Command::None || (!keys_.isEmpty() && !holdsDice))
        cancelKeys(Remark::Kind::Dropped);
    else if (holdsDice || mayUndo)
        report(Undo{});
    else if (offer())
        decline();
    else if (!state().ended)
        showNote(tr("Nothing is half entered. Backspace undoes the last entry."));
}

void TurnInput::takeAnswerKey() {
    const std::optional<Offer> open = offer();
    if (!open)
        throw InputError(tr("There is no question to answer."));
    keys_ = {};
    if (open->choices.size() == 1)
        takeChoice(open->id, 0);
    else
        keys_.command = Command::Answer;
}

bool TurnInput::answerWith(Key key) {
    const Offer open = offer().value_or(Offer());
    const PlayerId seat = key.kind == Key::Kind::Letter ? seatFor(state(), key) : kNobody;
    char typed = key.kind == Key::Kind::Slash ? '/' : '\0';
    if (seat != kNobody)
        typed = state().player(seat).key;
    else if (key.kind == Key::Kind::Digit)
        typed = static_cast<char>('0' + key.value);
    const auto choice = std::ranges::find(open.choices, typed, &Offer::Choice::key);
    if (choice == open.choices.end())
        return false;
    takeChoice(open.id, static_cast<int>(choice - open.choices.begin()));
    return true;
}

void TurnInput::takeChoice(int offer, int choice) {
    keys_ = {};
    const Decision decision = intake_.take(kLaptop, replies_.choiceOf(kLaptop, offer, choice));
    if (!decision.isRefused())
        replies_.offer(kLaptop, {});
    replies_.deliver(kLaptop, decision);
}

void TurnInput::moveChoice(int steps) {
    requirePlay();
    intake_.requireScorer(kLaptop);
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
    if (command != Command::EndGame)
        intake_.requireScorer(kLaptop);
    keys_.command = command;
    keys_.choice = kNobody;
}

/// What was typed for a report that is refused stays, for another try.
void TurnInput::report(const Report& report) {
    const auto* action = std::get_if<Action>(&report);
    const bool movesDice = std::holds_alternative<Throw>(report) || std::get_if<SetRoller>(action) != nullptr;
    if (movesDice && !state().ended)
        dice_.finish();
    else if (!std::holds_alternative<Undo>(report))
        dice_.endBurst();
    const Decision decision = intake_.take(kLaptop, report);
    if (!decision.isRefused())
        keys_ = {};
    replies_.deliver(kLaptop, decision);
}

void TurnInput::cancelKeys(Remark::Kind kind) {
    keys_ = {};
    replies_.setRemark(kLaptop, {tr("Cancelled. Nothing was entered."), kind});
}

void TurnInput::requirePlay() const {
    if (state().ended)
        throw InputError(describe(Refusal::GameOver));
}

QString TurnInput::whyNoPickIsDue() const {
    const Timeline& timeline = store_.live()->timeline();
    if (state().rolls == 0)
        return tr("No pick is due. Enter the two dice of a roll.");
    const Dice dice = std::get<Roll>(timeline[timeline.indexOfRoll(state().rolls)].step.action).dice;
    return fillIn(tr("No pick is due. The last roll was %1"), Narrator::faces(dice));
}

void TurnInput::refuseForNoPick() const {
    requirePlay();
    intake_.requireScorer(kLaptop);
    throw InputError(whyNoPickIsDue());
}

} // namespace tablemate::threeman
