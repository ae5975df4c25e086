#include "ui/phone/network/system_network.h"

#include "ui/phone/network/server.h"

#include <QRegularExpression>
#include <qrcodegen.hpp>

#include <algorithm>

namespace tablemate::phone {

Address::Kind kindOfAddress(QNetworkInterface::InterfaceType type, const QString& name, const QHostAddress& address) {
    static const QRegularExpression virtualName(
        QStringLiteral(
            "^(docker|br-|veth|virbr|lx[cd]|podman|vbox|vmnet|u?tun|tap|wg|zt)|virtualbox|vmware|vpn|tailscale"),
        QRegularExpression::CaseInsensitiveOption);
    if (address.isLoopback())
        return Address::Kind::ThisComputer;
    if (type == QNetworkInterface::Virtual || address.isLinkLocal() || name.contains(virtualName))
        return Address::Kind::Virtual;
    if (type == QNetworkInterface::Wifi)
        return Address::Kind::WiFi;
    return type == QNetworkInterface::Ethernet ? Address::Kind::Cable : Address::Kind::Other;
}

std::vector<Address> SystemNetwork::addresses() const {
    std::vector<Address> found;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        const bool isUp = adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning);
        const QString name = adapter.humanReadableName();
        for (const QNetworkAddressEntry& entry : adapter.addressEntries())
            if (isUp && entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                found.push_back({entry.ip().toString(), name, kindOfAddress(adapter.type(), name, entry.ip())});
    }
    std::ranges::stable_sort(found, {}, &Address::kind);
    return found;
}

std::unique_ptr<Listener> SystemNetwork::listen(const QString& address, int port, Handler handler) {
    return std::make_unique<Server>(address, port, std::move(handler));
}

QrCode SystemNetwork::qrCode(const QString& text) const {
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QrCode rows(static_cast<std::size_t>(code.getSize()));
    for (int y = 0; y < code.getSize(); ++y)
        for (int x = 0; x < code.getSize(); ++x)
            rows[static_cast<std::size_t>(y)].push_back(code.getModule(x, y));
    return rows;
}

} // namespace tablemate::phone
