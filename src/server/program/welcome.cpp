#include "server/program/welcome.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <vector>

#include "online/address.hpp"

namespace roomfall::server {
namespace {

std::vector<std::string> network_addresses() {
    std::vector<std::string> addresses;
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return addresses;
    for (const ifaddrs* each = all; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & IFF_LOOPBACK) || !(each->ifa_flags & IFF_RUNNING)) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        const in_addr& bits = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr;
        addresses.emplace_back(inet_ntop(AF_INET, &bits, text.data(), text.size()));
    }
    freeifaddrs(all);
    return addresses;
}

}  // namespace

std::string welcome(const std::string& address, std::uint16_t port) {
    const auto line_of = [port](const std::string& host) {
        return "http://" + online::Address{.host = host, .port = port}.authority() + '\n';
    };
    const bool everywhere = address == "0.0.0.0" || address == "::";
    std::string text = line_of(everywhere ? "127.0.0.1" : address);
    text += "Open that in a browser, or give it to the game: roomfall --server ADDRESS\n";
    if (everywhere) {
        for (const std::string& host : network_addresses()) text += "Others on your network can open " + line_of(host);
    } else if (address.starts_with("127.") || address == "::1") {
        text += "Only this machine can reach it. To open it to others on your network, add --listen 0.0.0.0\n";
    }
    return text + "To open it to the internet, put it behind HTTPS, as docs/hosting.md shows. Ctrl+C stops it.\n";
}

}  // namespace roomfall::server
