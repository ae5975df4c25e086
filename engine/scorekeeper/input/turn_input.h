#pragma once

#include "engine/scorekeeper/input/half_entry.h"
#include "engine/scorekeeper/input/key_bindings.h"
#include "engine/scorekeeper/input/typed_dice.h"
#include "engine/scorekeeper/reports/report_intake.h"

namespace tablemate::threeman {

/// The state machine from the laptop's keys and clicks to reports, made for a typist who watches the dice and not the
/// screen: each key changes something, or leaves a remark. Its commands need a live game, and never throw.
class TurnInput : public QObject {
    Q_OBJECT

public:
    /// A command that gets no second key is dropped after this long.
    static constexpr Time kIdleTime = 10'000;

    TurnInput(GameStore& store, const Scoring& scoring, ReportIntake& intake, Replies& replies, Clock& clock);

    HalfEntry half() const;
    /// Its text is empty once it has passed.
    Remark remark() const { return replies_.remarkTo(kLaptop); }
    std::optional<Offer> offer() const { return replies_.offerTo(kLaptop); }
    const Scoring& scoring() const { return scoring_; }
    bool scores() const { return scoring_.scorer() == kLaptop; }

    void press(Key key);

    /// A face, or HalfEntry::kBlankRoll.
    void enterDie(int face, Time eventTime = 0);
    /// Answers the command or the pick that wants a seat.
    void chooseSeat(PlayerId player);
    void toggleSplit();
    /// `index` is of a rule that has a button. One that charges a player then wants a seat.
    void callRule(int index);
    void rollForMe();
    void takeOver();
    /// Returns whether the laptop scores. If not, the typist is told how to take over.
    bool checkScorer();
    void submit(const Action& action);
    void accept(int offer, int choice);
    void decline();

    /// Drops what is half entered if there is any, else takes back the last entry.
    void undo();
    void redo();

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
    /// A seat's letter was typed while nothing wanted a seat.
    void seatNamed(tablemate::threeman::PlayerId player);
    void remarked(const tablemate::threeman::Remark& remark);

private:
    const State& state() const { return store_.live()->state(); }

    void act(const std::function<void()>& work);
    HalfEntry keysInForce() const;
    void offerHatOnReturn(const Update& update);

    void interpret(Key key);
    void takeDigit(Key key);
    void takeLetter(Key key);
    void takeCall(int index, Time eventTime);
    void takeSeat(PlayerId player);
    void takeEnter();
    void backOut(bool mayUndo);
    void takeAnswerKey();
    bool answerWith(Key key);
    void moveChoice(int steps);
    void begin(HalfEntry::Command command);
    void report(const Report& report);
    void takeChoice(int offer, int choice);
    void cancelKeys(Remark::Kind kind);
    void requirePlay() const;
    QString whyNoPickIsDue() const;
    [[noreturn]] void refuseForNoPick() const;

    GameStore& store_;
    const Scoring& scoring_;
    ReportIntake& intake_;
    Replies& replies_;
    TypedDice dice_;
    HalfEntry keys_; ///< It has no dice, since the game holds those.
    PlayMark typedAt_;
    RuleSetPtr typedUnder_;
    std::unique_ptr<Alarm> idle_;
};

} // namespace tablemate::threeman
