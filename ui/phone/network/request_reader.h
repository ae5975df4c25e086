#pragma once

#include "ui/phone/network.h"

#include <memory>
#include <variant>

namespace tablemate::phone {

/// A reader of the requests in the bytes of one connection. Boost.Beast does the parsing.
class RequestReader {
public:
    static constexpr int kMostHeaderBytes = 8192;
    static constexpr int kMostBodyBytes = 1024;
    /// All told, since the framing of a chunked body counts towards neither limit above.
    static constexpr int kMostBytes = 16384;

    struct Incomplete {};
    struct Complete {
        HttpRequest request;
        bool keepsAlive = false;
    };
    /// A status is a refusal, after which nothing more can be read.
    using Result = std::variant<Incomplete, Complete, Status>;

    RequestReader();
    ~RequestReader();
    Q_DISABLE_COPY_MOVE(RequestReader)

    /// How much more add() may be given before the next request is taken.
    qsizetype room() const { return kMostBytes - parsedBytes_ - unparsed_.size(); }
    bool isMidRequest() const { return room() < kMostBytes; }
    void add(const QByteArray& bytes) { unparsed_ += bytes; }
    Result take();

private:
    struct Parser;

    std::unique_ptr<Parser> parser_;
    QByteArray unparsed_;
    qsizetype parsedBytes_ = 0;
};

} // namespace tablemate::phone
