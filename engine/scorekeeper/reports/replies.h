#pragma once

#include "engine/scorekeeper/live/game_store.h"
#include "engine/scorekeeper/reports/report.h"

#include <map>

namespace tablemate::threeman {

/// Holds what each device is being told: a remark that soon goes away, and perhaps an offer.
class Replies : public QObject {
    Q_OBJECT

public:
    static constexpr Time kOfferTime = 45'000;

    Replies(const GameStore& store, Clock& clock) : store_(store), clock_(clock) {}

    /// Its text is empty once it has passed. Only a warning outlasts a change of the game.
    Remark remarkTo(const Device& device) const;
    std::optional<Offer> offerTo(const Device& device) const;
    /// Throws InputError if that offer has passed.
    Report choiceOf(const Device& device, int offer, int choice) const;

    /// Replaces the remark that is showing.
    void setRemark(const Device& device, const Remark& remark);
    /// Adds to the remark that is showing.
    void addRemark(const Device& device, const Remark& remark);
    /// Replaces the offer, or withdraws it.
    void offer(const Device& device, std::optional<Offer> offer);
    void deliver(const Device& device, const Decision& decision);

Q_SIGNALS:
    /// A remark or an offer can also pass with a change of the game, which has its own signal.
    void changed(const tablemate::threeman::Device& device);
    void remarked(const tablemate::threeman::Device& device, const tablemate::threeman::Remark& remark);

private:
    struct Screen {
        Remark remark;
        std::optional<Offer> offer;
        PlayMark remarkedAt, offeredAt;
        std::unique_ptr<Alarm> remarkAlarm, offerAlarm;
    };

    Screen& screenOf(const Device& device);

    const GameStore& store_;
    Clock& clock_;
    std::map<Device, Screen> screens_;
    int offerCount_ = 0;
};

} // namespace tablemate::threeman
