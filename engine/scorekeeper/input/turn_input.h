#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "engine/scorekeeper/input/key_bindings.h"
#include "engine/scorekeeper/input/typed_dice.h"
#include "engine/scorekeeper/reports/report_intake.h"

namespace tablemate::threeman {

/// Turns the laptop's keys and clicks into reports. It is made for a typist who watches the dice and not the screen:
/// digits are dice, letters are people, and each key either changes something or leaves a remark that says why not.
/// Its commands need a live game. None of them throws, except enter().
class TurnInput : public QObject {
    Q_OBJECT

public:
    TurnInput(const GameStore& store, const Scoring& scoring, ReportIntake& intake, Replies& replies, Clock& clock);

    const LiveGame& game() const { return *store_.live(); }
    HalfEntry half() const;
    /// Its text is empty once it has passed.
    Remark remark() const { return replies_.remarkTo(kLaptop); }
    /// The open question to show. There is none while it could be confused with what the prompt asks for.
    std::optional<Offer> offer() const;
    const Scoring& scoring() const { return scoring_; }
    bool scores() const { return scoring_.scorer() == kLaptop; }

    void press(Key key);
    /// Says whether the key belongs to a name that is being typed, so that it must get no other use.
    bool continuesName(Key key) const;

    /// A die that was clicked, or HalfEntry::kBlankRoll.
    void clickDie(int face);
    /// Answers the command or the pick that wants a seat.
    void chooseSeat(PlayerId player);
    void toggleSplit();
    /// `index` is of a rule that has a button. One that charges a player then wants a seat.
    void callRule(int index);
    /// Returns whether the laptop scores. If not, the typist is told how to take over.
    bool checkScorer();
    /// Makes the report. If it is refused, a remark says why.
    void submit(const Report& report);
    /// Makes the report for a dialog, which shows a refusal itself. Throws InputError.
    void enter(const Report& report);

    /// Drops what is half entered if there is any, else takes back the last entry.
    void undo();

    /// Ends any animation, and does nothing else. Every other command ends it too.
    void skipAnimation() { Q_EMIT skipRequested(); }
    /// Tells the typist why another part of the program turned a key down. This needs no live game.
    void refuse(const QString& why);
    void showNote(const QString& note);

Q_SIGNALS:
    /// The half entry, the remark, the offer or the scorer has changed. It can come in the middle of a change of the
    /// game, so a view that has yet to follow that must queue it.
    void changed();
    /// It comes before a key or a click is acted on. Any animation should jump to its end.
    void skipRequested();
    void remarked(const tablemate::threeman::Remark& remark);

private:
    const State& state() const { return game().state(); }

    QString attempt(const std::function<void()>& work);
    bool act(const std::function<void()>& work);
    HalfEntry keysInForce() const;
    bool narrowsName(Key key) const;

    void interpret(Key key);
    void takeDigit(Key key);
    void takeDie(int face, std::optional<Time> typedAt);
    void takeCall(int index, Time eventTime);
    void takeLetter(Key key);
    void narrowTo(const TypedName& name);
    void takeSeat(PlayerId player);
    void takeStar();
    void takeEnter();
    void backOut(bool mayUndo);
    void moveChoice(int steps);
    void begin(HalfEntry::Command command);
    void report(const Report& report);
    void requirePlay() const;
    [[noreturn]] void refuseForNoPick() const;

    const GameStore& store_;
    const Scoring& scoring_;
    ReportIntake& intake_;
    Replies& replies_;
    TypedDice dice_;
    HalfEntry keys_; ///< It has no dice, since the game holds those.
    RestOfName restOfName_;
    int refusedKeys_ = 0; ///< How many keys in a row were refused. Backspace rubs those out before it undoes anything.
    bool isInWord_ = false; ///< The last input was a letter.
    PlayMark typedAt_;
    RuleSetPtr typedUnder_;
};

} // namespace tablemate::threeman
