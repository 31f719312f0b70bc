#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/result.hpp"

namespace roomfall::online {

// Where a server is: the address of its web page.
struct Address {
    bool secure = false;
    std::string host;  // In lower case. One of IPv6 is without its brackets.
    std::uint16_t port = 80;
    std::string path = "/";  // Begins and ends with a slash.

    // As in "example.org:8080", with no port if it is the usual one.
    std::string authority() const;
    // As in "https://example.org/". It is the same however the address was typed.
    std::string text() const;
    std::string socket_path() const { return path + "ws"; }
    std::string socket_url() const;
    std::string link_to(std::string_view lobby) const;

    friend bool operator==(const Address&, const Address&) = default;
};

// A server, and perhaps one of its lobbies.
struct Invitation {
    Address server;
    std::string lobby;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

// From an address or a lobby's link, as people type and paste them. With no scheme it is http.
formats::Result<Invitation> read_invitation(std::string_view text);
// In upper case, without spaces and dashes. It must have 3 to 12 letters and digits.
formats::Result<std::string> read_lobby_code(std::string_view text);

}  // namespace roomfall::online
