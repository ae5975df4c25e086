#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "engine/scorekeeper/input/key.h"
#include "engine/scorekeeper/reports/report_intake.h"

#include <random>

namespace tablemate::threeman {

/// The state machine from the laptop's keys and clicks to reports, made for a typist who watches the dice and not the
/// screen: each key changes something, or leaves a remark. Its commands need a live game, and never throw.
class TurnInput : public QObject {
    Q_OBJECT

public:
    /// A command that gets no second key is dropped after this long.
    static constexpr Time kIdleTime = 10'000;

    TurnInput(GameStore& store, ReportIntake& intake, Clock& clock);

    HalfEntry half() const;
    /// Its text is empty once it has passed.
    Remark remark() const { return intake_.remarkTo({}); }
    std::optional<Offer> offer() const { return intake_.offerTo({}); }

    void press(Key key);

    /// A face, or HalfEntry::kBlankRoll.
    void enterDie(int face);
    /// Answers the command or the pick that wants a seat.
    void chooseSeat(PlayerId player);
    void toggleSplit();
    /// `index` is of a rule that has a button. One that charges a player then wants a seat.
    void callRule(int index);
    void rollForMe();
    void submit(const Action& action);
    void accept(int offer, int choice);
    void decline();

    /// Drops what is half entered if there is any, else takes back the last entry.
    void undo();
    void redo();

    /// Only cuts the show short. Every other command does that too.
    void hurry() { Q_EMIT hurried(); }
    /// For a key that something else has turned down. This needs no live game.
    void refuse(const QString& why);
    void tell(const QString& note);

Q_SIGNALS:
    /// The half entry, the remark or the offer. They can also change with the game, which has its own signal.
    void changed();
    /// Before a key or a click is acted on. Whatever is still being played out should jump to its end.
    void hurried();
    void remarked(const tablemate::threeman::Remark& remark);

private:
    const State& state() const { return store_.live()->state(); }
    Origin origin() const { return {.time = clock_.now()}; }

    template <typename Work>
    void act(Work work);
    void onGameChanged(const Update& update);

    void interpret(Key key);
    void takeDigit(Key key);
    void takeLetter(Key key);
    void takeCall(int index);
    void takeSeat(PlayerId player);
    void takeEnter();
    void takeAnswerKey();
    bool answerWith(Key key);
    void moveChoice(int steps);
    void begin(HalfEntry::Command command);
    void report(const Claim& claim);
    void dropLatest(Remark::Kind kind);
    void requirePlay() const;
    [[noreturn]] void refuseForNoPick() const;

    GameStore& store_;
    ReportIntake& intake_;
    Clock& clock_;
    HalfEntry keys_; ///< Without the dice, which the intake holds.
    bool acting_ = false;
    std::unique_ptr<Alarm> idle_;
    std::mt19937 random_;
};

} // namespace tablemate::threeman
