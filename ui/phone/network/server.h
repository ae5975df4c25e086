#pragma once

#include "ui/phone/network.h"
#include "ui/phone/network/connection.h"

#include <QElapsedTimer>
#include <QHash>
#include <QTcpServer>

namespace tablemate::phone {

class Connection;

/// The HTTP server. It takes connections on the event loop, and drops those that pass a limit.
class Server : public QTcpServer, public Listener {
    Q_OBJECT

public:
    Server(const QString& address, int port, Handler handler, Limits limits = {});
    ~Server() override;
    Q_DISABLE_COPY_MOVE(Server)

    int port() const override { return serverPort(); }
    QString error() const override { return error_; }
    int connectionCount() const { return static_cast<int>(connections_.size()); }

private:
    /// Requests that an address may still make, as of a time.
    struct Allowance {
        double requests = 0;
        qint64 time = 0;
    };

    void acceptWaiting();
    void admit(Connection* connection);
    bool makeRoomFor(const QHostAddress& peer);
    bool spendRequest(const QHostAddress& peer);

    Handler handler_;
    Limits limits_;
    QString error_;
    QList<Connection*> connections_; ///< The oldest comes first.
    QHash<QHostAddress, Allowance> allowances_;
    QElapsedTimer running_;
};

} // namespace tablemate::phone
