#include "server/http/gate.hpp"

#include <gtest/gtest.h>

namespace roomfall::server {
namespace {

using online::Seconds;

int requests_allowed(Gate& gate, const std::string& address, Seconds now) {
    int allowed = 0;
    while (allowed < 1000 && gate.allow(address, now)) ++allowed;
    return allowed;
}

TEST(Gate, AnAddressHasABurstAndThenTheSteadyRate) {
    Gate gate({.requests_per_address = 4});
    EXPECT_EQ(requests_allowed(gate, "192.0.2.1", Seconds(100)), 80);
    EXPECT_EQ(requests_allowed(gate, "192.0.2.2", Seconds(100)), 80);
    gate.sweep(Seconds(103));
    EXPECT_EQ(requests_allowed(gate, "192.0.2.1", Seconds(103)), 12);
    EXPECT_EQ(requests_allowed(gate, "192.0.2.1", Seconds(9000)), 80);
}

TEST(Gate, ConnectionsAreLimitedByAddressAndInAll) {
    Gate gate({.connections = 4, .connections_per_address = 1});
    EXPECT_TRUE(gate.enter("192.0.2.1"));
    EXPECT_FALSE(gate.enter("192.0.2.1"));
    for (int proxied = 0; proxied < 3; ++proxied) EXPECT_TRUE(gate.enter(""));
    EXPECT_FALSE(gate.enter(""));
    gate.leave("192.0.2.1");
    EXPECT_TRUE(gate.enter("192.0.2.1"));
}

TEST(Gate, AnAddressThatHasGoneIsForgotten) {
    Gate gate({});
    gate.enter("192.0.2.1");
    gate.allow("192.0.2.2", Seconds(5));
    gate.sweep(Seconds(5));
    EXPECT_EQ(gate.addresses(), 2);
    gate.leave("192.0.2.1");
    gate.sweep(Seconds(6));
    EXPECT_EQ(gate.addresses(), 0);
}

TEST(Gate, AHomeCountsAsOneAddressHoweverItIsSpelt) {
    EXPECT_EQ(counted_address("::ffff:192.0.2.1"), "192.0.2.1");
    EXPECT_EQ(counted_address("2001:DB8:0:7:1:2:3:4"), "2001:db8:0:7::/64");
    EXPECT_EQ(counted_address("fe80::1%eth0"), "fe80::/64");
    EXPECT_EQ(counted_address("unknown"), "");
}

TEST(Gate, OnlyTheAddressThatTheProxyAddedIsBelieved) {
    EXPECT_EQ(forwarded_address("198.51.100.9, 192.0.2.1"), "192.0.2.1");
    EXPECT_EQ(forwarded_address("192.0.2.1"), "192.0.2.1");
    EXPECT_EQ(forwarded_address("192.0.2.1,"), "");
}

}  // namespace
}  // namespace roomfall::server
