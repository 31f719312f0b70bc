#pragma once

#include <string>
#include <vector>

#include "formats/record.hpp"
#include "play/storage/storage.hpp"

// How records are stored and named.
namespace roomfall::play {

inline const Place records_folder{Area::Data, "records"};
Result<formats::Record> load_record(const Storage& storage, const Place& file);

// As in "room_1200_20260314-092653_3fa9c1d0.json": the table, the score, the date and a digest of the game.
// A game that is ranked by time has its ticks in place of the score, as in "t5321".
std::string record_name(const formats::Record& record);

// The same for every copy of one game, whatever its file's name or layout, and whoever is said to have played it.
std::uint64_t game_key(formats::Record record);

struct NamedRecord {
    std::string file;
    int likely_rank = 0;  // 0 if the name does not tell.
};

// Lowest rank first, so that the rows to show can be read before the rest. A name is only ever a hint.
std::vector<NamedRecord> by_likely_rank(std::vector<std::string> files);

}  // namespace roomfall::play
