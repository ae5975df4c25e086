#include "engine/scorekeeper/reports/report_intake.h"

#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/reports/offers.h"
#include "engine/scorekeeper/wording/narration.h"

#include <QRandomGenerator>

namespace tablemate::threeman {
namespace {

/// Says whether it is part of play, and no change of the seats, the rules or the end.
bool isPlay(const Action& action) {
    return toMove(action) || std::holds_alternative<Press>(action) || std::holds_alternative<Adjust>(action) ||
           std::holds_alternative<SetRoller>(action);
}

bool isWithinAPhonesReach(const Entry* entry) {
    if (entry == nullptr)
        return false;
    const auto* action = std::get_if<Action>(&entry->change);
    return action == nullptr || isPlay(*action) || entry->as<End>() != nullptr;
}

bool isRoll(const Step& step) {
    return step.role == Role::Played &&
           (std::holds_alternative<Roll>(step.action) || std::holds_alternative<Pass>(step.action));
}

QString lastMention(const Timeline& timeline) {
    return Narrator(timeline.state()).mention(timeline[timeline.size() - 1]);
}

} // namespace

Decision ReportIntake::take(const Device& device, const Report& report, const QString& receipt) {
    Decision decision;
    Remark released;
    try {
        requireRight(device, report);
        if (device != kLaptop && !game().state().ended)
            released = releaseLooseDice(std::holds_alternative<TakeOver>(report));
        const int gameNumber = store_.mark().game;
        const int firstId = game().game().nextId();
        decision = std::visit([&](const auto& each) { return carryOut({device, receipt}, each); }, report);
        if (game().game().nextId() > firstId)
            latest_ = {device, gameNumber, firstId, game().game().nextId() - 1};
    } catch (const InputError& error) {
        decision.remark = {error.message(), Remark::Kind::Refused};
    } catch (const Refused& refused) {
        decision.remark = {describe(refused.reason()), Remark::Kind::Refused};
    }
    if (!released.text.isEmpty())
        decision.forLaptop = released;
    return decision;
}

void ReportIntake::requireScorer(const Device& device) const {
    if (device == scoring_.scorer())
        return;
    const QString text =
        device == kLaptop ? tr("Not entered. %1. Press Enter to take over.") : tr("%1. Take over first.");
    throw InputError(fillIn(text, scoring_.sentence()));
}

void ReportIntake::requireRealDice() const {
    if (game().state().appThrows && !game().state().ended)
        throw InputError(isPick(game().state().due()) ? describe(Refusal::PickIsDue)
                                                      : tr("This table has no dice. Space throws them."));
}

bool ReportIntake::mayUndo(const Device& device) const {
    const Entry* last = game().game().undoable();
    const bool scores = device == scoring_.scorer();
    if (device == kLaptop)
        return scores || !game().held().isEmpty() || last == nullptr || last->source == Source::Laptop;
    if (!game().held().rolls.empty() && !game().state().ended)
        return scores;
    const bool madeIt = last != nullptr && latest_.device == device && latest_.game == store_.mark().game &&
                        last->id >= latest_.firstId && last->id <= latest_.lastId;
    return (scores || madeIt) && isWithinAPhonesReach(last);
}

bool ReportIntake::mayRedo(const Device& device) const {
    return device == scoring_.scorer() && (device == kLaptop || isWithinAPhonesReach(game().game().redoable()));
}

void ReportIntake::requireRight(const Device& device, const Report& report) const {
    if (std::holds_alternative<TakeOver>(report) || std::holds_alternative<Rematch>(report))
        return;
    const bool undoes = std::holds_alternative<Undo>(report);
    const auto* action = std::get_if<Action>(&report);
    const bool isOpenOnTheLaptop = std::holds_alternative<Fix>(report) || (action != nullptr && !isPlay(*action));
    if ((undoes && mayUndo(device)) || (device == kLaptop && isOpenOnTheLaptop))
        return;
    requireScorer(device);
    if (undoes || (std::holds_alternative<Redo>(report) && !mayRedo(device)))
        throw InputError(tr("Only the laptop can change that."));
}

/// The typist cannot finish a roll once a phone has stepped in. One that is whole has been shown as taken, and counts.
Remark ReportIntake::releaseLooseDice(bool playsPairs) {
    HeldDice held = game().held();
    if (held.loose.empty())
        return {};
    HeldDice dropped;
    if (!playsPairs)
        std::swap(dropped.loose, held.loose);
    else if (const int leftOver = held.pairUp(); leftOver != 0)
        dropped.loose = {leftOver};
    game().hold(held);
    if (dropped.isEmpty())
        return {};
    return {fillIn(tr("A phone stepped in, so this was dropped: %1."), Narrator::faces(dropped)),
            Remark::Kind::Refused};
}

Decision ReportIntake::carryOut(const Sender& sender, const Action& action) {
    const Timeline& timeline = game().timeline();
    const int index = timeline.size();
    if (std::holds_alternative<Roll>(action) || std::holds_alternative<Pass>(action))
        requireRealDice();
    Action entered = action;
    if (auto* pick = std::get_if<Pick>(&entered); pick != nullptr && isPick(game().state().due()))
        pick->answers = game().state().due();
    game().submit(entered, sender.source(), sender.receipt);
    if (std::holds_alternative<SetRoller>(action))
        return {.offer = offerMissedBlanks(timeline, index)};
    return {};
}

Decision ReportIntake::carryOut(const Sender& sender, const Fix& fix) {
    if (!fix.hasScope)
        if (std::optional<Offer> outcomes = offerOutcomes(fix.correction, game().timeline()))
            return {.offer = std::move(outcomes)};
    if (const Plan plan = planCorrection(game().timeline(), fix.correction); !plan.isComplete())
        return {{tr("That needs a pick that was never entered."), Remark::Kind::PickFirst}, offerPicks(fix, plan)};
    game().submit(fix.correction, sender.source(), sender.receipt);
    return {};
}

/// It goes in before the first roll that was typed after it, whether that has been played or still waits.
Decision ReportIntake::carryOut(const Sender& sender, const MissedRoll& missed) {
    const Timeline& timeline = game().timeline();
    int rollsBefore = missed.heldRolls;
    for (int index = missed.steps; index < timeline.size(); ++index)
        if (const Step& step = timeline[index].step; isRoll(step) && rollsBefore-- == 0)
            return carryOut(sender, Fix{{step.id, Edit::Insert, Scope::Onwards, Roll{missed.dice}}, true});
    if (game().state().ended)
        throw Refused(Refusal::GameOver);
    HeldDice held = game().held();
    held.rolls.insert(held.rolls.begin() + std::min<std::ptrdiff_t>(rollsBefore, std::ssize(held.rolls)), missed.dice);
    game().hold(held);
    return {};
}

Decision ReportIntake::carryOut(const Sender& sender, Throw) {
    const auto die = [] { return QRandomGenerator::global()->bounded(1, kFaces + 1); };
    game().submit(Roll{{die(), die()}, true}, sender.source(), sender.receipt);
    return {};
}

Decision ReportIntake::carryOut(const Sender& sender, TakeOver) {
    constexpr int kRollsShown = 3;
    constexpr Time kTimeToCompare = 15'000;
    scoring_.takeOver(sender.device);
    const Timeline& timeline = game().timeline();
    QStringList rolls;
    for (int index = timeline.size() - 1; index >= 0 && rolls.size() < kRollsShown; --index)
        if (const Step& step = timeline[index].step; step.isCountedRoll() || isRoll(step))
            rolls.prepend(Narrator(timeline.state()).mention(timeline[index]));
    const QString text =
        rolls.isEmpty() ? tr("You keep score now.") : fillIn(tr("You keep score now, after %1."), listOf(rolls));
    Decision decision{{text, Remark::Kind::Note, kTimeToCompare}};
    if (sender.device != kLaptop)
        decision.forLaptop = {tr("A phone has taken over. Stop typing."), Remark::Kind::Dropped};
    return decision;
}

Decision ReportIntake::carryOut(const Sender& sender, Undo) {
    Decision decision;
    if (const HeldDice held = game().held(); !held.isEmpty() && !game().state().ended) {
        game().hold({}, sender.receipt);
        decision.remark = {fillIn(tr("Dropped %1."), Narrator::faces(held)), Remark::Kind::Dropped};
    } else {
        const QString mention = game().game().undoable() != nullptr ? lastMention(game().timeline()) : QString();
        game().undo(sender.receipt);
        decision.remark = {fillIn(tr("Undid %1"), mention)};
    }
    if (sender.device != kLaptop)
        decision.forLaptop = {fillIn(tr("%1 (by phone)"), decision.remark.text), decision.remark.kind};
    return decision;
}

Decision ReportIntake::carryOut(const Sender& sender, Redo) {
    game().redo(sender.receipt);
    return {{fillIn(tr("Redid %1"), lastMention(game().timeline()))}};
}

Decision ReportIntake::carryOut(const Sender&, Rematch) {
    if (!game().state().ended)
        throw Refused(Refusal::GameNotOver);
    store_.rematch();
    return {};
}

} // namespace tablemate::threeman
