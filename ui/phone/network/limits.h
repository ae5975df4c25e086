#pragma once

#include <chrono>

namespace tablemate::phone {

/// What a client may cost. RequestReader has the limits on size.
struct Limits {
    int connections = 256;
    int connectionsPerAddress = 64;
    /// For each address. A new connection counts as a request.
    int requestsPerSecond = 200;
    int requestsInABurst = 400;
    /// To send a whole request, and again to take its answer.
    std::chrono::milliseconds transferTime{5'000};
    std::chrono::milliseconds idleTime{15'000};
};

} // namespace tablemate::phone
