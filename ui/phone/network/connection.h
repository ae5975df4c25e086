#pragma once

#include "ui/phone/network/request_reader.h"

#include <QTcpSocket>
#include <QTimer>

#include <chrono>

namespace tablemate::phone {

/// What a client may cost. RequestReader has the limits on size.
struct Limits {
    int connections = 256;
    int connectionsPerAddress = 64;
    /// Each address has this allowance. A new connection counts as a request.
    int requestsPerSecond = 200;
    int requestsInABurst = 400;
    /// To send a whole request, and again to take its answer.
    std::chrono::milliseconds transferTime{5'000};
    std::chrono::milliseconds idleTime{15'000};
};

/// One client's socket. It has one request in hand at a time, and is always running against a deadline.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Takes the socket over.
    Connection(QTcpSocket* socket, const Limits& limits, QObject* parent);

    const QHostAddress& peer() const { return peer_; }
    /// Says whether it has had an answer that was no refusal, which takes a link.
    bool wasServed() const { return wasServed_; }

    void respond(const HttpResponse& response);
    /// Closes at once, and deletes this later.
    void drop();

Q_SIGNALS:
    void requested(const tablemate::phone::HttpRequest& request);
    void dropped();

private:
    enum class Phase : std::uint8_t { Idle, Reading, Handling, Writing, Dropped };

    void enter(Phase phase);
    void read();
    void finishWriting();

    QTcpSocket* socket_;
    QHostAddress peer_;
    Limits limits_;
    RequestReader reader_;
    QTimer deadline_;
    Phase phase_ = Phase::Reading;
    bool keepsAlive_ = false;
    bool wasServed_ = false;
};

} // namespace tablemate::phone
