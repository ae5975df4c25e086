#include "engine/scorekeeper/reports/offers.h"

#include "engine/scorekeeper/wording/narration.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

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
    Time silence = 0; ///< The pause before it. A roll that nobody entered leaves a long one.
};

/// Returns nothing if the picks that the table made speak against it, or no points would change.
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
        // People remember who really made the roll, which is not whom the log names.
        State table = timeline.stateAt(index);
        for (int blank = 0; blank < blanks; ++blank)
            table.turn.roller = table.nextRoller();
        const QString label = fillIn(Text::tr("Before %1’s %2"), Narrator(table).name(table.turn.roller),
                                     Narrator::faces(std::get<Roll>(record.step.action).dice));
        const Time before = index > 0 ? timeline[index - 1].step.time : record.step.time;
        return Place{{label, gainsOf(plan), Fix{insertion, true}}, record.step.time - before};
    } catch (const Refused&) {
        return std::nullopt;
    }
}

/// Says whether blank rolls before this step would still leave the dice just as far out afterwards.
bool keepsDiceOutOfStep(const Record& record) {
    const Action& action = record.step.action;
    const auto* roll = std::get_if<Roll>(&action);
    if ((roll != nullptr && roll->roller) ||
        std::ranges::find(record.events, Event::Kind::Reversed, &Event::kind) != record.events.end())
        return false;
    return toMove(action) || std::holds_alternative<Press>(action) || std::holds_alternative<Adjust>(action) ||
           std::holds_alternative<Corrected>(action);
}

} // namespace

Offer offerMissedRoll(MissedRoll missed) {
    Offer offer{.question = fillIn(Text::tr("Was a roll with a %1 missed?"), missed.dice.first), .outlastsPlay = true};
    for (missed.dice.second = 1; missed.dice.second <= kFaces; ++missed.dice.second)
        offer.choices.push_back({Narrator::faces(missed.dice), {}, missed});
    return numbered(offer);
}

Offer offerPicks(const Fix& fix, const Plan& plan) {
    const State state = plan.question.value_or(Question()).state;
    Offer offer{.question = Narrator(state).prompt(fix.splits), .outlastsPlay = true};
    for (const Step& step : plan.steps)
        if (const auto* roll = std::get_if<Roll>(&step.action))
            offer.question =
                fillIn(Text::tr("After %1, %2:"), Narrator::faces(roll->dice), Narrator(state).prompt(fix.splits));
    for (const PlayerId id : state.seats) {
        if (!state.canPick(id))
            continue;
        Fix answered{fix.correction, true};
        answered.correction.answers.emplace_back(Pick{id, state.due(), fix.splits});
        offer.choices.push_back({Narrator(state).name(id), {}, answered, state.player(id).key});
    }
    if (state.canSplit() && !fix.splits)
        offer.choices.push_back({Text::tr("Split"), {}, Fix{fix.correction, true, true}, '/'});
    return offer;
}

std::optional<Offer> offerOutcomes(Correction correction, const Timeline& timeline) {
    Offer offer{.question = Text::tr("Which is true at the table?")};
    for (const Scope scope : {Scope::ThisOnly, Scope::Onwards}) {
        correction.scope = scope;
        const Plan plan = planCorrection(timeline, correction);
        QString outcome = Text::tr("It needs a pick that was never entered.");
        if (plan.isComplete()) {
            const QString gains = gainsOf(plan);
            outcome =
                fillIn(Text::tr("%1 Next: %2."), gains.isEmpty() ? Text::tr("No score changes.") : asSentence(gains),
                       Narrator(plan.result).prompt());
        }
        offer.choices.push_back({Narrator::scopeName(scope), outcome, Fix{correction, true}});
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
    const QString label = fillIn(Text::tr("Give %1 the hat back"), Narrator(timeline.state()).name(player));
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
        if (!keepsDiceOutOfStep(timeline[earlier]))
            break;
        if (const std::optional<Place> place = placeBefore(timeline, earlier, blanks))
            places.push_back(*place);
    }
    std::ranges::stable_sort(places, std::greater(), &Place::silence);

    Offer offer{.question = Text::tr("Where did %n blank roll(s) go missing?", nullptr, blanks)};
    for (const Place& place : places) {
        const bool isNew =
            std::ranges::find(offer.choices, place.choice.outcome, &Offer::Choice::outcome) == offer.choices.end();
        if (isNew && offer.choices.size() < kMostPlaces)
            offer.choices.push_back(place.choice);
    }
    return offer.choices.empty() ? std::nullopt : std::optional(numbered(offer));
}

} // namespace tablemate::threeman
