#pragma once

#include "engine/threeman/state.h"

namespace tablemate::threeman {

/// Plays one legal action: moves dice, hat and seats, and reports points as events without adding them up.
/// Only the fold uses it.
class Referee {
public:
    Referee(State& state, Events& events, bool steersOnly) : state_(state), events_(events), steersOnly_(steersOnly) {}

    void play(const Action& action, Time time);

    bool isOwed(Due pick) const;
    /// Leaves the hat, or a title, where it is wherever such a pick would have moved it.
    void waive(Due pick);

private:
    // The dice: referee.cpp
    void on(const Roll& roll);
    void on(const Pass&);
    void on(const Pick& pick);
    void on(const Press& press);
    void passDice();
    void countPasses(int passes);
    void rollForPoints(Dice dice);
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
    void moveHat(PlayerId to, const RulePtr& rule);
    void moveTitle(PlayerId to, const RulePtr& rule);
    void moveDice(PlayerId to);

    // Everything else: referee_roster.cpp
    void on(const Join& join);
    void on(const SitOut& out);
    void on(const ComeBack& back);
    void on(const Leave& leave);
    void on(const MoveSeat& move);
    void on(const Rename& rename);
    void on(const Adjust& adjust);
    void on(const SetRoller& set);
    void on(const SetThreeMan& set);
    void on(const SetRules& set);
    void on(const SetGoal& set);
    void on(const End&);
    void on(const Reopen&);
    void on(const PlayOn&) { state_.agreement.playingOn = true; }
    void on(const Corrected&) {}
    void handOn(PlayerId going);
    void countTurnOf(PlayerId player, int change);
    void catchUp(PlayerId player, CatchUp catchUp);

    State& state_;
    Events& events_;
    bool steersOnly_;
    Time time_ = 0;
};

} // namespace tablemate::threeman
