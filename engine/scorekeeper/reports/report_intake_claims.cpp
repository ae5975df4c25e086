#include "engine/scorekeeper/reports/report_intake.h"
#include "engine/scorekeeper/wording/narration.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

template <typename Kind>
bool isAction(const Claim& claim) {
    return std::get_if<Kind>(std::get_if<Action>(&claim)) != nullptr;
}

/// Points that have nothing to do with the dice, and so can come at any time.
bool isAside(const Claim& claim) {
    const auto* press = std::get_if<Press>(std::get_if<Action>(&claim));
    return isAction<Adjust>(claim) || (press != nullptr && press->player);
}

std::optional<Move> moveIn(const Claim& claim) {
    const auto* action = std::get_if<Action>(&claim);
    return action != nullptr ? toMove(*action) : std::nullopt;
}

Source sourceOf(const Origin& origin) {
    return origin.device.isEmpty() ? Source::Laptop : Source::Phone;
}

} // namespace

bool phoneMayRetrace(const Entry* entry) {
    if (entry == nullptr)
        return false;
    const auto* action = std::get_if<Action>(&entry->change);
    return action == nullptr || toMove(*action) || entry->as<Press>() != nullptr || entry->as<Adjust>() != nullptr ||
           entry->as<SetRoller>() != nullptr || entry->as<End>() != nullptr;
}

QString whyNoPickIsDue(const Timeline& timeline) {
    const int rolls = timeline.state().rolls;
    if (rolls == 0)
        return ReportIntake::tr("No pick is due. Enter the two dice of a roll.");
    const Dice dice = std::get<Roll>(timeline[timeline.indexOfRoll(rolls)].step.action).dice;
    return fillIn(ReportIntake::tr("No pick is due. The last roll was %1"), Narrator::faces(dice));
}

bool ReportIntake::take(const Origin& origin, const Claim& claim) {
    Reporter& from = reporter(origin.device);
    const std::optional<Gist> gist = gistOf(claim, state());
    // A key is pressed twice on purpose, and a button by accident.
    if (sourceOf(origin) == Source::Phone && gist && gist == from.lastClaim &&
        origin.time - from.lastTime < kDoubleTapTime)
        return true;
    return report(origin, [&] {
        from.lastClaim = gist;
        if (const auto* pick = std::get_if<Pick>(std::get_if<Action>(&claim));
            pick != nullptr && !state().isSeated(pick->player))
            throw Refused(Refusal::NoSuchPlayer);
        const bool fitsBetweenDice = isAction<Pick>(claim) || isAside(claim);
        if (!fitsBetweenDice && (isAction<Pass>(claim) || isAction<Press>(claim)) &&
            from.dice.expectsSecondAt(origin.time))
            throw InputError(tr("That was not taken: the second die comes first."));
        settle(fitsBetweenDice ? from.dice.endBurst() : from.dice.giveUp());
        judge(origin, claim);
    });
}

void ReportIntake::takeFix(const Origin& origin, const Correction& correction) {
    report(origin, [&] {
        if (std::optional<Offer> outcomes = offerOutcomes(correction, game().timeline()))
            offer(origin, std::move(outcomes));
        else
            correct(origin, correction);
    });
}

void ReportIntake::judge(const Origin& origin, const Claim& claim) {
    using enum RecentReports::Match::Kind;
    const std::optional<Gist> gist = gistOf(claim, state());
    const RecentReports::Match match =
        gist ? recent_.match(*gist, origin, isPick(state().due())) : RecentReports::Match();
    const std::optional<Move> move = moveIn(claim);
    const bool isLate = clock_.now() - origin.time > kLateTime && recent_.hasOvertaken(origin);
    if (match.kind == Conflict && move) {
        answerConflict(origin, *move, match.known);
    } else if (match.kind != New) {
        answerCopy(origin, claim, match);
    } else if (!isLate || isAside(claim)) {
        carryOut(origin, claim);
    } else {
        say(origin.device, tr("Not entered: the game has moved on meanwhile."), Remark::Kind::Refused);
        if (move && !isAction<Pick>(claim))
            offer(origin, offerLateRoll(*move, state()));
    }
}

/// One that may well be a second event is said more loudly.
void ReportIntake::answerCopy(const Origin& origin, const Claim& claim, const RecentReports::Match& match) {
    const QString text = std::holds_alternative<Undo>(claim) ? tr("Undone already: %1") : tr("Counted already: %1");
    const bool isSure = match.kind == RecentReports::Match::Kind::Copy;
    say(origin.device, fillIn(text, match.known.mention), isSure ? Remark::Kind::Counted : Remark::Kind::Refused);
    offer(origin, offerToCountAnyway(claim, game().timeline()));
}

void ReportIntake::answerConflict(const Origin& origin, const Move& move, const RecentReports::Known& known) {
    const QString words = wordsFor(move, state());
    say(origin.device, fillIn(tr("Someone has just entered %1, and you entered %2."), known.mention, words),
        Remark::Kind::Refused);
    offer(origin, offerToSettle(move, known.step, game().timeline()));
    for (const Device& device : known.devices)
        say(device, fillIn(tr("You entered %1, and someone else entered %2."), known.mention, words),
            Remark::Kind::Refused);
}

