#pragma once

#include "formats/date.hpp"
#include "formats/remarks.hpp"
#include "formats/rules_file.hpp"
#include "formats/script.hpp"
#include "play/storage/storage.hpp"

// The scripts and puzzles that a player makes in practice, and the files that hold them.
namespace roomfall::play {

// The room and the first `pieces`, from the one in play, with no goal. The game must have a piece in play.
formats::Script script_of(const Game& game, const formats::RulesFile& file, int pieces);
// The same with a goal, and with no other pieces, no hold and no gravity. The goal must have no problem.
formats::Script puzzle_of(const Game& game, const formats::RulesFile& file, int pieces, Goal goal,
                          std::string_view title);

inline const Place puzzles_folder{Area::Data, "puzzles"};
inline const Place positions_folder{Area::Data, "positions"};
inline const Place exports_folder{Area::Data, "exports"};
inline const Place clips_folder{Area::Data, "clips"};  // And screenshots. They are large, and are in no backup.

struct PuzzleShelf {
    std::vector<formats::Script> puzzles;  // The game's, then the player's own by file name.
    std::vector<std::string> ids;          // Of each of those.
    std::size_t built_in = 0;
    std::vector<Error> broken;  // These files are left as they are.
    formats::Remarks remarks;
};

PuzzleShelf list_puzzles(const Storage& storage);
// A puzzle or a position of the player's. One that gives no title has its file's name.
Result<formats::Script> load_own_script(const Storage& storage, const Place& file, formats::Remarks& remarks);
// It joins the player's own, unless it is on the shelf already.
Result<void> keep_puzzle(Storage& storage, const formats::Script& puzzle, formats::Date date);

// As in "puzzle-20260314-092653-3fa9c1d0.json". It ends with a digest of the contents.
std::string file_name(std::string_view kind, formats::Date date, std::string_view contents,
                      std::string_view ending = ".json");

}  // namespace roomfall::play
