#pragma once

#include "play/match.hpp"
#include "play/storage.hpp"

namespace roomfall::play {

// The game in progress, kept so that it can be continued. Each running copy of the program claims a file of its own,
// so two never overwrite or continue each other's; a game that is left over is offered at a later start.
class SavedGame {
public:
    static constexpr Tick interval = 3 * ticks_per_second;

    // Finds the newest saved game that no other copy is playing. A damaged file is set aside, with a notice.
    explicit SavedGame(Storage& storage);
    SavedGame(const SavedGame&) = delete;
    SavedGame& operator=(const SavedGame&) = delete;
    ~SavedGame() { wait(); }

    // The game that resume() would continue, or null.
    const Record* waiting() const { return waiting_ ? &*waiting_ : nullptr; }
    // If its commands do not give its result, the file is set aside and nothing is waiting any more.
    Result<Match> resume();

    // Call it each frame of play. After each `interval` of the game it replaces the saved game, without waiting
    // for the disk. A run of failures gives one notice.
    void keep(const Match& match, formats::Date now);
    // Replaces the saved game at once: at a pause, and before quitting. Neither saves a match that has ended.
    Result<void> save(const Match& match, formats::Date now);
    // Once the finished game has been stored, or the player has thrown it away.
    Result<void> remove();
    // The next game gets a file of its own, and this one is offered again once that has been removed.
    void leave_for_later();

    // After files have been added. It does nothing while there is a game to continue, or one in play.
    void look_again();

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    void find_newest();
    void consider(const Place& file);
    Result<void> claim_file();
    void set_aside(const Place& file, const Error& error);
    // Returns the text to write.
    std::string note(const Match& match, formats::Date now);
    void wait();
    void report(const Result<void>& written);

    Storage& storage_;
    Place file_;
    std::unique_ptr<Claim> claim_;
    std::optional<Record> waiting_;
    std::future<Result<void>> writing_;
    bool failing_ = false;
    Notices notices_;
};

}  // namespace roomfall::play
