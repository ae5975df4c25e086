#pragma once

#include "engine/base/text.h"
#include "engine/threeman/held_dice.h"
#include "engine/threeman/timeline.h"

namespace tablemate::threeman {

/// Events that are told, and animated, as one.
struct Beat {
    QString outcome;
    QString text; ///< The outcome, after the name of its rule.
    Events events;
};

/// Puts the engine's records into words. Names are those of the state that it is given.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const State& state) : state_(state) {}

    QString name(PlayerId player) const;
    /// The titles that the player holds, or nothing.
    QString titles(PlayerId player) const;
    static QString signedPoints(Points points);
    /// "4-5"
    static QString faces(Dice dice);
    /// "4-5, a blank roll, 1"
    static QString faces(const HeldDice& held);
    static QString scopeName(Scope scope);
    /// Asks whom a rule is called on.
    static QString chargeQuestion(const Rule& rule);

    /// Who must do what; or who won.
    QString prompt(bool splitting = false) const;
    /// "Pick Bella instead"
    QString repickLabel(PlayerId player) const;
    /// Names the action that goes on without the points that are owed.
    QString skipLabel() const;
    /// How the game was won, and what it left unmade.
    QString resultNote() const;

    /// Who acted, and how: the first line of a log row. `picker` is who handed over the dice for a roll for points.
    QString title(const Record& record, std::optional<PlayerId> picker = {}) const;
    /// The step as the object of a sentence: "Ben's 4-5".
    QString mention(const Record& record) const;
    std::vector<Beat> beats(const Record& record) const;
    /// The beats of the step that led to the narrator's state, without any that names a pick which is not yet due.
    std::vector<Beat> beatsForNow(const Record& record) const;
    /// "Jo +1", for the events of one beat.
    QString whoScored(const Events& events) const;
    /// The reason for every point.
    QString reasons(const Record& record) const;
    /// What the step that led to the narrator's state did, and what it was where the reasons do not say.
    QString story(const Record& record) const;
    /// "Ana +1, Ben −1", or nothing.
    QString gains(const Corrected& note) const;

private:
    QString reasonsIn(const Record& record, const std::vector<Beat>& beats) const;
    QString effects(const Record& record, const std::vector<Beat>& beats) const;
    QString ownQuestion() const;
    QString mostPoints() const;
    QString roller(const Record& record, std::optional<PlayerId> picker) const;
    QString beatText(const Record& record, const Events& events) const;
    QString scoreText(const Record& record, const Events& events) const;
    QString askText(const Record& record, const Event& event) const;
    QString moveText(const Move& move, PlayerId by) const;
    QString correctionTitle(const Corrected& note) const;
    QString correctionEffect(const Corrected& note) const;

    const State& state_;
};

} // namespace tablemate::threeman
