#pragma once

#include "engine/base/settings.h"
#include "engine/scorekeeper/show/step_script.h"
#include "ui/threeman/playhead.h"

#include <QVariantAnimation>

namespace tablemate::ui {

/// Where one screen stands in a timeline, and how far the animation of that step has come. The widgets only read it.
/// The game has always moved on before an animation starts, so showing anything new simply replaces it.
class Show : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Resting,    ///< The table is still.
        Tumbling,   ///< The dice are in the air, and nothing may give their outcome away.
        Explaining, ///< Each rule has its moment.
        Revealing,  ///< The game has ended, and the places come in from the last.
        Applauding, ///< The winner is known, and the awards come in.
        Result,     ///< The whole result is on screen.
    };

    /// It starts at the end of the timeline.
    Show(const threeman::Timeline& timeline, const Settings& settings, QObject* parent = nullptr);

    const threeman::Timeline& timeline() const { return revealed_.timeline(); }
    int position() const { return position_; }
    bool atEnd() const { return position_ == timeline().size(); }
    Phase phase() const;
    bool showsResult() const { return phase() >= Phase::Revealing; }
    /// Says whether the end of the game is being played out.
    bool isEnding() const { return endsHere() && phase() != Phase::Result; }

    /// The point whose outcome may be seen. It is behind position() while the dice tumble, and while the end of a game
    /// waits for the step that decided it. All but the table goes by this.
    const Playhead& revealed() const { return revealed_; }
    /// The step that the table shows, or null at the start, and the state after it.
    const threeman::Record* step() const { return shown_.lastStep(); }
    const threeman::State& state() const { return shown_.state(); }
    /// The roll whose dice lie on the table, or null. A blank roll counts only as the very last step.
    const threeman::Record* lastRoll() const;
    const threeman::Scene& scene() const { return scene_; }
    /// How far the step's script, or the result's, has run.
    int time() const;
    /// How long the running animation takes on the clock, or 0.
    int animationTime() const { return isAnimating() ? animation_.duration() : 0; }

    /// Must be called after every change to the timeline. `animate` is only for moving on by one step.
    void seek(int position, bool animate = false);
    /// Jumps to the end of all animation.
    void finish();

Q_SIGNALS:
    /// The position has been set.
    void moved();
    void frameChanged();
    /// The phase or the revealed point has changed, or points have landed.
    void progressed();

private:
    bool isAnimating() const { return animation_.state() == QAbstractAnimation::Running; }
    bool endsHere() const { return atEnd() && timeline().state().ended; }
    void begin(bool animate);
    void showFrame(bool isNews);

    const Settings& settings_;
    int position_;
    Playhead shown_;
    Playhead revealed_;
    threeman::StepScript script_;
    std::optional<threeman::ResultScript> result_; ///< Only while the result is on screen.
    threeman::Scene scene_;
    Phase lastPhase_ = Phase::Resting;
    QVariantAnimation animation_{this};
};

} // namespace tablemate::ui
