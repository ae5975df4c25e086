#pragma once

#include "engine/scorekeeper/reports/scoring.h"

namespace tablemate::threeman {

/// Every key and tap reaches the live game through this. It takes a report if its device may make it, and returns what
/// it decided. All of it needs a live game.
class ReportIntake {
    Q_DECLARE_TR_FUNCTIONS(ReportIntake)

public:
    ReportIntake(GameStore& store, Scoring& scoring) : store_(store), scoring_(scoring) {}

    /// The receipt is saved with whatever the report leads to.
    Decision take(const Device& device, const Report& report, const QString& receipt = {});

    /// Throws InputError, which says how to take over, unless the device scores.
    void requireScorer(const Device& device) const;
    /// Throws InputError at a table with no dice.
    void requireRealDice() const;
    bool mayUndo(const Device& device) const;
    bool mayRedo(const Device& device) const;

private:
    struct Sender {
        Device device;
        QString receipt;

        Source source() const { return device == kLaptop ? Source::Laptop : Source::Phone; }
    };

    LiveGame& game() const { return *store_.live(); }
    void requireRight(const Device& device, const Report& report) const;
    Remark releaseLooseDice(bool playsPairs);

    Decision carryOut(const Sender& sender, const Action& action);
    Decision carryOut(const Sender& sender, const Fix& fix);
    Decision carryOut(const Sender& sender, const MissedRoll& missed);
    Decision carryOut(const Sender& sender, Throw);
    Decision carryOut(const Sender& sender, TakeOver);
    Decision carryOut(const Sender& sender, Undo);
    Decision carryOut(const Sender& sender, Redo);
    Decision carryOut(const Sender& sender, Rematch);

    GameStore& store_;
    Scoring& scoring_;
    /// The entries that a phone's report made last, which it may undo although it no longer scores.
    struct {
        Device device;
        int game = 0;
        int firstId = 0;
        int lastId = 0;
    } latest_;
};

} // namespace tablemate::threeman
