#include "engine/scorekeeper/input/turn_input.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/wording/narration.h"

namespace tablemate::threeman {

using Command = HalfEntry::Command;

TurnInput::TurnInput(const GameStore& store, const Scoring& scoring, ReportIntake& intake, Replies& replies,
                     Clock& clock)
    : store_(store), scoring_(scoring), intake_(intake), replies_(replies), dice_(store, intake, replies, clock) {
    connect(&store, &GameStore::liveChanged, this, [this] { refusedKeys_ = 0; });
    connect(&store, &GameStore::unsettledChanged, this, &TurnInput::changed);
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

/// Every command runs in this. Returns the message of the InputError that `work` threw, or nothing.
QString TurnInput::attempt(const std::function<void()>& work) {
    skipAnimation();
    keys_ = keysInForce();
    restOfName_ = {};
    refusedKeys_ = 0;
    replies_.setRemark(kLaptop, {});
    QString refusal;
    try {
        work();
    } catch (const InputError& error) {
        refusal = error.message();
    }
    isInWord_ = false;
    typedAt_ = store_.mark();
    typedUnder_ = state().rules;
    Q_EMIT changed();
    return refusal;
}

/// Runs a command, and shows any refusal as a remark. Returns whether there was none.
bool TurnInput::act(const std::function<void()>& work) {
    const QString refusal = attempt(work);
    replies_.addRemark(kLaptop, {refusal, Remark::Kind::Refused});
    return refusal.isEmpty();
}

/// A command is still the typist's to finish after an entry from elsewhere, as long as it makes sense.
HalfEntry TurnInput::keysInForce() const {
    if (store_.live() == nullptr || typedAt_.game != store_.mark().game)
        return {};
    const bool isOvertaken = keys_.command == Command::None && typedAt_ != store_.mark();
    const bool losesRule = keys_.command == Command::Charge && typedUnder_ != state().rules;
    const bool losesRight = keys_.command != Command::EndGame && !scores();
    return state().ended || isOvertaken || losesRule || losesRight ? HalfEntry() : keys_;
}

HalfEntry TurnInput::half() const {
    HalfEntry half = keysInForce();
    if (store_.live() != nullptr)
        half.held = game().waitingDice();
    return half;
}

std::optional<Offer> TurnInput::offer() const {
    if (store_.live() == nullptr || remark().kind == Remark::Kind::LoneDie)
        return std::nullopt;
    std::optional<Offer> open = intake_.offerTo(kLaptop);
    return open && open->asksForPick && half().wantsSeat(state()) ? std::nullopt : open;
}

void TurnInput::press(Key key) {
    using enum Key::Kind;
    if (typedAt_ == store_.mark() && restOfName_.continuesWith(key)) {
        restOfName_.swallow(key);
    } else if (key.kind == Back && refusedKeys_ > 0) {
        --refusedKeys_;
        skipAnimation();
        showNote(tr("That key had not counted, so nothing was undone."));
    } else if (const int before = refusedKeys_; !act([&] { interpret(key); })) {
        // Nobody reaches for Backspace to take back a key that types nothing.
        const bool typesSomething = key.kind == Digit || key.kind == Letter || key.typed != 0;
        refusedKeys_ = before + (typesSomething ? 1 : 0);
    }
    isInWord_ = key.kind == Letter;
}

bool TurnInput::continuesName(Key key) const {
    return (typedAt_ == store_.mark() && restOfName_.continuesWith(key)) || narrowsName(key);
}

/// While letters could still mean several people, any key that goes on with one of their names is part of it, such as
/// the 2 of "Player 2".
bool TurnInput::narrowsName(Key key) const {
    const TypedName name = keysInForce().name;
    return !name.isEmpty() && !name.with(key).people(state()).empty();
}

void TurnInput::clickDie(int face) {
    act([&] { takeDie(face, std::nullopt); });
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

bool TurnInput::checkScorer() {
    return act([this] { intake_.rights().requireScorer(kLaptop); });
}

void TurnInput::submit(const Report& report) {
    act([&] { this->report(report); });
}

void TurnInput::enter(const Report& report) {
    if (const QString refusal = attempt([&] { this->report(report); }); !refusal.isEmpty())
        throw InputError(refusal);
}

void TurnInput::undo() {
    act([this] { backOut(true); });
}

void TurnInput::refuse(const QString& why) {
    replies_.setRemark(kLaptop, {why, Remark::Kind::Refused});
}

void TurnInput::showNote(const QString& note) {
    replies_.setRemark(kLaptop, {note, Remark::Kind::Note});
}

void TurnInput::interpret(Key key) {
    // A keypad has no arrows, so once they have lit a seat, plus and minus stand in for them.
    const bool isLit = keys_.choice != kNobody && keys_.name.isEmpty();
    switch (narrowsName(key) ? Key::Kind::Letter : key.kind) {
    case Key::Kind::Digit:
    case Key::Kind::Function: takeDigit(key); break;
    case Key::Kind::Letter: takeLetter(key); break;
    case Key::Kind::Star: takeStar(); break;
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
    case Key::Kind::Slash:
        intake_.rights().requireScorer(kLaptop);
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
    if (key.kind == Key::Kind::Digit && key.value <= kFaces)
        takeDie(key.value, key.time);
    else if (const std::optional<int> rule = buttonRuleFor(*state().rules, key))
        takeCall(*rule, key.time);
    else
        throw InputError(describe(key.kind == Key::Kind::Digit ? Refusal::BadDie : Refusal::NoSuchButton));
}

/// A die that was clicked has no time.
void TurnInput::takeDie(int face, std::optional<Time> typedAt) {
    const Command pending = keys_.command;
    if (face == HalfEntry::kBlankRoll) {
        dice_.requireNoHalfRoll(typedAt.value_or(0));
        dice_.finish();
        if (isPick(state().due()))
            dice_.addBlank();
        else
            report(Action(Pass{}));
    } else if (typedAt) {
        dice_.addTyped(face, *typedAt);
    } else {
        dice_.addClicked(face);
    }
    keys_ = {.splitting = keys_.splitting && state().canSplit()};
    // The dice have moved on, so a command was a stray key.
    if (pending != Command::None)
        replies_.addRemark(kLaptop, {tr("The key before this die was dropped."), Remark::Kind::Refused});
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
    dice_.endBurst();
    if (!keys_.wantsSeat(state()))
        refuseForNoPick();
    intake_.rights().requireScorer(kLaptop);
    const TypedName name = keys_.name.with(key);
    // A saved letter is no part of the name, so inside a word it is far likelier to be chance than a pick.
    if (name.people(state()).empty() || (isInWord_ && name.isSavedLetterOfPlainName(state())))
        throw InputError(fillIn(tr("No name begins with “%1”."), name.text()));
    narrowTo(name);
    if (keys_.named.size() == 1) {
        const PlayerId player = keys_.named.front();
        narrowTo({});
        restOfName_ = name.restOf(state().player(player).name);
        takeSeat(player);
    }
}

/// Lights up the people whom the letters could mean. If none of those can be taken they all stay, so that the typist
/// is told why when one is left.
void TurnInput::narrowTo(const TypedName& name) {
    const auto wouldTake = [this](PlayerId player) { return keys_.wouldTake(state(), player); };
    keys_.name = name;
    keys_.named = name.isEmpty() ? std::vector<PlayerId>() : name.people(state());
    if (std::ranges::any_of(keys_.named, wouldTake))
        std::erase_if(keys_.named, std::not_fn(wouldTake));
    const PlayerId exact = name.isEmpty() ? kNobody : name.exactMatch(state());
    keys_.choice = std::ranges::count(keys_.named, exact) > 0 ? exact : kNobody;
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
    case Command::PickInstead: report(Repick{player}); break;
    case Command::AddPoint: report(Action(Adjust{player, 1})); break;
    case Command::RemovePoint: report(Action(Adjust{player, -1})); break;
    case Command::Charge: report(Action(Press{keys_.rule, player})); break;
    case Command::EndGame: refuseForNoPick();
    }
}

/// The star says who really has the dice. Just after a pick, that means that the pick was wrong.
void TurnInput::takeStar() {
    dice_.endBurst();
    if (game().lastPick() != nullptr) {
        begin(Command::PickInstead);
    } else {
        intake_.requireNothingOwed();
        begin(Command::GiveDice);
    }
}

void TurnInput::takeEnter() {
    if (keys_.command == Command::EndGame)
        report(Action(End{}));
    else if (!scores() && !state().ended)
        report(TakeOver{});
    else if (keys_.choice != kNobody)
        takeSeat(keys_.choice);
    else
        moveChoice(1);
}

/// Backing out of a stray command must not cost the dice typed before it.
void TurnInput::backOut(bool mayUndo) {
    const bool holdsDice = !game().held().isEmpty() && !state().ended;
    if (TypedName shorter = keys_.name; !shorter.isEmpty() && mayUndo) {
        shorter.removeLast();
        narrowTo(shorter);
    } else if (keys_.command != Command::None || !keys_.name.isEmpty() || (!keys_.isEmpty() && !holdsDice)) {
        keys_ = {};
        replies_.setRemark(kLaptop, {tr("Cancelled. Nothing was entered."), Remark::Kind::Dropped});
    } else if (holdsDice || mayUndo) {
        report(Undo{});
    } else if (const std::optional<Offer> open = offer()) {
        report(Answer{open->id});
    } else if (!state().ended) {
        showNote(tr("Nothing is half entered. Backspace undoes the last entry."));
    }
}

void TurnInput::moveChoice(int steps) {
    requirePlay();
    intake_.rights().requireScorer(kLaptop);
    if (!keys_.wantsSeat(state()))
        refuseForNoPick();
    if (std::ranges::none_of(state().seats, [this](PlayerId id) { return keys_.isInTheRunning(state(), id); }))
        narrowTo({});
    const int seats = state().seatCount();
    int seat = state().seatOf(state().isSeated(keys_.choice) ? keys_.choice : state().turn.roller);
    do {
        seat = (seat + steps + seats) % seats;
        keys_.choice = state().seats[static_cast<std::size_t>(seat)];
    } while (!keys_.isInTheRunning(state(), keys_.choice));
}

void TurnInput::begin(Command command) {
    requirePlay();
    if (command != Command::EndGame)
        intake_.rights().requireScorer(kLaptop);
    keys_.command = command;
    narrowTo({});
}

/// What was typed for a report that is refused stays, for another try.
void TurnInput::report(const Report& report) {
    const auto* action = std::get_if<Action>(&report);
    const bool movesDice = std::holds_alternative<Throw>(report) || std::holds_alternative<Skip>(report) ||
                           (std::get_if<SetRoller>(action) != nullptr && !state().owesPoints());
    if (movesDice)
        dice_.finish();
    else if (std::holds_alternative<Undo>(report))
        dice_.startAfresh();
    else
        dice_.endBurst();
    intake_.take(kLaptop, report);
    keys_ = {};
}

void TurnInput::requirePlay() const {
    if (state().ended)
        throw InputError(describe(Refusal::GameOver));
}

/// The typist may have meant the pick for doubles that were typed wrongly, so the last roll is named.
void TurnInput::refuseForNoPick() const {
    requirePlay();
    intake_.rights().requireScorer(kLaptop);
    if (state().rolls == 0)
        throw InputError(tr("No pick is due. Enter the two dice of a roll."));
    const Timeline& timeline = game().timeline();
    const Dice dice = std::get<Roll>(timeline[timeline.indexOfRoll(state().rolls)].step.action).dice;
    throw InputError(fillIn(tr("No pick is due. The last roll was %1"), Narrator::faces(dice)));
}

} // namespace tablemate::threeman
