#pragma once

#include <future>

#ifdef __linux__
#include <sched.h>
#endif

namespace tablemate {

/// Runs a few milliseconds of work on another core. Left to itself, Linux can keep so brief a thread on the core that
/// started it, and then nothing is gained.
template <typename Work>
auto startSideTask(const Work& work) {
#ifdef __linux__
    return std::async(std::launch::async, [work, busy = sched_getcpu()] {
        if (cpu_set_t cores; busy >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0) {
            CPU_CLR(busy, &cores);
            sched_setaffinity(0, sizeof cores, &cores); // With no other core this fails, and changes nothing.
        }
        return work();
    });
#else
    return std::async(std::launch::async, work);
#endif
}

} // namespace tablemate
