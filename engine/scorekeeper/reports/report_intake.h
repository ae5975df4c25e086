#pragma once

#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/reports/dice_pairer.h"
#include "engine/scorekeeper/reports/offers.h"
#include "engine/scorekeeper/reports/recent_reports.h"

#include <map>

namespace tablemate::threeman {

/// Phones take back play, and leave changes of the table and its rules to the laptop.
bool phoneMayRetrace(const Entry* entry);
QString whyNoPickIsDue(const Timeline& timeline);

/// The one way from keys and taps into the live game. They are reports of what happened on the table, and come late,
/// twice or in half. This decides what happened, and answers each device with a remark and perhaps an offer.
///
/// Its commands need a live game, and never throw.
class ReportIntake : public QObject {
    Q_OBJECT

public:
    static constexpr Time kLoneDieTime = 2'000;
    static constexpr Time kDoubleTapTime = 450;
    /// After this long, the table may have mended by hand what a report was about.
    static constexpr Time kLateTime = 6'000;
    static constexpr Time kRemarkTime = 4'000;
    static constexpr Time kOfferTime = 45'000;
    static constexpr std::size_t kMostWaitingRolls = 30;

    /// One of two dice that two players roll, while the other is missing.
    struct SplitDie {
        PlayerId roller = kNobody;
        ReportedDie die;
    };

    ReportIntake(GameStore& store, Clock& clock);

    /// `sender` is whose device it is, if that is known.
    void takeDie(const Origin& origin, int face, PlayerId sender = kNobody);
    /// Returns false if it was refused.
    bool take(const Origin& origin, const Claim& claim);
    /// A correction whose scope is still open.
    void takeFix(const Origin& origin, const Correction& correction);
    void accept(const Origin& origin, int offer, int choice);
    void decline(const Origin& origin);
    /// Drops the dice that the device has half entered, and those that wait at the table.
    void dropDice(const Origin& origin);
    /// Needs no live game.
    void tell(const Device& device, const Remark& remark);

    /// Its text is empty once it has passed.
    Remark remarkTo(const Device& device) const;
    std::optional<Offer> offerTo(const Device& device) const;
    /// The faces that are not yet paired.
    std::vector<int> diceHeldFor(const Device& device) const;
    /// The faces of the rolls that wait for a pick, with one 0 for a blank roll.
    std::vector<int> waitingDice() const;
    const std::optional<SplitDie>& splitDie() const { return splitDie_; }

Q_SIGNALS:
    /// Any of the above. They can also change with the game, which has its own signal.
    void changed(const tablemate::threeman::Device& device);
    void remarked(const tablemate::threeman::Device& device, const tablemate::threeman::Remark& remark);

private:
    struct Reporter {
        DicePairer dice;
        Remark remark;
        bool remarkIsNew = false;
        std::vector<Offer> offers; ///< The last is shown.
        std::optional<Gist> lastClaim;
        Time lastTime = 0;
        std::unique_ptr<Alarm> diceAlarm, remarkAlarm, offerAlarm;
    };
    struct WaitingRoll {
        Origin origin;
        Move move;
    };

    LiveGame& game() const { return *store_.live(); }
    const State& state() const { return game().state(); }

    // The frame, and what devices are told: report_intake.cpp
    Reporter& reporter(const Device& device);
    bool report(const Origin& origin, const std::function<void()>& work);
    bool act(const Device& device, const std::function<void()>& work);
    bool attempt(const Device& device, const std::function<void()>& work);
    void announce(const Device& device);
    void say(const Device& device, const QString& text, Remark::Kind kind);
    void offer(const Origin& origin, std::optional<Offer> offer);
    static void lapse(Reporter& reporter, Offer::Until until);
    void onLiveChanged();
    void onGameChanged(const Update& update);

    // Dice to rolls: report_intake_dice.cpp
    void settle(const DicePairer::Result& result);
    void onDiceAlarm(const Device& device);
    void leaveOver(const ReportedDie& die);
    void takeSplitDie(const ReportedDie& die, PlayerId sender);
    void dropWaiting(const Device& device, Remark::Kind kind);

    // Claims to entries: report_intake_claims.cpp
    void judge(const Origin& origin, const Claim& claim);
    void answerCopy(const Origin& origin, const Claim& claim, const RecentReports::Match& match);
    void answerConflict(const Origin& origin, const Move& move, const RecentReports::Known& known);
    void carryOut(const Origin& origin, const Claim& claim);
    void placeRoll(const Origin& origin, const Move& move);
    void playWaiting();
    void enter(const Origin& origin, Action action);
    void correct(const Origin& origin, const Correction& correction);
    void retrace(const Origin& origin, bool isUndo, int entry);
    void remember(const Origin& origin, const Record& record);

    GameStore& store_;
    Clock& clock_;
    std::map<Device, Reporter> reporters_;
    RecentReports recent_;
    std::vector<WaitingRoll> waiting_;
    std::optional<SplitDie> splitDie_;
    Record retraced_; ///< What the last undo or redo moved.
    int offerCount_ = 0;
    bool acting_ = false;
};

} // namespace tablemate::threeman
