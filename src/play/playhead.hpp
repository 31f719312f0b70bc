#pragma once

#include <cstddef>

#include "formats/record.hpp"

namespace roomfall::play {

using formats::Record;

// A game that follows a record, which must outlive it. A copy remembers the position.
class Playhead {
public:
    explicit Playhead(const Record& record);

    const Game& game() const { return own_.game; }
    // Null unless it is a round of versus.
    const Game* rival() const { return rival_ ? &rival_->game : nullptr; }
    std::size_t steps_done() const { return own_.done; }
    // Ticks and steps together.
    std::int64_t progress() const;

    bool finished() const;
    // Whether a step comes before the next tick.
    bool step_due() const { return own_.step_due() || (rival_ && rival_->step_due()); }
    // Plays one step if one is due, or else one tick. Does nothing once finished.
    Events advance();
    // What happened to the rival in the last advance().
    const Events& rival_events() const { return rival_events_; }
    void play_to_end();

    // Once finished: how the game differs from the record's result, if it does.
    std::optional<std::string> mismatch() const;

private:
    struct Side {
        Game game;
        std::span<const formats::Step> steps;
        std::size_t done = 0;

        bool step_due() const { return !game.ended() && done < steps.size() && steps[done].tick <= game.ticks(); }
        Events step();
    };

    const Record* record_;
    Side own_;
    std::optional<Side> rival_;
    Events rival_events_;
};

}  // namespace roomfall::play
