#include "platform/display.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace roomfall::platform {

void prepare_display() {
#ifdef _WIN32
    ::timeBeginPeriod(1);  // Otherwise each wait is rounded up to 15.6 ms, which is nearly a frame.
#endif
}

// These systems' displays last as long as their sessions.
void on_losing_the_display(std::function<void()> /*last_act*/) {}

}  // namespace roomfall::platform
