#include "engine/scorekeeper/reports/offers.h"

#include "engine/scorekeeper/wording/narration.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

struct OfferText {
    Q_DECLARE_TR_FUNCTIONS(OfferText)
};

Offer numbered(Offer offer) {
    for (char key = '1'; Offer::Choice & choice : offer.choices)
        choice.key = key++;
    return offer;
}

/// Needs a complete plan.
QString gainsOf(const Plan& plan) {
    return Narrator(plan.result).gains(std::get<Corrected>(plan.steps.back().action));
}

struct Place {
    Offer::Choice choice;
    Time silence = 0; ///< Before it. A roll that nobody entered leaves a long one.
};

/// Nothing if the picks that the table made speak against it, or no points would change.
std::optional<Place> placeBefore(const Timeline& timeline, int index, int blanks) {
    const Record& record = timeline[index];
    if (!record.step.isCountedRoll() || record.step.role != Role::Played || record.due != Due::Roll)
        return std::nullopt;
    const Correction insertion{.target = record.step.id,
                               .edit = Edit::Insert,
                               .scope = Scope::Onwards,
                               .move = Pass{},
                               .extraBlanks = blanks - 1};
    try {
        const Plan plan = planCorrection(timeline, insertion);
        if (plan.question || plan.droppedPicks > 0 || gainsOf(plan).isEmpty())
            return std::nullopt;
        const QString label = fillIn(OfferText::tr("Before roll %1"), record.roll);
        const Time before = index > 0 ? timeline[index - 1].step.time : record.step.time;
        return Place{{label, gainsOf(plan), insertion}, record.step.time - before};
    } catch (const Refused&) {
        return std::nullopt;
    }
}

/// Whether blank rolls before this step would still leave the dice just as far out afterwards.
bool carriesTheError(const Record& record) {
    const Action& action = record.step.action;
    const auto* roll = std::get_if<Roll>(&action);
    if ((roll != nullptr && roll->roller) ||
        std::ranges::find(record.events, Event::Kind::Reversed, &Event::kind) != record.events.end())
        return false;
    return toMove(action) || std::holds_alternative<Press>(action) || std::holds_alternative<Adjust>(action) ||
           std::holds_alternative<Corrected>(action);
}

} // namespace

QString wordsFor(const Move& move, const State& state) {
    return std::visit(Overloaded{[](const Roll& roll) { return Narrator::faces(roll.dice); },
                                 [](const Pass&) { return OfferText::tr("a blank roll"); },
                                 [&](const Pick& pick) { return Narrator(state).name(pick.player); }},
                      move);
}

std::optional<Offer> offerToCountAnyway(const Claim& claim, const Timeline& timeline) {
    if (std::holds_alternative<Undo>(claim) && timeline.size() > 0) {
        const Record& last = timeline[timeline.size() - 1];
        const QString label = fillIn(OfferText::tr("Undo %1 too"), Narrator(timeline.state()).mention(last));
        return Offer{.choices = {{label, {}, Undo{last.step.id.entry}}}};
    }
    const auto* action = std::get_if<Action>(&claim);
    if (action == nullptr)
        return std::nullopt;
    const std::optional<Refusal> refusal = refusalOf(timeline.state(), *action);
    if (std::holds_alternative<Pick>(*action) ? !isPick(timeline.state().due())
                                              : refusal && refusal != Refusal::PickIsDue)
        return std::nullopt;
    return Offer{.choices = {{OfferText::tr("It happened again: count it"), {}, claim}}};
}

Offer offerToSettle(const Move& move, std::optional<StepId> step, const Timeline& timeline) {
    const State& state = timeline.state();
    Offer offer{.question = OfferText::tr("Which is right?"), .until = Offer::Until::NextReport};
    if (const int index = step ? timeline.find(*step) : -1; index >= 0) {
        Correction replacement{.target = timeline[index].step.id, .move = move};
        if (auto* pick = std::get_if<Pick>(&replacement.move))
            pick->answers = timeline[index].due;
        offer.choices.push_back({fillIn(OfferText::tr("It was %1"), wordsFor(move, state)), {}, replacement});
    }
    if (!std::holds_alternative<Pick>(move) || isPick(state.due()))
        offer.choices.push_back({OfferText::tr("Both happened"), {}, toAction(move)});
    return numbered(offer);
}

