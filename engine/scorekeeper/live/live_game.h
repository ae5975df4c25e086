#pragma once

#include "engine/scorekeeper/storage/autosave.h"
#include "engine/threeman/ending.h"
#include "engine/threeman/game.h"
#include "engine/threeman/unsettled.h"

namespace tablemate::threeman {

/// What has just happened to a live game.
struct Update {
    enum class Kind : std::uint8_t { Added, Corrected, Undone, Redone };

    Kind kind = Kind::Added;
    Record record; ///< The entry that came or went. For a correction, this is its trace in the log.

    /// Says whether the timeline grew by one step and is otherwise as it was.
    bool isNewStep() const { return kind != Kind::Undone && !std::holds_alternative<Corrected>(record.step.action); }
};

/// A game being played, with its file and its agreed end. Every change is saved before anyone is told of it.
/// Anyone may read it, but only ReportIntake can change it.
class LiveGame : public QObject {
    Q_OBJECT

public:
    /// A game that is only looked at becomes played with its first entry, undo or redo. Until then nothing ends it by
    /// itself, so its file stays as it is.
    enum class Use : std::uint8_t { Played, LookedAt };

    /// `saving` must hold the saved form of `game` and `unsettled`.
    LiveGame(Game game, Unsettled unsettled, std::unique_ptr<Autosave> saving, Clock& clock, Use use);

    const Game& game() const { return game_; }
    const Timeline& timeline() const { return game_.timeline(); }
    const State& state() const { return game_.state(); }
    const HeldDice& held() const { return unsettled_.held; }
    const std::vector<OpenQuestion>& questions() const { return unsettled_.questions; }
    const std::optional<ThrownDie>& thrownDie() const { return unsettled_.thrownDie; }
    /// The last entry in force if that is a pick, or else null.
    const Pick* lastPick() const { return game_.undoable() != nullptr ? game_.undoable()->as<Pick>() : nullptr; }
    Autosave& saving() { return *saving_; }
    const Autosave& saving() const { return *saving_; }
    Time now() const { return clock_.now(); }
    Ending ending() const { return endingOf(state(), now(), missedEnd_); }

    /// The dice that a screen shows as waiting: those that are held, or the die that has been thrown.
    HeldDice waitingDice() const { return thrownDie() ? HeldDice{{}, {thrownDie()->face}} : held(); }

    bool isPlayed() const { return use_ == Use::Played; }
    Time lastPlayed() const;
    /// Says whether it is unfinished, and was last played before today.
    bool isFromAnEarlierDay() const;

    /// Grows with every line that is saved, and is the same after reopening.
    int revision() const { return revision_; }

Q_SIGNALS:
    void changed(const tablemate::threeman::Update& update);
    /// The held dice or the open questions have changed, with no entry.
    void unsettledChanged();
    /// A held roll could not be played, and went with those behind it.
    void rollsDropped(const std::vector<tablemate::threeman::Dice>& rolls, const QString& why);
    /// The clock has moved the game towards its agreed end.
    void timePassed();

private:
    friend class ReportIntake;

    /// These three throw InputError, changing nothing.
    /// An ordinary roll after a missed end is the choice to play on, and is entered after one.
    void submit(const Change& change, Source source = Source::Laptop, const QString& receipt = {});
    void undo(const QString& receipt = {});
    void redo(const QString& receipt = {});
    /// Replaces the dice that are held. Their rolls are played as soon as no pick is due, now or after a later entry.
    void hold(HeldDice held, const QString& receipt = {});
    /// The questions are saved with the next line, so an answer and the end of its question are saved as one.
    void setQuestions(std::vector<OpenQuestion> questions) { unsettled_.questions = std::move(questions); }
    /// It is saved with the next line too.
    void setThrownDie(std::optional<ThrownDie> die) { unsettled_.thrownDie = die; }
    /// Adds a line for the held dice and the questions, unless the last line has them as they are.
    void saveUnsettled(const QString& receipt);

    void add(const Change& change, Source source = Source::Laptop, const QString& receipt = {});
    void enter(const Change& change, Source source = Source::Laptop, const QString& receipt = {});
    void playHeld(const QString& receipt);
    void save(const QByteArray& line);
    void signalChange(Update::Kind kind, Record record);
    bool hasRoom(const QByteArray& line, bool mayUseReserve) const;
    void requireRoom(const QByteArray& line, bool mayUseReserve) const;
    void endIfDue();
    void noteMissedEnd();
    void watchClock();

    Game game_;
    Unsettled unsettled_;
    Unsettled saved_; ///< What the file's last line has as unsettled.
    std::unique_ptr<Autosave> saving_;
    Clock& clock_;
    Use use_;
    int revision_;
    bool missedEnd_;
    Time lastAwake_;
    std::unique_ptr<Alarm> nextMinute_;
};

} // namespace tablemate::threeman
