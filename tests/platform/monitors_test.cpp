#include "platform/monitors.hpp"

#include <gtest/gtest.h>

#include <array>

namespace roomfall::platform {
namespace {

TEST(Monitors, AWindowIsOnTheOneThatShowsMostOfIt) {
    const std::array<scene::Rect, 3> desk{{{{0, 0}, {1920, 1080}}, {{1920, 0}, {4480, 1440}}, {{-1080, 0}, {0, 1920}}}};
    const auto under = [&](scene::vec2 corner) {
        return monitor_showing({corner, corner + scene::vec2(800, 600)}, desk);
    };
    EXPECT_EQ(under({1500, 100}), 0U);
    EXPECT_EQ(under({1600, 100}), 1U);
    EXPECT_EQ(under({-500, 900}), 2U);
    EXPECT_EQ(under({9000, 9000}), 0U);
}

}  // namespace
}  // namespace roomfall::platform
