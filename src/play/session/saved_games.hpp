#pragma once

#include <future>
#include <set>

#include "formats/record.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::play {

using formats::Record;

struct SavedGame {
    std::string id;  // Its file's name.
    Record record;
};

// The unfinished games, a file for each. One of them may be open, as the game in play. That file is claimed, so two
// running copies of the program never overwrite or continue each other's.
//
// A game that could not be written stays in the list, in memory, and is tried again with each refresh().
class SavedGames {
public:
    explicit SavedGames(Storage& storage);
    SavedGames(const SavedGames&) = delete;
    SavedGames& operator=(const SavedGames&) = delete;
    ~SavedGames() { wait(); }

    // Reads the files again. A damaged one is set aside, with a notice.
    void refresh();
    // The last played first, without any that is open here or in another copy.
    const std::vector<SavedGame>& list() const { return list_; }
    Result<void> discard(const std::string& id);

    // None may be open.
    Result<Record> open(std::string id);
    // These replace the open game, or open a new file for it. A run of failures gives one notice.
    void write(Record record);
    void write_in_background(Record record);
    bool writing() const;
    // The open game joins the list.
    void close();
    // The open game goes.
    void remove();
    // The open game cannot be continued. Its file is kept under another name.
    void set_aside(const Error& error);

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    struct Slot {
        std::string id;
        std::unique_ptr<Claim> claim;  // Null until it has a file's name of its own.
        std::optional<Record> record;
        bool written = true;
    };

    bool held_here(const std::string& id) const;
    Result<void> claim_file(Slot& slot);
    Result<void> write_now(Slot& slot);
    void note(Record record);
    void set_aside(const Place& file, const Error& error);
    void wait();
    void report(const Result<void>& written);

    Storage& storage_;
    std::vector<SavedGame> list_;
    Slot open_;
    std::vector<Slot> unwritten_;
    std::int64_t last_order_ = 0;
    std::future<Result<void>> writing_;
    bool failing_ = false;
    std::set<std::string> told_;
    Notices notices_;
};

}  // namespace roomfall::play
