#pragma once

#include <algorithm>

#include "online/time.hpp"

namespace roomfall::server {

// Allows `burst` at once, and `rate` a second in the long run.
class TokenBucket {
public:
    TokenBucket(double rate, double burst) : rate_(rate), burst_(burst) {}

    bool take(online::Seconds now, double cost = 1) {
        used_ = used(now);
        at_ = now;
        if (used_ + cost > burst_) return false;
        used_ += cost;
        return true;
    }
    bool full(online::Seconds now) const { return used(now) == 0; }

private:
    double used(online::Seconds now) const {
        return used_ == 0 ? 0 : std::max(0.0, used_ - (now - at_).count() * rate_);
    }

    double rate_;
    double burst_;
    double used_ = 0;
    online::Seconds at_{};
};

}  // namespace roomfall::server
