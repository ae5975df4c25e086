#include "play/headline.h"

#include "play/narration.h"

#include <algorithm>

namespace tablemate::threeman {
namespace {

struct HeadlineText {
    Q_DECLARE_TR_FUNCTIONS(HeadlineText)
};

QString countdown(const Goal& goal, int done) {
    switch (goal.unit) {
    case Goal::Unit::Rolls: return fillIn(HeadlineText::tr("%1 of %n roll(s)", nullptr, goal.amount), done);
    case Goal::Unit::Rounds: return fillIn(HeadlineText::tr("%1 of %n round(s)", nullptr, goal.amount), done);
    case Goal::Unit::Minutes: return fillIn(HeadlineText::tr("%1 of %n minute(s)", nullptr, goal.amount), done);
    case Goal::Unit::None: break;
    }
    return {};
}

QString progressOf(const Moment& moment) {
    switch (moment.ending) {
    case Ending::NotYet: return countdown(moment.state.agreement.goal, goalProgress(moment.state, moment.time));
    case Ending::Settling: return HeadlineText::tr("The game ends once this roll is settled");
    case Ending::Now:
    case Ending::Missed: return HeadlineText::tr("The agreed end has come");
    case Ending::PlayingOn: return HeadlineText::tr("Playing on past the agreed end");
    case Ending::Over: break;
    }
    return {};
}

} // namespace

Headline headlineOf(const Moment& moment) {
    const State& state = moment.state;
    const Record* step = moment.lastStep;
    const Narrator narrator(state);
    const double amount = std::max(1, state.agreement.goal.amount);
    Headline headline{narrator.prompt(moment.splitting),
                      step != nullptr ? narrator.story(*step)
                                      : HeadlineText::tr("Fewest points wins. The Rules tab says what each roll does."),
                      progressOf(moment), std::min(1.0, goalProgress(state, moment.time) / amount)};
    if (state.ended) {
        headline.story = narrator.resultNote();
    } else if (moment.ending == Ending::Missed && state.due() == Due::Roll) {
        headline = {headline.progress, fillIn(HeadlineText::tr("End the game, or play on: it is %1’s roll."),
                                              narrator.name(state.turn.roller))};
    } else if (step != nullptr && step->step.isCountedRoll() && state.due() == Due::Roll &&
               step->actor == state.turn.roller) {
        headline.prompt = fillIn(HeadlineText::tr("%1 rolls again"), narrator.name(step->actor));
    }
    return headline;
}

} // namespace tablemate::threeman
