#pragma once

#include "engine/base/clock.h"
#include "engine/scorekeeper/input/dice_pairer.h"
#include "engine/scorekeeper/reports/report_intake.h"

namespace tablemate::threeman {

/// The filter between the laptop's single dice and ReportIntake. It times the keys for a DicePairer, reports the dice
/// as that pairs them, and warns the typist. Its commands throw InputError if the report is refused.
///
/// An `eventTime` is the window system's time for the key, which holds however late that is handled. It is 0 where
/// there is none.
class TypedDice : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t kMostHeldRolls = 30;

    TypedDice(const GameStore& store, ReportIntake& intake, Replies& replies, Clock& clock);

    void addTyped(int face, Time eventTime);
    void addClicked(int face);
    /// A blank roll comes here only to wait for a pick.
    void addBlank();
    void requireNoHalfRoll(Time eventTime) const;

    /// Makes the next die count as if it followed a pause, as it does after something has been taken back.
    void startAfresh() { lastEventTime_ = lastClockTime_ = 0; }
    /// Decides a burst without waiting for its end. A lone die stays.
    void endBurst();
    /// Ends the burst, and leaves a lone die over.
    void finish();

private:
    const LiveGame& game() const { return *store_.live(); }
    void takeUpGame();
    Time gapTo(Time eventTime) const;
    bool waitsForSplitDie() const;
    void requireRoom() const;
    void reportNewDie(const HeldDice& held, const DicePairer::Result& result, Time eventTime);
    void report(const HeldDice& held, const DicePairer::Result& result);
    void ring();

    const GameStore& store_;
    ReportIntake& intake_;
    Replies& replies_;
    Clock& clock_;
    DicePairer pairer_;
    Time lastEventTime_ = 0;
    Time lastClockTime_ = 0;
    int firstEntryOfRun_ = 0; ///< The id that the first roll of the latest run has, or will have.
    std::unique_ptr<Alarm> alarm_;
};

} // namespace tablemate::threeman
