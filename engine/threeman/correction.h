#pragma once

#include "threeman/timeline.h"

namespace tablemate::threeman {

using Move = std::variant<Roll, Pick>;

struct Correction {
    StepId target;
    Edit edit = Edit::Replace; ///< Edit::Insert puts a roll before the target.
    Scope scope = Scope::ThisOnly;
    Move move;                 ///< Unused for Edit::Delete.
    std::vector<Move> answers; ///< To the plan's questions, in the order asked.
};

/// A pick or roll that the corrected game needs and the log does not hold.
struct Question {
    State state;
    bool optional = false; ///< A roll for points that the table never made may stay unmade.
};

/// What a correction would do: replace the steps from index `from` on with `steps`.
struct Plan {
    int from = 0;
    std::vector<Step> steps;
    State result;
    int droppedPicks = 0;
    std::optional<Question> question;

    bool isComplete() const { return !question || question->optional; }
};

bool canEdit(const Record& record, Edit edit);

/// `entry` and `time` mark the steps that the correction adds. Throws Refused.
Plan planCorrection(const Timeline& timeline, const Correction& correction, int entry = 0, Time time = 0);

} // namespace tablemate::threeman
