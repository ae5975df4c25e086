#pragma once

#include "engine/base/text.h"
#include "ui/phone/network/system_network.h"

namespace tablemate::test {

/// The real network, but it admits to no address that leads out of this computer.
class LoopbackNetwork : public phone::SystemNetwork {
public:
    std::vector<phone::Address> addresses() const override { return offered; }

    std::vector<phone::Address> offered{{u"127.0.0.1"_s, u"wlan0"_s, phone::Address::Kind::WiFi}};
};

} // namespace tablemate::test
