#pragma once

#include "formats/record.hpp"
#include "formats/steps.hpp"
#include "play/round/history.hpp"

namespace roomfall::play {

// What a game remembers of how it went.
enum class Keep : std::uint8_t { Nothing, Everything };

// One player's game, with the steps that led to it. Everything that happens to a game in play comes in through here.
class RecordedGame {
public:
    explicit RecordedGame(Game start, Keep keep = Keep::Everything)
        : game_(std::move(start)), recording_(keep == Keep::Everything) {}

    // These do nothing once it has ended.
    Events apply(Command command);
    Events tick();
    // `live` must have no problem.
    void change_rules(const LiveRules& live);
    // Returns whether it changed anything.
    bool edit(const Edit& change);
    Events obey(Call call);
    // Whichever of those four the step is.
    Events play(const formats::Step& step);
    // The score stands. The Game stays as it was, so ask ended() here, not there.
    void give_up() { gave_up_ = true; }

    // Undo goes back as far as this position.
    void begin_history() { history_.emplace(game_, steps_); }
    // By a piece, a hold, an edit or a change of rules. Each returns whether there was one.
    bool undo();
    bool redo();
    bool undo_all();
    bool can_undo() const { return history_ && history_->can_undo(game_); }
    bool can_redo() const { return history_ && history_->can_redo(game_); }

    const Game& game() const { return game_; }
    const Steps& steps() const { return steps_; }
    // Edits, and changes of the rules.
    int changes() const { return changes_; }
    Status status() const { return ended() && !game_.ended() ? Status::Over : game_.status(); }
    formats::Ending ending() const;
    bool ended() const { return ending() != formats::Ending::Unfinished; }
    formats::Outcome outcome() const { return {ending(), game_.ticks(), game_.tally(), game_.ranked_rules()}; }

private:
    friend class Round;  // Its referee needs the games themselves.

    void note_change(formats::Step step);
    void mark();
    Events marking(Events events);
    bool go(bool possible, void (History::*way)(Game&, Steps&));

    Game game_;
    bool recording_;
    Steps steps_;
    std::optional<History> history_;
    int changes_ = 0;
    bool gave_up_ = false;
};

}  // namespace roomfall::play
