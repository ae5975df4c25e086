#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace tablemate::bench {

template <typename Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

inline double median(const std::vector<double>& values) {
    return quantile(values, 0.5);
}

template <typename Work>
double medianMilliseconds(int runs, Work work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&] { return milliseconds(work); });
    return median(times);
}

} // namespace tablemate::bench
