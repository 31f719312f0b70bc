#pragma once

#include <unordered_map>

#include "formats/record.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::play {

// A record that has been played again, and gave its result.
struct CheckedRecord {
    std::uint64_t stamp = 0;  // Of its file then, by Storage::stamp().
    std::uint64_t key = 0;    // By game_key().
    formats::RecordHeader header;
};

// By their files' names. It only saves checking them again, and may be deleted at any time.
using ScoreCache = std::unordered_map<std::string, CheckedRecord>;

inline const Place score_cache_file{Area::Data, "cache/scores"};

// Empty if the bytes are damaged, or of another version.
ScoreCache read_score_cache(std::string_view bytes);
// Records that have the same rules should share the pointer to them.
std::string write_score_cache(const ScoreCache& cache);

}  // namespace roomfall::play
