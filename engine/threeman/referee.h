#pragma once

#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// Plays one legal action: moves dice, hat and seats, and reports points as events without adding them up.
/// Only the fold and the Steward use it.
class Referee {
public:
    Referee(State& state, Events& events, bool steersOnly) : state_(state), events_(events), steersOnly_(steersOnly) {}

    void play(const Action& action, Time time);

    bool isOwed(Due pick) const;
    /// Leaves the hat, or a title, where it is wherever such a pick would have moved it.
    void waive(Due pick);
    void countPasses(int passes);
    void moveHat(PlayerId to, const RulePtr& rule);
    void moveDice(PlayerId to);

private:
    /// Any action that is no part of a turn goes to a Steward.
    template <typename OtherAction>
    void on(const OtherAction& action);
    void on(const Roll& roll);
    void on(const Pass&);
    void on(const Pick& pick);
    void on(const Press& press);
    void passDice();
    void rollForPoints(Dice dice);
    void noteHatMovedByRoll();
    void followHatOnceSettled();
    void fire(const RulePtr& rule, PlayerId roller, int points);
    void fireAtTarget(const RulePtr& rule, PlayerId roller, int points);
    void askForTarget(const RulePtr& rule, PlayerId roller, int points);
    void fireThreeManRule(const RulePtr& rule, PlayerId roller, int points);
    void takeHatOff(const RulePtr& rule);
    std::vector<PlayerId> targetsOf(const Rule& rule, PlayerId roller) const;
    void ask(Due due, const RulePtr& rule, PlayerId giver, int points = 0);
    void queue(Task task);
    void runDeferredRules();
    void score(PlayerId player, Points points, const RulePtr& rule);
    void moveTitle(PlayerId to, const RulePtr& rule);

    State& state_;
    Events& events_;
    bool steersOnly_;
    Time time_ = 0;
};

} // namespace tablemate::threeman
