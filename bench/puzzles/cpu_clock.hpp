#pragma once

#include <ctime>

namespace roomfall::bench {

// Of this thread, so that a busy machine does not count.
inline double cpu_ms() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

}  // namespace roomfall::bench
