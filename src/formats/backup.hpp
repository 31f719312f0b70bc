#pragma once

#include <map>
#include <string>

#include "formats/date.hpp"
#include "formats/files.hpp"

namespace roomfall::formats {

inline constexpr int backup_version = 1;
inline constexpr std::string_view backup_ending = ".roomfall";

// Files of any kind, packed into one. It is MessagePack, so that pictures need no encoding:
// ["roomfall-backup", version, date, {path: bytes, ...}].
struct Backup {
    Date date = 0;
    std::map<std::string, std::string> files;  // By their paths, as in "data/records/a.json".

    friend bool operator==(const Backup&, const Backup&) = default;
};

// Whether a file that starts like this is meant to be one.
bool starts_as_backup(std::string_view head);
// Plain names parted by "/", which lead nowhere but into the folder that they are joined to, on any system.
bool is_backup_path(std::string_view path);

// A Source for it may have up to `max_backup_bytes`.
Result<Backup> read_backup(const Source& source);
// Refuses one that is past the limits, and so could not be read. Each path must pass is_backup_path.
Result<std::string> write_backup(const Backup& backup);

}  // namespace roomfall::formats
