#pragma once

#include "engine/scorekeeper/wording/narration.h"
#include "engine/threeman/standings.h"

#include <algorithm>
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

/// Why a rule hits whom it hits, as the table draws it.
struct Reason {
    enum class Shape : std::uint8_t {
        Outline,   ///< The seats are only outlined.
        Arrow,     ///< It runs from the seat `from` to each of them.
        FromDice,  ///< An arrow runs from the dice to each of them.
        DiceToHat, ///< An arrow runs from the dice to the hat on their seat.
        Ring,      ///< A ring runs round the whole table.
    };

    QString text; ///< It reads like "Seven: on Ana's left", or is empty.
    Shape shape = Shape::Outline;
    PlayerId from = kNobody;
    std::vector<PlayerId> seats;
    qreal progress = 0; ///< How much of the shape has been drawn, from 0 to 1.
};

/// News that takes the prompt's place for a moment.
struct Cheer {
    QString headline; ///< It reads like "Jo +1", or is empty.
    QString rule;
    PlayerId player = kNobody; ///< It is set if the news is about one player.
    qreal force = 0;           ///< It runs from 0, for one point, to 1, for twelve or more.
    qreal progress = 0;
};

/// Points that are flying to a seat, or that have just hit it. The hat hits with no points.
struct Hit {
    PlayerId player = kNobody;
    Points points = 0;
    qreal force = 0;
    qreal progress = 0;
};

/// What a pick hands to the player who is picked.
enum class Stake : std::uint8_t { Other, Hat, Dice };
Stake stakeOf(Due due);
/// "Who gets the hat?" It is empty for Stake::Other, where the prompt says it all.
QString questionFor(Stake stake);

/// One frame of the table.
struct Scene {
    qreal tumble = 1; ///< It runs from 0, as the dice leave the hand, to 1, at rest.
    Cheer cheer;
    QString mark; ///< A new leader or a long streak.
    Evidence evidence;
    Reason reason;
    Travel hat;
    Travel dice;
    Travel crown; ///< Whoever is alone on the fewest points wears it.
    std::vector<Hit> flying;
    std::vector<Hit> impacts;
    std::map<PlayerId, Points> landed;
    Events notLanded; ///< These are in the totals, but are not to be shown yet.

    bool isTumbling() const { return tumble < 1; }
};

/// One step as a timed sequence: the dice tumble, each rule has its moment, a new leader is crowned, the dice pass.
/// Times are milliseconds at normal speed.
class StepScript {
    Q_DECLARE_TR_FUNCTIONS(StepScript)

public:
    /// Makes the script of a table at rest.
    explicit StepScript(const State& state);
    /// Makes the script of the step that led to `position`.
    StepScript(const Timeline& timeline, int position);

    /// How long the dice tumble. Until then nothing may give the outcome away.
    int tumbleTime() const { return tumbleTime_; }
    int duration() const;
    Scene at(int time) const;

private:
    struct Act {
        Events events;
        Cheer cheer;
        int length = 0;
        Evidence evidence;
        Reason reason;
    };

    static Act actFor(const Beat& beat, const Narrator& narrator);
    static Reason reasonFor(const Beat& beat, const Record& record, const Narrator& narrator);
    static Evidence evidenceFor(const Beat& beat, Dice dice, bool isForPoints);
    static void play(const Act& act, int time, Scene& scene);
    int closingTime() const;

    std::vector<Act> acts_;
    Travel hat_;
    Travel dice_;
    Travel crown_;
    QString newLeader_;
    QString streak_;
    int tumbleTime_ = 0;
};

/// When each part of a result is revealed: the places from the last, a pause, the winner, and then the awards. Tied
/// players come together. Times are milliseconds at normal speed.
class ResultScript {
public:
    static constexpr int kAwards = 3;

    explicit ResultScript(const State& state) {
        const std::vector<Standing> table = standings(state);
        const int gap = std::min(700, 4200 / state.playerCount());
        times_.assign(table.size(), gap);
        for (std::size_t index = table.size() - 1; index > 0; --index)
            times_[index - 1] = times_[index] + (table[index - 1].rank == table[index].rank ? 0 : gap);
        for (std::size_t index = 0; index < table.size() && table[index].rank == 1; ++index)
            times_[index] += kSuspense;
    }

    /// `index` is in the standings, so the winner's is 0.
    int timeOfPlace(int index) const { return times_[static_cast<std::size_t>(index)]; }
    int timeOfAward(int index) const { return timeOfPlace(0) + kApplause + index * kAwardGap; }
    int duration() const { return timeOfAward(kAwards); }

private:
    static constexpr int kSuspense = 700;
    static constexpr int kApplause = 1300;
    static constexpr int kAwardGap = 700;

    std::vector<int> times_;
};

} // namespace tablemate::threeman
