#pragma once

#include "formats/code.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::play {

// A stored file of that kind, or the one that the code in it stands for.
inline Result<formats::Source> stored_source(const Storage& storage, const Place& file, formats::CodeKind kind) {
    const bool json = kind == formats::CodeKind::Script || kind == formats::CodeKind::Record;
    Result<std::optional<std::string>> bytes =
        storage.read(file, json ? formats::max_json_bytes : formats::max_toml_bytes);
    if (!bytes) return fail(bytes.error());
    const std::filesystem::path path = storage.real_path(file);
    std::optional<std::string>& found = *bytes;
    if (!found) return fail(path.string(), "is no longer there");
    return unpacked(kind, {path.string(), std::move(*found), path.parent_path()});
}

}  // namespace roomfall::play