Offer offerLateRoll(const Move& move, const State& state) {
    const QString label = fillIn(OfferText::tr("Put %1 in its place"), wordsFor(move, state));
    return {.choices = {{label, {}, toAction(move)}}, .until = Offer::Until::TimeIsUp};
}

Offer offerMissedRoll(int face) {
    Offer offer{.question = fillIn(OfferText::tr("Was a roll with a %1 missed?"), face),
                .until = Offer::Until::TimeIsUp};
    for (int other = 1; other <= kFaces; ++other)
        offer.choices.push_back({Narrator::faces({face, other}), {}, Action(Roll{{face, other}})});
    return numbered(offer);
}

Offer offerPicks(const Correction& correction, const Question& question) {
    const State& state = question.state;
    Offer offer{.question = fillIn(OfferText::tr("After roll %1, %2:"), state.rolls, Narrator(state).prompt()),
                .until = Offer::Until::TimeIsUp};
    for (const PlayerId id : state.seats) {
        if (!state.canPick(id))
            continue;
        Correction answered = correction;
        answered.answers.emplace_back(Pick{id, state.due()});
        offer.choices.push_back({Narrator(state).name(id), {}, answered, state.player(id).key});
    }
    return offer;
}

std::optional<Offer> offerOutcomes(Correction correction, const Timeline& timeline) {
    Offer offer{.question = OfferText::tr("Which is true at the table?"), .until = Offer::Until::NextReport};
    for (const Scope scope : {Scope::ThisOnly, Scope::Onwards}) {
        correction.scope = scope;
        const Plan plan = planCorrection(timeline, correction);
        QString outcome = OfferText::tr("It needs a pick that was never entered.");
        if (plan.isComplete()) {
            const QString gains = gainsOf(plan);
            outcome = fillIn(OfferText::tr("%1 Next: %2."),
                             gains.isEmpty() ? OfferText::tr("No score changes.") : asSentence(gains),
                             Narrator(plan.result).prompt());
        }
        offer.choices.push_back({Narrator::scopeName(scope), outcome, correction});
    }
    if (offer.choices.front().outcome == offer.choices.back().outcome)
        return std::nullopt;
    return numbered(offer);
}

std::optional<Offer> offerHatBack(const Timeline& timeline) {
    const PlayerId player = std::get<ComeBack>(timeline[timeline.size() - 1].step.action).player;
    const auto sitsOut = [&](int index) {
        const auto* out = std::get_if<SitOut>(&timeline[index].step.action);
        return out != nullptr && out->player == player;
    };
    int index = timeline.size() - 1;
    while (index > 0 && !sitsOut(index))
        --index;
    if (timeline.stateAt(index).turn.threeMan != player)
        return std::nullopt;
    const QString label = fillIn(OfferText::tr("Give %1 the hat back"), Narrator(timeline.state()).name(player));
    return Offer{.choices = {{label, {}, Action(SetThreeMan{player})}}};
}

std::optional<Offer> offerMissedBlanks(const Timeline& timeline, int index) {
    constexpr int kStepsSearched = 16;
    constexpr std::size_t kMostPlaces = 3;
    const State state = timeline.stateAt(index);
    const PlayerId holder = std::get<SetRoller>(timeline[index].step.action).player;
    const int blanks = state.passesTo(holder);
    // At a table of three, one seat back is as likely to be two on.
    if (blanks == 0 || (state.passesToMend(holder) < 0 && blanks > 2))
        return std::nullopt;

    std::vector<Place> places;
    for (int earlier = index - 1; earlier >= std::max(0, index - kStepsSearched); --earlier) {
        if (!carriesTheError(timeline[earlier]))
            break;
        if (const std::optional<Place> place = placeBefore(timeline, earlier, blanks))
            places.push_back(*place);
    }
    std::ranges::stable_sort(places, std::greater(), &Place::silence);

    Offer offer{.question = OfferText::tr("Where did %n blank roll(s) go missing?", nullptr, blanks),
                .until = Offer::Until::NextReport};
    for (const Place& place : places) {
        const bool isNew =
            std::ranges::find(offer.choices, place.choice.outcome, &Offer::Choice::outcome) == offer.choices.end();
        if (isNew && offer.choices.size() < kMostPlaces)
            offer.choices.push_back(place.choice);
    }
    return offer.choices.empty() ? std::nullopt : std::optional(numbered(offer));
}

} // namespace tablemate::threeman
