#include "engine/scorekeeper/reports/replies.h"

namespace tablemate::threeman {

Remark Replies::remarkTo(const Device& device) const {
    const auto found = screens_.find(device);
    if (found == screens_.end() || found->second.remarkedAt.game != store_.mark().game)
        return {};
    const Screen& screen = found->second;
    return screen.remarkedAt == store_.mark() || screen.remark.kind == Remark::Kind::Refused ? screen.remark : Remark();
}

std::optional<Offer> Replies::offerTo(const Device& device) const {
    const auto found = screens_.find(device);
    if (found == screens_.end() || found->second.offeredAt.game != store_.mark().game)
        return std::nullopt;
    const std::optional<Offer>& open = found->second.offer;
    return open && (open->outlastsPlay || found->second.offeredAt == store_.mark()) ? open : std::nullopt;
}

Report Replies::choiceOf(const Device& device, int offer, int choice) const {
    const std::optional<Offer> open = offerTo(device);
    if (!open || open->id != offer || choice < 0 || choice >= std::ssize(open->choices))
        throw InputError(tr("That question has passed."));
    return open->choices[static_cast<std::size_t>(choice)].report;
}

void Replies::setRemark(const Device& device, const Remark& remark) {
    if (!std::exchange(screenOf(device).remark, {}).text.isEmpty() && remark.text.isEmpty())
        Q_EMIT changed(device);
    addRemark(device, remark);
}

void Replies::addRemark(const Device& device, const Remark& remark) {
    if (remark.text.isEmpty())
        return;
    const Remark showing = remarkTo(device);
    Screen& screen = screenOf(device);
    screen.remark = remark;
    if (!showing.text.isEmpty())
        screen.remark = {asSentence(showing.text) + u' ' + remark.text, std::max(showing.kind, remark.kind)};
    screen.remarkedAt = store_.mark();
    screen.remarkAlarm->start(remark.lasts);
    Q_EMIT remarked(device, screen.remark);
    Q_EMIT changed(device);
}

void Replies::offer(const Device& device, std::optional<Offer> offer) {
    Screen& screen = screenOf(device);
    if (offer)
        offer->id = ++offerCount_;
    screen.offer = std::move(offer);
    screen.offeredAt = store_.mark();
    screen.offerAlarm->start(kOfferTime);
    Q_EMIT changed(device);
}

void Replies::deliver(const Device& device, const Decision& decision) {
    addRemark(device, decision.remark);
    if (decision.offer)
        offer(device, decision.offer);
    if (!decision.forLaptop.text.isEmpty())
        setRemark(kLaptop, decision.forLaptop);
}

Replies::Screen& Replies::screenOf(const Device& device) {
    constexpr std::size_t kMostScreens = 256;
    if (const auto known = screens_.find(device); known != screens_.end())
        return known->second;
    if (screens_.size() >= kMostScreens)
        std::erase_if(screens_, [](const auto& each) { return each.first != kLaptop; });
    Screen& added = screens_[device];
    added.remarkAlarm = clock_.makeAlarm([this, device] { setRemark(device, {}); });
    added.offerAlarm = clock_.makeAlarm([this, device, &added] {
        if (std::exchange(added.offer, std::nullopt))
            Q_EMIT changed(device);
    });
    return added;
}

} // namespace tablemate::threeman
