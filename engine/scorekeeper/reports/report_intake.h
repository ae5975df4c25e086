#pragma once

#include "engine/scorekeeper/reports/offers.h"
#include "engine/scorekeeper/reports/replies.h"
#include "engine/scorekeeper/reports/rights.h"

namespace tablemate::threeman {

/// The one door to the live game. Every key, dialog and tap that changes the game is a report to this class, which
/// checks that the device may make it. LiveGame lets nothing else change it.
class ReportIntake : public QObject {
    Q_OBJECT

public:
    ReportIntake(GameStore& store, Scoring& scoring, Replies& replies)
        : store_(store), scoring_(scoring), replies_(replies), rights_(store, scoring) {}

    /// Starts the table's next game. It finishes the live one first, if that is being played and has had a roll.
    void startNext(Setup setup);
    /// Takes back the end that startNext() gave to the game at `path`. Throws InputError.
    void leaveUnfinished(const QString& path);

    // Everything below needs a live game.

    /// Carries out the report, and leaves a remark for each device that should hear of it. The receipt is saved with
    /// whatever the report leads to. Throws InputError, which says why, if the report is refused.
    void take(const Device& device, const Report& report, const QString& receipt = {});
    /// The newest of the device's open questions. The others wait until it has been answered.
    std::optional<Offer> offerTo(const Device& device) const;

    const Rights& rights() const { return rights_; }
    /// Throws InputError while points are owed, which moving the dice by hand would drop. Only a Skip may do that.
    void requireNothingOwed() const;

Q_SIGNALS:
    /// startNext() has finished a game, which is saved at `path`, and the next is live.
    void finishedFormer(const tablemate::threeman::State& result, const tablemate::threeman::HeldDice& unplayed,
                        const QString& path);

private:
    struct Sender {
        Device device;
        QString receipt;

        Source source() const { return device == kLaptop ? Source::Laptop : Source::Phone; }
    };

    LiveGame& game() const { return *store_.live(); }
    void requireRealDice() const;
    void releaseLooseDice(bool playsPairs);
    void ask(const Device& device, Topic topic);
    void dropQuestionsThatNoLongerFit();
    void dropThrownDieUnlessOwed(const Device& device);
    /// Keeps a remark until the report has been saved, since the next line of the file would make it pass.
    void tell(const Device& device, const Remark& remark) { remarks_.emplace_back(device, remark); }
    void deliverRemarks();

    void carryOut(const Sender& sender, const Action& action);
    void carryOut(const Sender& sender, const Fix& fix);
    void carryOut(const Sender& sender, const Hold& hold);
    void carryOut(const Sender& sender, Repick repick);
    void carryOut(const Sender& sender, Skip);
    void carryOut(const Sender& sender, Throw);
    void carryOut(const Sender& sender, TakeOver);
    void carryOut(const Sender& sender, Undo);
    void carryOut(const Sender& sender, Redo);
    void carryOut(const Sender& sender, Rematch);
    void carryOut(const Sender& sender, OneMoreRound);
    void carryOut(const Sender& sender, Answer answer);
    void carryOut(const Sender& sender, const HeldDice& held);
    void carryOut(const Sender& sender, TakeBack takeBack);

    GameStore& store_;
    Scoring& scoring_;
    Replies& replies_;
    Rights rights_;
    std::vector<std::pair<Device, Remark>> remarks_;
};

} // namespace tablemate::threeman
