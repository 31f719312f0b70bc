#pragma once

#include <functional>

#include "online/client.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::app {

// The servers that the player has been on, who they are on each, and which one is chosen.
//
// Its file is no part of a backup. Backups get passed on, and a token is all that it takes to be that player.
struct KnownServers {
    struct Entry {
        online::Address address;
        online::Identity identity;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entries;  // The latest first.
    bool connect = false;        // To the first of them, at the start.

    // Null if the player has never been there.
    const online::Identity* find(const online::Address& address) const;
    void put_first(Entry entry);
    void remove(const online::Address& address);

    friend bool operator==(const KnownServers&, const KnownServers&) = default;
};

inline const play::Place known_servers_file{play::Area::Settings, "servers.json"};

// Empty if there is no file.
formats::Result<KnownServers> load_known_servers(const play::Storage& storage);
// Reads the file afresh and writes it back, so that two running copies keep each other's tokens. A damaged file is set
// aside, and one from a later release is left as it is.
formats::Result<void> change_known_servers(play::Storage& storage, const std::function<void(KnownServers&)>& change);

}  // namespace roomfall::app
