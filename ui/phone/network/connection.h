#pragma once

#include "ui/phone/network/limits.h"
#include "ui/phone/network/request_reader.h"

#include <QTcpSocket>
#include <QTimer>

namespace tablemate::phone {

/// One client's socket. It has one request in hand at a time, and is always running against a deadline.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Takes the socket over.
    Connection(QTcpSocket* socket, const Limits& limits, QObject* parent);

    const QHostAddress& peer() const { return peer_; }
    /// Whether it has had an answer that was no refusal, which takes a link.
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
