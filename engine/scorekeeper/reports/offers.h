#pragma once

#include "engine/scorekeeper/live/live_game.h"

namespace tablemate::threeman {

/// Takes back every entry from this one on, and drops the dice that are held.
struct TakeBack {
    int firstEntry = 0;
};

/// An open question in words, with the answers that the game allows as it now stands.
struct Offer {
    struct Choice {
        QString label;
        QString outcome; ///< What it would change, where the label does not say.
        std::variant<Action, Fix, HeldDice, TakeBack> deed;
    };

    QString question;
    std::vector<Choice> choices;
    QString dismissal;        ///< The label for leaving the game as it is.
    bool asksForPick = false; ///< Its choices are people, so it must not be shown while another pick is due.
    int id = 0;               ///< That of its OpenQuestion.
};

/// Returns nothing if the question no longer fits the game.
std::optional<Offer> offerFor(const OpenQuestion& question, const LiveGame& game);
/// Tells a device that its question was dropped.
QString droppedText(const Topic& topic);

/// Says whether the correction comes to different things under the two scopes. Throws Refused.
bool scopesDiffer(const Correction& correction, const Timeline& timeline);
/// The question that the step at `index` raises, if any. Moving the dice on asks where blank rolls went missing, when
/// points depend on it. The return of someone who sat out as the 3-man offers them the hat.
std::optional<Topic> questionAfter(const Timeline& timeline, int index);

} // namespace tablemate::threeman
