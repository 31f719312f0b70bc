#include "online/own_room.hpp"
#include "core/referee.hpp"
#include "formats/rules_file.hpp"

#include <gtest/gtest.h>

namespace roomfall::online::own_rooms {
namespace {

TEST(OwnRoom, TakesNoThreatOnceTheRoundHasRunOut) {
    roomfall::Setup setup{formats::default_preset().rules};
    setup.rules.gravity = false;
    setup.versus = true;
    const auto threats_taken_at = [&](Tick tick) {
        OwnRoom room(Game(setup), Seconds(0), Seconds(0));
        room.hear(reply::Moved{.tick = tick});
        room.hear(reply::Attack{.layers = 3, .total = 3});
        return room.game().step_count();
    };
    EXPECT_EQ(threats_taken_at(longest_round - 1), 3);
    EXPECT_EQ(threats_taken_at(longest_round), 0);
}

}  // namespace
}  // namespace roomfall::online::own_rooms
