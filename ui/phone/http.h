#pragma once

#include <QByteArray>
#include <QList>

#include <functional>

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

} // namespace tablemate::phone
