#pragma once

#include "engine/base/text.h"
#include "ui/phone/network/system_network.h"
#include "ui/phone/sharing.h"

namespace tablemate::test {

/// The real network, but it admits to no address that leads out of this computer.
class LoopbackNetwork : public phone::SystemNetwork {
public:
    std::vector<phone::Address> addresses() const override { return offered; }

    /// The usual port may be another test's, or the user's own, so a free one stands in for it.
    std::unique_ptr<phone::Listener> listen(const QString& address, int port, phone::Handler handler) override {
        const bool isUsual = port == phone::Sharing::kUsualPort;
        auto listener = SystemNetwork::listen(address, isUsual ? usualPort : port, std::move(handler));
        if (isUsual && usualPort == 0)
            usualPort = listener->port();
        return listener;
    }

    int usualPort = 0;
    std::vector<phone::Address> offered{{u"127.0.0.1"_s, u"wlan0"_s, phone::Address::Kind::WiFi}};
};

} // namespace tablemate::test