void ReportIntake::carryOut(const Origin& origin, const Claim& claim) {
    const std::optional<Move> move = moveIn(claim);
    if (move && !isAction<Pick>(claim)) {
        placeRoll(origin, *move);
        return;
    }
    std::visit(Overloaded{[&](const Action& action) { enter(origin, action); },
                          [&](const Correction& correction) { correct(origin, correction); },
                          [&](const Undo& undo) { retrace(origin, true, undo.entry); },
                          [&](const Redo& redo) { retrace(origin, false, redo.entry); },
                          [&](const Rematch&) {
                              if (!state().ended)
                                  throw Refused(Refusal::GameNotOver);
                              store_.rematch();
                          }},
               claim);
}

/// Rolls count in the order that they were made, whichever report was finished first.
void ReportIntake::placeRoll(const Origin& origin, const Move& move) {
    const auto* roll = std::get_if<Roll>(&move);
    if (const RecentReports::Known* later = recent_.rollAfter(origin.time)) {
        correct(origin, {later->step.value_or(StepId()), Edit::Insert, Scope::Onwards, move});
        return;
    }
    if (state().ended || !isPick(state().due()) || (roll != nullptr && roll->byApp)) {
        enter(origin, toAction(move));
        return;
    }
    if (waiting_.size() == kMostWaitingRolls)
        throw InputError(tr("No more dice can wait. Pick first."));
    const auto timeOf = [](const WaitingRoll& each) { return each.origin.time; };
    waiting_.insert(std::ranges::upper_bound(waiting_, origin.time, {}, timeOf), {origin, move});
    if (const std::optional<Gist> gist = gistOf(toAction(move), state()))
        recent_.add({*gist, origin.time, {origin.device}, wordsFor(move, state())});
    say(origin.device, tr("Pick first. The dice that you entered are waiting."), Remark::Kind::PickFirst);
}

void ReportIntake::playWaiting() {
    while (!waiting_.empty() && (state().ended || !isPick(state().due()))) {
        const WaitingRoll next = waiting_.front();
        if (attempt(next.origin.device, [&] { enter(next.origin, toAction(next.move)); }))
            waiting_.erase(waiting_.begin());
        else
            dropWaiting(next.origin.device, Remark::Kind::Refused);
    }
}

void ReportIntake::enter(const Origin& origin, Action action) {
    if (auto* pick = std::get_if<Pick>(&action); pick != nullptr && !state().ended) {
        if (!isPick(state().due()))
            throw InputError(whyNoPickIsDue(game().timeline()));
        pick->answers = state().due(); // Only known now that the dice before it are settled.
    }
    if (std::holds_alternative<Pass>(action) && !state().ended && state().due() == Due::RollForPoints)
        throw InputError(tr("This roll needs both its faces. To move on without it, say who has the dice."));
    const Timeline& timeline = game().timeline();
    int index = timeline.size();
    game().submit(action, sourceOf(origin), origin.receipt);
    while (timeline[index].step.action.index() != action.index())
        ++index; // Past the choice to play on that a roll can imply.
    remember(origin, timeline[index]);
    if (std::holds_alternative<SetRoller>(action))
        offer(origin, offerMissedBlanks(timeline, index));
}

void ReportIntake::correct(const Origin& origin, const Correction& correction) {
    const Plan plan = planCorrection(game().timeline(), correction);
    if (plan.question && !plan.isComplete()) {
        say(origin.device, tr("That needs a pick that was never entered."), Remark::Kind::Refused);
        offer(origin, offerPicks(correction, *plan.question));
        return;
    }
    const StepId inserted{game().game().nextId()};
    game().submit(correction, sourceOf(origin), origin.receipt);
    if (correction.edit == Edit::Insert)
        remember(origin, game().timeline()[game().timeline().find(inserted)]);
}

void ReportIntake::retrace(const Origin& origin, bool isUndo, int entry) {
    const Entry* next = isUndo ? game().game().undoable() : game().game().redoable();
    const Entry* done = isUndo ? game().game().redoable() : game().game().undoable();
    if (done != nullptr && done->id == entry) {
        say(origin.device, tr("That is done already."), Remark::Kind::Counted);
        return;
    }
    if (entry != 0 && (next == nullptr || next->id != entry))
        throw InputError(tr("Nothing was changed: the game has moved on meanwhile."));
    if (sourceOf(origin) == Source::Phone && !phoneMayRetrace(next))
        throw InputError(tr("Only the laptop can change that."));
    isUndo ? game().undo() : game().redo();
    const QString mention = Narrator(state()).mention(retraced_);
    recent_.add({{isUndo ? Gist::Subject::Undo : Gist::Subject::Redo}, origin.time, {origin.device}, mention});
    say(origin.device, fillIn(isUndo ? tr("Undid %1") : tr("Redid %1"), mention), Remark::Kind::Note);
    if (sourceOf(origin) == Source::Phone)
        say({}, fillIn(isUndo ? tr("A phone undid %1") : tr("A phone redid %1"), mention), Remark::Kind::Note);
}

void ReportIntake::remember(const Origin& origin, const Record& record) {
    std::optional<Gist> gist = gistOf(record.step.action, state());
    if (!gist)
        return;
    if (gist->subject == Gist::Subject::Roll)
        gist->isBlank = std::ranges::find(record.events, Event::Kind::DicePassed, &Event::kind) != record.events.end();
    recent_.add({*gist, origin.time, {origin.device}, Narrator(state()).mention(record), record.step.id});
}

} // namespace tablemate::threeman
