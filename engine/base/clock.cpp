#include "engine/base/clock.h"

#include <QDateTime>
#include <QTimer>

namespace tablemate {
namespace {

class TimerAlarm : public Alarm {
public:
    explicit TimerAlarm(std::function<void()> ring) {
        timer_.setSingleShot(true);
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout(std::move(ring));
    }

    void start(Time delay) override { timer_.start(std::chrono::milliseconds(delay)); }
    void stop() override { timer_.stop(); }

private:
    QTimer timer_;
};

} // namespace

Time SystemClock::now() const {
    return QDateTime::currentMSecsSinceEpoch();
}

std::unique_ptr<Alarm> SystemClock::makeAlarm(std::function<void()> ring) {
    return std::make_unique<TimerAlarm>(std::move(ring));
}

} // namespace tablemate
