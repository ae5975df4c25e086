#include "engine/scorekeeper/reports/report_intake.h"

#include "engine/formats/threeman/refusal_text.h"

#include <algorithm>

namespace tablemate::threeman {

ReportIntake::ReportIntake(GameStore& store, Clock& clock) : store_(store), clock_(clock) {
    connect(&store, &GameStore::gameChanged, this, &ReportIntake::onGameChanged);
    connect(&store, &GameStore::liveChanged, this, &ReportIntake::onLiveChanged);
    reporter({});
}

ReportIntake::Reporter& ReportIntake::reporter(const Device& device) {
    constexpr std::size_t kMostDevices = 256;
    if (const auto known = reporters_.find(device); known != reporters_.end())
        return known->second;
    if (reporters_.size() >= kMostDevices && !acting_) {
        const auto lastTime = [](const auto& each) { return each.second.lastTime; };
        const auto firstPhone = std::next(reporters_.begin());
        reporters_.erase(std::ranges::min_element(firstPhone, reporters_.end(), {}, lastTime));
    }
    Reporter& added = reporters_[device];
    added.diceAlarm = clock_.makeAlarm([this, device] { onDiceAlarm(device); });
    added.remarkAlarm = clock_.makeAlarm([this, device, &added] {
        added.remark = {};
        Q_EMIT changed(device);
    });
    added.offerAlarm = clock_.makeAlarm([this, device, &added] {
        added.offers.clear();
        Q_EMIT changed(device);
    });
    return added;
}

/// The frame round every report.
bool ReportIntake::report(const Origin& origin, const std::function<void()>& work) {
    Reporter& from = reporter(origin.device);
    from.remark = {};
    from.lastClaim.reset();
    from.lastTime = origin.time;
    lapse(from, Offer::Until::NextReport);
    recent_.forgetIf([now = clock_.now()](const RecentReports::Known& known) { return known.time > now; });
    const bool taken = act(origin.device, work);
    if (!from.dice.held().empty())
        from.diceAlarm->start(from.dice.held().size() > 1 ? DicePairer::kPause : kLoneDieTime);
    return taken;
}

/// Listeners hear once, at the end.
bool ReportIntake::act(const Device& device, const std::function<void()>& work) {
    acting_ = true;
    const bool succeeded = attempt(device, work);
    playWaiting();
    acting_ = false;
    announce(device);
    return succeeded;
}

/// A refusal becomes a remark.
bool ReportIntake::attempt(const Device& device, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        say(device, error.message(), Remark::Kind::Refused);
    } catch (const Refused& refused) {
        say(device, describe(refused.reason()), Remark::Kind::Refused);
    }
    return false;
}

void ReportIntake::announce(const Device& device) {
    for (auto& [name, each] : reporters_) {
        const bool isTold = std::exchange(each.remarkIsNew, false);
        if (isTold)
            Q_EMIT remarked(name, each.remark);
        if (isTold || name == device)
            Q_EMIT changed(name);
    }
}

/// One report can give several things to say.
void ReportIntake::say(const Device& device, const QString& text, Remark::Kind kind) {
    Reporter& to = reporter(device);
    if (!std::exchange(to.remarkIsNew, true))
        to.remark = {text, kind};
    else if (!to.remark.text.contains(text))
        to.remark = {asSentence(to.remark.text) + u' ' + text, std::max(kind, to.remark.kind)};
    to.remarkAlarm->start(kind == Remark::Kind::LoneDie ? DicePairer::kLongestWait : kRemarkTime);
}

void ReportIntake::tell(const Device& device, const Remark& remark) {
    if (remark.text.isEmpty())
        reporter(device).remark = {};
    else
        say(device, remark.text, remark.kind);
    announce(device);
}

void ReportIntake::offer(const Origin& origin, std::optional<Offer> offer) {
    if (!offer || offer->choices.empty())
        return;
    Reporter& to = reporter(origin.device);
    lapse(to, offer->until);
    offer->time = origin.time;
    offer->id = ++offerCount_;
    to.offers.push_back(std::move(*offer));
    to.offerAlarm->start(kOfferTime);
}

void ReportIntake::lapse(Reporter& reporter, Offer::Until until) {
    std::erase_if(reporter.offers, [until](const Offer& offer) { return offer.until <= until; });
}

void ReportIntake::accept(const Origin& origin, int offer, int choice) {
    const std::optional<Offer> shown = offerTo(origin.device);
    report(origin, [&] {
        if (!shown || shown->id != offer || choice < 0 || choice >= std::ssize(shown->choices))
            throw InputError(tr("Nothing was entered: that question has passed."));
        lapse(reporter(origin.device), shown->until);
        carryOut({origin.device, shown->time, origin.receipt}, shown->choices[static_cast<std::size_t>(choice)].claim);
    });
}

void ReportIntake::decline(const Origin& origin) {
    if (Reporter& from = reporter(origin.device); !from.offers.empty())
        from.offers.pop_back();
    tell(origin.device, {});
}

Remark ReportIntake::remarkTo(const Device& device) const {
    const auto found = reporters_.find(device);
    return found != reporters_.end() ? found->second.remark : Remark();
}

std::optional<Offer> ReportIntake::offerTo(const Device& device) const {
    const auto found = reporters_.find(device);
    if (found == reporters_.end() || found->second.offers.empty())
        return std::nullopt;
    return found->second.offers.back();
}

/// After a restart, a phone may still be sending a copy of one of the last steps.
void ReportIntake::onLiveChanged() {
    constexpr int kStepsRecalled = 8;
    for (auto& [name, each] : reporters_) {
        each.dice = {};
        each.remark = {};
        each.remarkIsNew = false;
        each.offers.clear();
    }
    recent_ = {};
    waiting_.clear();
    splitDie_.reset();
    const int steps = store_.live() != nullptr ? game().timeline().size() : 0;
    for (int index = std::max(0, steps - kStepsRecalled); index < steps; ++index) {
        const Record& record = game().timeline()[index];
        const Device device = record.step.source == Source::Phone ? u"some phone"_s : Device();
        if (record.step.role == Role::Played && !record.step.amended)
            remember({device, record.step.time}, record);
    }
}

void ReportIntake::onGameChanged(const Update& update) {
    retraced_ = update.record;
    const bool isUndone = update.kind == Update::Kind::Undone;
    recent_.forgetIf([&](const RecentReports::Known& known) {
        const bool retraces = known.gist.subject == Gist::Subject::Undo || known.gist.subject == Gist::Subject::Redo;
        return retraces || (isUndone && known.step && known.step->entry == update.record.step.id.entry);
    });
    for (auto& [name, each] : reporters_) {
        lapse(each, update.isNewStep() ? Offer::Until::NextEntry : Offer::Until::NextReport);
        if (!each.remarkIsNew && each.remark.kind != Remark::Kind::LoneDie && each.remark.kind != Remark::Kind::Refused)
            each.remark = {};
    }
    if (update.kind == Update::Kind::Added && std::holds_alternative<ComeBack>(update.record.step.action))
        offer({.time = clock_.now()}, offerHatBack(game().timeline()));
    if (state().ended || !state().isSplitRollDue() || toMove(update.record.step.action))
        splitDie_.reset();
    // Only a report leads on to the rolls that wait. After an undo or a dialog's entry they might land wrongly.
    const bool stillWait = !isUndone && (acting_ || (!state().ended && isPick(state().due())));
    if (!waiting_.empty() && !stillWait) {
        dropWaiting(Device(waiting_.front().origin.device), Remark::Kind::Refused);
        if (!acting_)
            announce({});
    }
}

} // namespace tablemate::threeman
