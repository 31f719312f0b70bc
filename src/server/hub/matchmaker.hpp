#pragma once

#include "server/hub/context.hpp"

namespace roomfall::server {

// Pairs those who seek a quick match. Two suit each other if their ratings are within a window that widens while they
// wait, so that on a quiet server anyone soon meets anyone.
class Matchmaker {
public:
    static constexpr double first_window = 150;
    static constexpr double widening_a_second = 75;
    static constexpr Seconds wait_for_a_bot{10};

    void add(Visitor visitor, Seconds now);
    // Returns them, if they were seeking.
    std::optional<Visitor> remove(PlayerId player);
    // Takes out the two nearest in rating that suit each other.
    std::optional<std::array<Visitor, 2>> take_pair(Seconds now);
    // To each who has just waited long enough.
    void offer_bots(Seconds now);
    int seeking() const { return static_cast<int>(seekers_.size()); }

private:
    struct Seeker {
        Visitor visitor;
        Seconds since;
        bool offered = false;

        double rating() const { return visitor.player.rating.value; }
    };

    std::vector<Seeker> seekers_;  // By rating.
};

}  // namespace roomfall::server
