#pragma once

#include "ui/phone/network.h"

#include <QNetworkInterface>

namespace tablemate::phone {

/// This computer's real addresses and sockets.
class SystemNetwork : public Network {
public:
    std::vector<Address> addresses() const override;
    std::unique_ptr<Listener> listen(const QString& address, int port, Handler handler) override;
    QrCode qrCode(const QString& text) const override;
};

/// Virtual adapters mostly claim to be Ethernet, so their names count too.
Address::Kind kindOfAddress(QNetworkInterface::InterfaceType type, const QString& name, const QHostAddress& address);

} // namespace tablemate::phone
