#pragma once

#include "formats/steps.hpp"
#include "play/round/recorded_game.hpp"

namespace roomfall::bot {
class Player;
}

namespace roomfall::play {

// Where a player's commands come from.
namespace source {

// A person, whose commands are applied to their game between ticks.
struct Local {};

struct Bot {
    int level = 1;
    std::shared_ptr<bot::Player> player;  // Made when it is first asked.
};

// The steps must outlive the round.
struct Recorded {
    std::span<const formats::Step> steps;
    std::size_t done = 0;
};

}  // namespace source

using CommandSource = std::variant<source::Local, source::Bot, source::Recorded>;

// Where the threats and the win come from.
enum class Referee : std::uint8_t { Live, Recorded };

// Games that start alike and tick together, one for each player. A person alone, versus, a match between bots and a
// replay differ only in their sources. Only online, while a round is being played, does each room keep its own time.
//
// In each tick, first every player's commands are played, then the referee passes layers between the games, and then
// each game ticks. So it never matters whose commands came first, and a round is no more than its lists of commands.
class Round {
public:
    Round(const Game& start, std::vector<CommandSource> sources, Keep keep, Referee referee = Referee::Live);
    Round(const Setup& setup, std::vector<CommandSource> sources, Keep keep, Referee referee = Referee::Live)
        : Round(Game(setup), std::move(sources), keep, referee) {}

    int players() const { return static_cast<int>(games_.size()); }
    RecordedGame& operator[](int player) { return games_[player]; }
    const RecordedGame& operator[](int player) const { return games_[player]; }
    const CommandSource& source(int player) const { return sources_[player]; }
    // Others take the games over.
    void set_sources(std::vector<CommandSource> sources) { sources_ = std::move(sources); }

    // Of the game that has gone on longest.
    Tick ticks() const;
    bool ended() const { return players_out() == players(); }
    // Only one is left, and the referee has yet to say so.
    bool being_decided() const { return refereed() && players_out() == players() - 1; }

    // Whether a recorded step comes before the next tick.
    bool step_due() const { return next_to_step().has_value(); }
    // Plays one such step if there is one, and otherwise a tick.
    void advance();
    // What advance() has done to a player's game since the last call.
    Events take_events(int player) { return std::exchange(events_[player], {}); }

private:
    bool refereed() const { return players() > 1 && referee_ == Referee::Live; }
    int players_out() const;
    std::optional<int> next_to_step() const;
    void tick();
    void note(int player, Events events);

    std::vector<RecordedGame> games_;
    std::vector<CommandSource> sources_;
    std::vector<Events> events_;
    Referee referee_;
};

}  // namespace roomfall::play
