#pragma once

#include <span>
#include <vector>

#include "core/game.hpp"
#include "ui/kit/canvas.hpp"

// The display of a round with any number of players: one room large, and the others small.
namespace roomfall::ui {

struct SeatView {
    const Game& game;
    std::string name;
    std::optional<int> wins;  // None outside a match.
    Phrase fate;              // How it went out, or that it won. Empty while it is in.
    bool won = false;
    bool absent = false;
    bool target = false;  // Of the player in the large room.
    Phrase greeting;
};

struct ArenaLayout {
    Rect large;
    std::vector<Rect> small;
};

// Under the scoreboard. The small rooms stand at the right, or in a tall area along the top; one who `steers`
// leaves them less of it.
ArenaLayout lay_out_arena(const Gui& gui, Rect area, RoomSize size, int small_rooms, bool steers);
// The part of a small room's place that is left for the room itself.
Rect small_room(const Gui& gui, Rect place);
// Its frame, its player and its threats.
void draw_small_seat(Gui& gui, Rect place, const SeatView& seat);
// Over the large room: how it went out, or else its greeting.
void draw_large_seat(Gui& gui, Rect room, const SeatView& seat);
// Along the top of `area`.
void draw_arena_scoreboard(Gui& gui, Rect area, std::span<const SeatView> seats, int large);

// A disc for each round that a match takes, lit for those won; `at` is the middle of their right edge. Returns their
// left edge.
float draw_wins(Canvas& canvas, vec2 at, int wins, float radius);

}  // namespace roomfall::ui
