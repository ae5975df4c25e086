#pragma once

#include "engine/scorekeeper/wording/narration.h"

#include <map>

namespace tablemate::threeman {

/// Something on its way between two seats. kNobody is the middle of the table.
struct Travel {
    PlayerId from = kNobody;
    PlayerId to = kNobody;
    qreal progress = 1;
};

/// What in a roll set a rule off.
struct Evidence {
    bool firstDie = false;
    bool secondDie = false;
    QString sum; ///< "3 + 2 = 5"
};

/// One frame of the table.
struct Scene {
    qreal tumble = 1; ///< From 0, as the dice leave the hand, to 1, at rest.
    QString caption;
    Evidence evidence;
    Travel hat;
    Travel dice;
    std::vector<std::pair<Travel, Points>> chips;
    std::map<PlayerId, Points> landed;
    Events notLanded; ///< Already in the totals, but not yet to be shown.
};

/// One step as a timed sequence: the dice tumble, each rule has its moment, the dice pass.
class StepScript {
public:
    /// A table at rest.
    explicit StepScript(const State& state);
    StepScript(const Record& record, const State& before, const State& after);

    /// In milliseconds at normal speed.
    int duration() const;
    Scene at(int time) const;

private:
    Evidence evidenceFor(const Beat& beat) const;

    std::vector<Beat> beats_;
    Travel hat_;
    Travel dice_;
    std::optional<Dice> rolled_;
    bool isForPoints_ = false;
};

} // namespace tablemate::threeman
