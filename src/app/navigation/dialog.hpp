#pragma once

#include "app/navigation/route.hpp"
#include "app/navigation/screen.hpp"

namespace roomfall::app {

// Something that takes the window's keys and pointer until it is done. The screen under it is interrupted.
class Dialog {
public:
    virtual ~Dialog() = default;

    // In each frame. Any route closes it.
    virtual std::optional<Route> run() = 0;
    // Whether it has work to do in slices.
    virtual bool working() const { return false; }
    // Returns whether that press closes it.
    virtual bool cancel(const Press& press) { return press.goes_back(); }
};

}  // namespace roomfall::app
