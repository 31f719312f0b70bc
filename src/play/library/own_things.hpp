#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/library/shareable.hpp"
#include "play/scores/score_book.hpp"

// What a player has made or been sent, each as the file that holds it.
namespace roomfall::play {

enum class ThingKind : std::uint8_t { Room, Puzzle, World, Received };

struct OwnThing {
    ThingKind kind = ThingKind::Room;  // A saved position counts among the puzzles.
    Place file;
    std::string title;  // Of a received game, its player.
};

struct OwnThings {
    std::vector<OwnThing> things;  // By file name; received games with the latest first.
    std::vector<Error> broken;
};

// The received games are those that `scores` has read so far.
OwnThings list_things(const Storage& storage, const ScoreBook& scores, ThingKind kind);
Result<Shareable> load_thing(const Storage& storage, const OwnThing& thing);
// The file keeps its own name, so that nothing which names it is broken, and a TOML file keeps its other lines.
Result<void> rename_thing(Storage& storage, ScoreBook& scores, const OwnThing& thing, std::string_view title);
Result<void> delete_thing(Storage& storage, ScoreBook& scores, const OwnThing& thing);

Place folder_of(ThingKind kind);
// In the ScoreBook.
std::string record_id(const OwnThing& received);

}  // namespace roomfall::play
