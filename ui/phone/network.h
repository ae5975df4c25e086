#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace tablemate::phone {

struct HttpRequest {
    QByteArray method;
    QByteArray target;
    QByteArray body;
};

enum class Status : std::uint16_t {
    Ok = 200,
    NoContent = 204,
    Redirect = 307,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    TooLarge = 413,
};

/// Any status from BadRequest up also closes the connection.
struct HttpResponse {
    Status status = Status::Ok;
    QByteArray contentType;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;
};

/// Call it once, now or later. It does nothing if the client has gone meanwhile.
using Reply = std::function<void(const HttpResponse&)>;
using Handler = std::function<void(const HttpRequest&, Reply)>;

/// One of this computer's addresses.
struct Address {
    /// The likeliest to reach a phone comes first.
    enum class Kind : std::uint8_t { WiFi, Cable, Other, Virtual, ThisComputer };

    QString number;
    QString interfaceName;
    Kind kind = Kind::Other;
};

/// Rows of squares, true where dark, without the blank margin.
using QrCode = std::vector<std::vector<bool>>;

/// An open port, which serves until it is deleted.
class Listener {
public:
    virtual ~Listener() = default;

    /// Returns 0 if it could not listen, and error() then says why.
    virtual int port() const = 0;
    virtual QString error() const = 0;
};

/// All that needs Qt Network or an outside library. A build may lack it, and tests stand in for it.
class Network {
public:
    virtual ~Network() = default;

    /// The likeliest first.
    virtual std::vector<Address> addresses() const = 0;
    /// Port 0 takes a free one.
    virtual std::unique_ptr<Listener> listen(const QString& address, int port, Handler handler) = 0;
    virtual QrCode qrCode(const QString& text) const = 0;
};

} // namespace tablemate::phone
