#include "app/services/known_servers.hpp"

#include <algorithm>

#include "formats/field.hpp"
#include "formats/json.hpp"

namespace roomfall::app {
namespace {

constexpr int known_servers_version = 1;
constexpr int most_known_servers = 1000;
constexpr std::size_t largest_servers_file = std::size_t{1} << 20;

formats::Result<KnownServers> read_known_servers(const formats::Source& source) {
    const formats::Result<formats::Value> parsed = formats::parse_json(source);
    if (!parsed) return formats::fail(parsed.error());
    formats::Reading reading(source, *parsed);
    const formats::Field root = reading.root();
    root.check_version(known_servers_version);
    KnownServers known;
    root["connect"].read(known.connect);
    root.required("servers").for_each(most_known_servers, [&](const formats::Field& server) {
        const formats::Field address = server.required("address");
        const formats::Result<online::Invitation> read = online::read_invitation(address.text());
        if (!read) return address.refuse("is not a server's address");
        known.entries.push_back({read->server, {server["token"].text(), server["name"].text()}});
    });
    return reading.result(std::move(known));
}

std::string write_known_servers(const KnownServers& known) {
    using formats::Value;
    Value::List servers;
    for (const auto& [address, identity] : known.entries)
        servers.emplace_back(
            Value::Table{{"address", address.text()}, {"name", identity.name}, {"token", identity.token}});
    return formats::to_json_lines(
        Value::Table{{"version", known_servers_version}, {"connect", known.connect}, {"servers", std::move(servers)}});
}

}  // namespace

const online::Identity* KnownServers::find(const online::Address& address) const {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.address == address; });
    return found != entries.end() ? &found->identity : nullptr;
}

void KnownServers::put_first(Entry entry) {
    std::erase_if(entries, [&](const Entry& other) { return other.address == entry.address; });
    entries.insert(entries.begin(), std::move(entry));
    if (std::ssize(entries) > most_known_servers) entries.pop_back();
}

void KnownServers::remove(const online::Address& address) {
    if (!entries.empty() && entries.front().address == address) connect = false;
    std::erase_if(entries, [&](const Entry& entry) { return entry.address == address; });
}

formats::Result<KnownServers> load_known_servers(const play::Storage& storage) {
    formats::Result<std::optional<std::string>> bytes = storage.read(known_servers_file, largest_servers_file);
    if (!bytes) return formats::fail(bytes.error());
    std::optional<std::string>& text = *bytes;
    if (!text) return KnownServers{};
    return read_known_servers({storage.real_path(known_servers_file).string(), std::move(*text)});
}

formats::Result<void> change_known_servers(play::Storage& storage, const std::function<void(KnownServers&)>& change) {
    const std::unique_ptr<play::Claim> turn = storage.take_turn(known_servers_file);
    const formats::Result<KnownServers> before = load_known_servers(storage);
    if (!before) {
        if (before.error().later_version) return formats::fail(before.error());
        if (const auto moved = storage.set_aside(known_servers_file); !moved) return formats::fail(moved.error());
    }
    KnownServers after = before.value_or(KnownServers{});
    change(after);
    return before == after ? formats::Result<void>{} : storage.write(known_servers_file, write_known_servers(after));
}

}  // namespace roomfall::app
