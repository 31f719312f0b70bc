#pragma once

#include <cstdint>

namespace roomfall::app {

class Screen;

// Something that takes the window's keys and pointer until it is done. The screen under it is interrupted.
class Dialog {
public:
    enum class State : std::uint8_t { Open, Closed };

    virtual ~Dialog() = default;

    // It may put another dialog in its own place.
    virtual State show(Screen& screen) = 0;
    // Whether it has work to do in slices.
    virtual bool working() const { return false; }
    // Esc, or a pad's B. It is dropped afterwards.
    virtual void cancel() {}
};

}  // namespace roomfall::app
