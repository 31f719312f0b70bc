#include "online/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace roomfall::online {
namespace {

constexpr std::size_t longest_address = 300;

constexpr std::uint16_t usual_port(bool secure) { return secure ? 443 : 80; }

bool only_letters_digits_and(std::string_view others, std::string_view text) {
    return std::all_of(text.begin(), text.end(), [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               others.find(c) != std::string_view::npos;
    });
}

// Takes all from the first `mark` on off `text`, and returns what followed the mark.
std::string_view cut_at(char mark, std::string_view& text) {
    const std::size_t place = text.find(mark);
    if (place == std::string_view::npos) return {};
    return std::exchange(text, text.substr(0, place)).substr(place + 1);
}

std::string_view lobby_in(std::string_view query) {
    constexpr std::string_view key = "lobby=";
    while (!query.empty()) {
        std::string_view pair = query;
        query = cut_at('&', pair);
        if (pair.starts_with(key)) return pair.substr(key.size());
    }
    return {};
}

}  // namespace

std::string Address::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == usual_port(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string Address::text() const { return (secure ? "https://" : "http://") + authority() + path; }
std::string Address::socket_url() const { return (secure ? "wss://" : "ws://") + authority() + socket_path(); }
std::string Address::link_to(std::string_view lobby) const { return fmt::format("{}?lobby={}", text(), lobby); }

formats::Result<Invitation> read_invitation(std::string_view text) {
    const auto refuse = [text](std::string_view cause) { return formats::fail(formats::in_quotes(text), cause); };
    text = formats::trimmed(text);
    if (text.size() > longest_address) return refuse("it is too long to be a server's address");

    Invitation invitation;
    Address& server = invitation.server;
    cut_at('#', text);
    if (const std::string_view lobby = lobby_in(cut_at('?', text)); !lobby.empty()) {
        formats::Result<std::string> code = read_lobby_code(lobby);
        if (!code) return formats::fail(code.error());
        invitation.lobby = std::move(*code);
    }
    if (const std::size_t end = text.find("://"); end != std::string_view::npos) {
        const std::string scheme = formats::lower_case(text.substr(0, end));
        if (scheme != "http" && scheme != "https") return refuse("a server's address begins with http:// or https://");
        server.secure = scheme == "https";
        text.remove_prefix(end + 3);
    }

    std::string_view path = cut_at('/', text);
    if (constexpr std::string_view page = "index.html"; path.ends_with(page)) path.remove_suffix(page.size());
    if (!only_letters_digits_and("/-._~%", path)) return refuse("its path has a character that no address has");
    server.path = fmt::format("/{}{}", path, path.empty() || path.ends_with('/') ? "" : "/");

    const bool bracketed = text.starts_with('[') && text.find(']') != std::string_view::npos;
    std::string_view host = text.substr(bracketed ? 1 : 0);
    std::string_view port = cut_at(bracketed ? ']' : ':', host);
    if (bracketed && port.starts_with(':')) port.remove_prefix(1);
    if (host.empty() || !only_letters_digits_and(bracketed ? ":." : "-._", host))
        return refuse("it is not a server's address, such as https://example.org or 192.168.1.5:8080");
    server.host = formats::lower_case(host);

    server.port = usual_port(server.secure);
    if (!port.empty()) {
        const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), server.port);
        if (error != std::errc{} || end != port.data() + port.size() || server.port == 0)
            return refuse("its port must be a number from 1 to 65535");
    }
    return invitation;
}

formats::Result<std::string> read_lobby_code(std::string_view text) {
    std::string code(formats::trimmed(text));
    std::erase_if(code, [](char c) { return c == ' ' || c == '-'; });
    if (code.size() < 3 || code.size() > 12 || !only_letters_digits_and("", code))
        return formats::fail(formats::in_quotes(text), "a lobby's code has 3 to 12 letters and digits");
    for (char& c : code) c = c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
    return code;
}

}  // namespace roomfall::online
