#pragma once

#include "engine/threeman/actions.h"

#include <functional>

namespace tablemate::threeman {

/// Rings once, some time after start().
class Alarm {
public:
    virtual ~Alarm() = default;

    virtual void start(Time delay) = 0;
    virtual void stop() = 0;
};

/// The only way that engine/play knows the time, so that tests can give it their own.
class Clock {
public:
    virtual ~Clock() = default;

    virtual Time now() const = 0;
    virtual std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) = 0;
};

/// The time of day, with alarms on the event loop.
class SystemClock : public Clock {
public:
    Time now() const override;
    std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) override;
};

} // namespace tablemate::threeman
