#pragma once

#include "play/scores/score_book.hpp"
#include "play/session/saved_games.hpp"
#include "play/session/session.hpp"

namespace roomfall::play {

// A round that is over, as it was stored.
struct StoredResult {
    Record record;
    std::string id;  // In the ScoreBook. Empty if it could not be stored.
};

// The one owner of the game in play. Every session starts here, and leaves in one of three ways:
//
//   it is finished   update() stores its record, and only then removes its saved game
//   it is left       leave(), or the start of another, keeps it among the saved games, unless it is empty
//   it is discarded  by discard(), which is the only way to lose one
//
// In between, update() saves it every few seconds. Screens share the Session only to show and to steer it.
class SessionManager {
public:
    static constexpr Tick saving_interval = 3 * ticks_per_second;

    // Finished games are stored under `player`, which like the first two must outlive the manager.
    SessionManager(Storage& storage, ScoreBook& scores, const std::string& player,
                   std::function<formats::Date()> clock);

    // Null if nothing is in play. A finished session stays until it is left.
    const std::shared_ptr<Session>& current() const { return current_; }
    const std::shared_ptr<Session>& start(Plan plan);
    // Null, with a notice, if that saved game cannot be opened. `prepare` may add to its plan.
    std::shared_ptr<Session> resume(std::string id, const std::function<void(Plan&)>& prepare = {});
    // After anything that may have changed the session.
    void update();
    // At once: at a pause, after a hint, and whenever the program might end.
    void save();
    void leave();
    void discard();

    // The current session's latest.
    const std::optional<StoredResult>& result() const { return result_; }
    const std::vector<SavedGame>& saved() const { return saved_.list(); }
    void refresh_saved() { saved_.refresh(); }
    void discard_saved(const std::string& id);

    std::vector<std::string> take_notices();

private:
    const std::shared_ptr<Session>& begin(Plan plan);
    void store(Record record);
    bool can_be_saved() const;

    ScoreBook& scores_;
    SavedGames saved_;
    const std::string& player_;
    std::function<formats::Date()> clock_;
    std::shared_ptr<Session> current_;
    std::optional<StoredResult> result_;
    Tick saved_at_ = 0;
    Notices notices_;
};

}  // namespace roomfall::play
