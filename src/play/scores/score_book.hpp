#pragma once

#include <deque>
#include <functional>
#include <set>

#include "play/round/playhead.hpp"
#include "play/scores/record_files.hpp"
#include "play/scores/score_cache.hpp"
#include "play/scores/score_table.hpp"
#include "play/scores/standings.hpp"

namespace roomfall::play {

// The finished games, and the score tables that follow from them. There is no table file to damage or to fight over.
//
// A file counts only once it has been played again and has given its result. That is done in slices, the likely best
// games first, and remembered in a cache. Files that hold the same game make one row, whose id is the name of one.
class ScoreBook {
public:
    // Reads nothing until refresh().
    explicit ScoreBook(Storage& storage) : storage_(storage) {}

    // Looks for records that have come or gone, as they do while another copy of the game runs.
    // False, with a notice, if the folder cannot be read.
    bool refresh();
    // A millisecond or two of reading and checking. Call it while busy().
    void work();
    bool busy() const { return !unread_.empty(); }
    // The share of the files that have been read.
    float progress() const;
    // Whether the rows to show have been read.
    bool ready() const { return unread_.empty() || unread_.front().likely_rank > table_rows; }
    // All the work at once.
    void finish();
    // So that the next run need not check again what this one has. It does nothing if that would save little.
    void save_cache();

    const Standings& standings() const { return standings_; }
    std::vector<ScoreTable> tables() const { return standings_.tables(); }
    std::optional<ScoreTable> table(const std::string& name) const { return standings_.table(name); }
    // From 1, and possibly past the tenth. None for an unranked game.
    std::optional<int> rank_of(const std::string& id) const { return standings_.rank_of(id); }
    // The id of the row that is this game, among those that have been read.
    std::optional<std::string> find(const Record& record) const;

    // Stores a finished game, ranked or not, and returns its id. It is believed until work() has checked it.
    Result<std::string> store(const Record& record);
    // These act on every file that holds the game. The name is tidied, and cut to formats::max_player_name characters.
    Result<void> rename_player(const std::string& id, std::string_view player);
    Result<void> set_received(const std::string& id, bool received);
    Result<void> discard(const std::string& id);

    Result<Record> load(const std::string& id) const { return load_record(storage_, records_folder / id); }
    std::filesystem::path path_of(const std::string& id) const { return storage_.real_path(records_folder / id); }

    // About damaged and mismatching files, each told once. The files stay where they are.
    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    // A replay in progress, of the first of `unread_`.
    struct Check {
        Check(std::uint64_t its_stamp, Record checked) : stamp(its_stamp), record(std::move(checked)) {}

        std::uint64_t stamp;
        Record record;
        Playhead playhead{record};
    };

    // Each returns what it cost, in ticks of replay.
    int start_on_next();
    int continue_check(int budget);
    void read_cache();
    CheckedRecord summed_up(const Record& record, std::uint64_t stamp);
    void add(const std::string& file, CheckedRecord record);
    void forget(const std::string& file);
    void choose_row(std::uint64_t key);
    std::vector<std::string> copies_of(const std::string& id) const;
    Result<void> change(const std::string& id, const std::function<void(formats::Summary&)>& edit);
    void unqueue(const std::string& file);
    void queue_first(const std::string& file);

    Storage& storage_;
    Standings standings_;
    std::set<std::string> read_;
    std::deque<NamedRecord> unread_;
    std::unique_ptr<Check> check_;
    ScoreCache sound_;  // The files that count.
    std::multimap<std::uint64_t, std::string> files_by_key_;
    std::optional<ScoreCache> cached_;  // What is left of the cache's file, to be compared with the records'.
    std::vector<std::shared_ptr<const Rules>> rules_;  // Each once.
    std::int64_t uncached_cost_ = 0;
    Notices notices_;
};

}  // namespace roomfall::play
