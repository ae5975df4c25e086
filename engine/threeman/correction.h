#pragma once

#include "engine/threeman/timeline.h"

// Ana, Ben and Cy play Classic. Ana's 2-6 is entered, the dice pass, and Ben rolls 1-6. Then the table remembers that
// Ana had rolled 2-2, and that she would have handed the dice to Cy.
//
// Scope::ThisOnly: Cy rolls now, 6-5. The rest stands, because Ben did take the dice.
//
//     Role                Step           Points     Then rolls
//     ScoresOnly          Ana 2-2                   (unchanged)
//     ScoresOnlyFollowUp  Ana picks Cy              (unchanged)     the first answer
//     ScoresOnlyFollowUp  Cy 6-5         Cy +11     (unchanged)     the second answer
//     SteersOnly          Ana 2-6                   Ben
//     Played              Ben 1-6        Ana +1     Ben
//
// Scope::Onwards: the 1-6 must have been Cy's roll for points. On its way, this scope drops the steps that only steer,
// and plays those that only score as ordinary ones.
//
//     Played              Ana 2-2
//     Played              Ana picks Cy              Cy              the only answer
//     Played              Cy 1-6         Cy +7      Ana
//
// A correction is saved as asked and planned again on opening, and later entries name the steps that it added. So the
// steps that a saved correction gives, and the questions that it asks, are part of the file format.
namespace tablemate::threeman {

Action toAction(const Move& move);
std::optional<Move> toMove(const Action& action);

struct Correction {
    StepId target;
    Edit edit = Edit::Replace; ///< Edit::Insert puts a roll before the target.
    Scope scope = Scope::ThisOnly;
    Move move;                 ///< Unused for Edit::Delete.
    std::vector<Move> answers; ///< They answer the plan's questions, in the order asked.
    /// Under Scope::ThisOnly, a replacement that leaves the turn just as it was needs no split. Format 1 split those
    /// too, so its corrections have this off.
    bool mayFixInPlace = true;
    int extraBlanks = 0; ///< So many more follow a blank roll that is inserted under Scope::Onwards.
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

/// Says whether a roll has been made since the steps that a correction here would replace. If not, scopes do not
/// differ.
bool wasFollowed(const Timeline& timeline, int index, Edit edit);

bool canEdit(const Record& record, Edit edit);

/// `entry` and `time` mark the steps that the correction adds. Throws Refused.
Plan planCorrection(const Timeline& timeline, const Correction& correction, int entry = 0, Time time = 0);

} // namespace tablemate::threeman
