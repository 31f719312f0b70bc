#pragma once

#include <deque>
#include <set>

#include "play/playhead.hpp"
#include "play/record_files.hpp"
#include "play/standings.hpp"

namespace roomfall::play {

// The stored games, and the score tables that follow from them. There is no table file to damage or to fight over.
// Reading and checking are done in slices: first the rows to show, then their replays, then all other headers.
class ScoreBook {
public:
    // Reads nothing until refresh().
    explicit ScoreBook(Storage& storage) : storage_(storage) {}

    // Looks for records that have come or gone, as they do while another copy of the game runs.
    // False, with a notice, if the folder cannot be read.
    bool refresh();
    // A millisecond or two of reading and checking. Call it each frame while busy().
    void work();
    bool busy() const;
    // Whether the rows to show have been read. They may still be Unchecked.
    bool ready() const { return unread_.empty() || unread_.front().likely_rank > table_rows; }
    // All the work at once.
    void finish();

    std::vector<ScoreTable> tables() const { return standings_.tables(); }
    std::optional<ScoreTable> table(const std::string& name) const { return standings_.table(name); }
    bool all_read() const { return unread_.empty(); }
    const Standings& standings() const { return standings_; }
    // From 1, and possibly past the tenth. None for an unranked game.
    std::optional<int> rank_of(const std::string& id) const { return standings_.rank_of(id); }

    // Stores a finished game from a Match, ranked or not, and returns its id.
    Result<std::string> store(const Record& record);
    Result<void> discard(const std::string& id);
    // The name is tidied, and cut to formats::max_player_name characters.
    Result<void> rename_player(const std::string& id, std::string_view player);
    Result<Record> load(const std::string& id) const;
    std::filesystem::path path_of(const std::string& id) const;

    // About damaged and mismatching files, each told once. The files stay where they are.
    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    // A replay in progress.
    struct Check {
        Check(std::string checked_id, Record checked) : id(std::move(checked_id)), record(std::move(checked)) {}

        std::string id;
        Record record;
        Playhead playhead{record};
    };

    // Each returns what it cost, in ticks of replay.
    int read_next_header();
    int start_check(const std::string& id);
    int continue_check(int budget);

    void add(const std::string& id, const Record& record);
    void skip(const std::string& id, const Error& error);

    Storage& storage_;
    formats::HeaderReader headers_;
    Standings standings_;
    std::set<std::string> read_;
    std::deque<NamedRecord> unread_;
    std::unique_ptr<Check> check_;
    Notices notices_;
};

}  // namespace roomfall::play
