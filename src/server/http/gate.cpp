#include "server/http/gate.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

#include "formats/text.hpp"

namespace roomfall::server {

bool Gate::enter(const std::string& address) {
    if (connections_ >= limits_.connections) return false;
    Share& share = shares_[address];
    if (!address.empty() && share.connections >= limits_.connections_per_address) return false;
    ++share.connections;
    ++connections_;
    return true;
}

void Gate::leave(const std::string& address) {
    --shares_[address].connections;
    --connections_;
}

bool Gate::allow(const std::string& address, online::Seconds now) {
    Share& share = shares_[address];
    const online::Seconds paid_at = std::max(share.paid_at, now) + online::Seconds(1.0 / limits_.requests_per_address);
    if (paid_at - now > burst) return false;
    share.paid_at = paid_at;
    return true;
}

void Gate::sweep(online::Seconds now) {
    std::erase_if(shares_,
                  [now](const auto& entry) { return entry.second.connections == 0 && entry.second.paid_at <= now; });
}

std::string counted_address(std::string_view text) {
    std::string address(text.substr(0, text.find('%')));  // Without the interface of a link-local one.
    in6_addr bits{};
    if (inet_pton(AF_INET, address.c_str(), &bits) == 1) return address;
    if (inet_pton(AF_INET6, address.c_str(), &bits) != 1) return {};

    std::array<char, INET6_ADDRSTRLEN> written{};
    if (IN6_IS_ADDR_V4MAPPED(&bits)) return inet_ntop(AF_INET, &bits.s6_addr[12], written.data(), written.size());
    std::fill_n(&bits.s6_addr[8], 8, 0);
    return std::string(inet_ntop(AF_INET6, &bits, written.data(), written.size())) + "/64";
}

std::string forwarded_address(std::string_view header) {
    return counted_address(formats::trimmed(header.substr(header.rfind(',') + 1)));
}

}  // namespace roomfall::server
