#include "engine/scorekeeper/reports/replies.h"

namespace tablemate::threeman {

Remark Replies::remarkTo(const Device& device) const {
    const auto found = screens_.find(device);
    if (found == screens_.end() || found->second.remarkedAt.game != store_.mark().game)
        return {};
    const Screen& screen = found->second;
    return screen.remarkedAt == store_.mark() || screen.remark.kind == Remark::Kind::Refused ? screen.remark : Remark();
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
    if (remark.lasts)
        screen.alarm->start(*remark.lasts);
    else
        screen.alarm->stop();
    Q_EMIT remarked(device, screen.remark);
    Q_EMIT changed(device);
}

Replies::Screen& Replies::screenOf(const Device& device) {
    constexpr std::size_t kMostScreens = 256;
    if (const auto known = screens_.find(device); known != screens_.end())
        return known->second;
    if (screens_.size() >= kMostScreens)
        std::erase_if(screens_, [](const auto& each) { return each.first != kLaptop; });
    Screen& added = screens_[device];
    added.alarm = clock_.makeAlarm([this, device] { setRemark(device, {}); });
    return added;
}

} // namespace tablemate::threeman
