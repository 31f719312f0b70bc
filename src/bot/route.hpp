#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "bot/move_generator.hpp"
#include "core/game.hpp"

namespace roomfall::bot {

using Commands = std::vector<Command>;

// Finds the commands that bring a piece to rest on given cells, in slices. The last is always Drop.
//
// It goes as a person would: the fewest turns, then the fewest moves, then the drop. Where that does not get there,
// it goes that way to the nearest pose from which a few more commands do, such as a slide under a ledge.
class RouteFinder {
public:
    // `game` must have a piece in play. The finder keeps its own copy of the game.
    void start(const Game& game, const Cells& target);
    // `shape` must outlive the search.
    void start(const Grid& grid, const Shape& shape, bool kicks, Pose from, const Cells& target);
    // Works for about that many nodes, and says whether it has finished.
    bool think(Nodes nodes) { return advance(nodes); }
    bool advance(Nodes& budget);
    // Once finished: none if the piece cannot come to rest there.
    const std::optional<Commands>& route() const { return route_; }

    RouteFinder() = default;
    RouteFinder(const RouteFinder&) = delete;  // Its parts point at each other.
    RouteFinder& operator=(const RouteFinder&) = delete;

private:
    // A pose that turns alone lead to, after sinking a little if they need room.
    struct Opening {
        Pose pose;
        int before = -1;  // The opening that `command` leads here from.
        Command command = Command::Down;
        int length = 0;
    };
    // The next step from a pose toward the target.
    struct Onward {
        Command command = Command::Drop;
        Pose pose;
    };
    enum class Stage : std::uint8_t { Direct, Reaching, Backward, Done };

    void find_goals();
    void find_openings(bool with_sinking);
    bool slide(Pose& pose, Axis axis, int to, Commands& commands) const;
    std::optional<Commands> direct_route(Pose to) const;
    void try_through(Pose pose);
    void try_direct();
    void step_back(Pose pose);

    std::optional<Game> game_;  // Keeps the shape alive.
    Grid grid_{RoomSize{}};
    const Shape* shape_ = nullptr;
    bool kicks_ = false;
    Pose from_;
    Cells target_;
    Stage stage_ = Stage::Done;
    std::vector<Opening> openings_;
    std::optional<MoveTable> move_table_;
    MoveGenerator generator_;
    std::map<Pose, Onward> onward_;
    std::deque<Pose> frontier_;     // Searched backward from the target,
    std::size_t left_in_ring_ = 0;  // of which these are equally far from it.
    std::optional<Commands> route_;
};

// The whole search at once, from where the piece in play is. None if there is no way, or no piece.
std::optional<Commands> find_route(const Game& game, const Cells& target);

}  // namespace roomfall::bot
