#include "ui/phone/network/system_network.h"

namespace tablemate::phone {

class NetworkPlugin : public QObject, public SystemNetwork {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "tablemate.Network/1")
    Q_INTERFACES(tablemate::phone::Network)
};

} // namespace tablemate::phone

#include "network_plugin.moc"
