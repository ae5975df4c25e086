#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace tablemate::ui {

/// A background job. It runs one piece of work at a time, and delivers the result of the latest only. Its end waits for
/// the work, so declare it after any member that the work uses.
class LatestJob : public QObject {
public:
    /// Long work asks this often. Once it is true, the work may return anything, or throw.
    using IsCancelled = std::function<bool()>;

    LatestJob() { thread_.setMaxThreadCount(1); }
    ~LatestJob() override { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// Calls `work` with an IsCancelled on the other thread, and then `deliver` with its result on this one.
    template <typename Work, typename Deliver>
    void start(const Work& work, const Deliver& deliver) {
        cancel();
        isRunning_ = true;
        const IsCancelled isCancelled = [this, own = latest_.load()] { return latest_ != own; };
        thread_.start([=, this] {
            try {
                QMetaObject::invokeMethod(this, [=, this, result = work(isCancelled)]() mutable {
                    if (isCancelled())
                        return;
                    isRunning_ = false;
                    deliver(std::move(result));
                });
            } catch (const std::exception&) {
                if (!isCancelled())
                    throw;
            }
        });
    }
    void cancel() {
        ++latest_;
        thread_.clear();
        isRunning_ = false;
    }

    bool isRunning() const { return isRunning_; }

private:
    std::atomic<int> latest_ = 0;
    bool isRunning_ = false;
    QThreadPool thread_; // Last, since it waits for the work.
};

} // namespace tablemate::ui
