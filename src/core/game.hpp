#pragma once

#include <memory>
#include <optional>
#include <span>
#include <variant>

#include "core/dealer.hpp"
#include "core/edit.hpp"
#include "core/event.hpp"
#include "core/freeze.hpp"
#include "core/goal.hpp"
#include "core/room.hpp"
#include "core/setup.hpp"
#include "core/shape.hpp"
#include "core/siege.hpp"
#include "core/spin.hpp"

namespace roomfall {

enum class Status : std::uint8_t { Playing, Erasing, Over, Won };

// Moves and turns that may restart the lock delay before the piece reaches a new lowest layer.
inline constexpr int max_lock_restarts = 15;

// The piece in play.
struct Piece {
    ShapeId shape = 0;
    Pose pose;
    std::uint64_t paint_seed = 0;
    int fall_wait = 0;  // Ticks since it last fell, or was due to.
    int lock_wait = 0;  // Ticks on which it could not fall.
    int lock_restarts = 0;
    int lowest_layer = 0;
    std::optional<int> since_rest;  // Ticks since it first rested, or was lifted by a kick.
    std::optional<LastTurn> last_turn;

    // Of its `index`-th cube.
    Paint paint(int index) const;
    friend bool operator==(const Piece&, const Piece&) = default;
};

// A wave that is fading.
struct Fade {
    Erasure erasure;
    int wave = 1;
    int speed = 1;  // When it was found.
    int elapsed_ticks = 0;
    KillModes kill;  // That found it. A mode switched on since then waits for the next lock.
    Spin spin = Spin::None;
    bool thaw = false;  // It comes of a Freeze, and so charges none.

    friend bool operator==(const Fade&, const Fade&) = default;
};

// One game: a plain value with no clock. Commands act at once, between ticks.
class Game {
public:
    explicit Game(Setup setup);

    Events apply(Command command);
    // `live` must have no problem. Does nothing once the game is over.
    void change_rules(const LiveRules& live);
    Events tick();
    // Returns whether it changed anything. It needs a piece in play, and never puts that and a cube on one node.
    bool edit(const Edit& change);

    // For the referee of two games.
    int take_sent() { return siege_.take_sent(); }
    Events threaten(int layers);
    // These win and lose, unless the game has ended.
    Events outlast();
    Events time_out();

    const Setup& setup() const { return fixed_->setup; }
    const Rules& rules() const { return fixed_->setup.rules; }
    const LiveRules& live() const { return live_; }
    // The live rules that this game is ranked under; none if they changed after the first lock, other than to speed up.
    const std::optional<LiveRules>& ranked_rules() const { return ranked_rules_; }

    // The set's pieces that this room deals, then any others in the setup's queue.
    std::span<const Shape> shapes() const { return fixed_->shapes; }
    int dealt_shapes() const { return fixed_->dealt_shapes; }
    const Shape& shape(ShapeId id) const { return fixed_->shapes[id]; }
    const PieceDefinition& definition(ShapeId id) const { return fixed_->definitions[id]; }

    Status status() const { return static_cast<Status>(phase_.index()); }
    bool ended() const { return status() >= Status::Over; }
    // One of these four is not null.
    const Piece* piece() const { return std::get_if<Piece>(&phase_); }
    const Fade* fade() const { return std::get_if<Fade>(&phase_); }
    const event::Lost* loss() const { return std::get_if<event::Lost>(&phase_); }
    const event::Won* win() const { return std::get_if<event::Won>(&phase_); }

    Tick ticks() const { return ticks_; }
    const Tally& tally() const { return tally_; }
    const Feats& feats() const { return feats_; }
    GoalProgress progress() const { return progress_toward(rules().goal, grid(), tally_, feats_); }
    const Siege& siege() const { return siege_; }
    const Freeze& freeze() const { return freeze_; }
    // The cubes that win the game without a goal; 0 if none do.
    int finish_cubes() const { return setup().versus ? 0 : rules().finish_cubes; }
    const Room& room() const { return room_; }  // With the fading cubes.
    const Grid& grid() const { return room_.grid(); }
    const Dealer& dealer() const { return dealer_; }
    std::span<const ShapeId> next() const { return dealer_.shown(); }
    std::optional<ShapeId> held() const { return held_; }
    bool can_hold() const { return rules().hold && !hold_used_ && (held_ || !dealer_.empty()); }
    bool gravity() const { return gravity_; }
    int fall_ticks() const { return rules().fall_ticks[live_.speed - 1]; }
    int fall_layers() const;
    // Whether the piece falls and locks by itself just now.
    bool falling() const { return gravity_ && !freeze_.on(); }
    // Whether the next tick locks the piece, if it is left where it is.
    bool about_to_lock() const;

    // Both are empty when no piece is in play.
    Cells piece_cells() const;
    Cells ghost_cells() const;
    // Whether `command` would do anything now.
    bool allows(Command command) const;
    // From 1 down to 0 as the fade runs; 1 when nothing fades.
    double fade_alpha(double tick_fraction = 0) const;

    friend bool operator==(const Game& a, const Game& b);

private:
    // What never changes, shared between copies.
    struct Fixed {
        Setup setup;
        std::vector<PieceDefinition> definitions;  // Of the shapes.
        std::vector<Shape> shapes;
        int dealt_shapes = 0;
        std::vector<ShapeId> queue;
    };
    static std::shared_ptr<const Fixed> prepare(Setup setup);

    Cells in_the_way(const Piece& piece, Command command) const;
    bool resting(const Piece& piece) const;
    bool place(Piece& piece, Pose pose) const;

    void steer(Piece& piece, Command command, Events& events);
    void swap_held(const Piece& piece, Events& events);
    void fall(Piece& piece, Events& events);
    void lock(const Piece& piece, bool dropped, Events& events);
    // What all the waves after one lock, or one Freeze, have in common.
    struct Cause {
        KillModes kill;
        Spin spin = Spin::None;
        bool thaw = false;
    };
    void erase_from(int wave, Cause cause, Events& events);
    void finish(Fade fade, Events& events);
    void speed_up(Events& events);
    void rise(Events& events);
    void raise_floor(Events& events);
    void toggle_freeze(const Piece& piece, Events& events);
    void go_on_frozen(Events& events);
    void thaw(std::optional<ShapeId> put_back, Events& events);
    void charge(int cubes, Events& events);
    bool can_appear(ShapeId id) const;
    bool topped_out() const;
    std::optional<ShapeId> take_next();
    void next_piece(Events& events);
    void spawn(ShapeId id, Events& events);
    void run_out(Loss cause, Events& events);
    void lose(Loss cause, Cells cells, Events& events);
    void win(Win cause, Events& events);

    void add_cube(Cell cell, std::uint8_t kind);
    void lay_the_floor();
    void add_holed_layer(const Cells& holes);
    bool out_of_time() const { return rules().time_limit > 0 && ticks_ >= rules().last_tick(); }

    bool make(edit::Cube cube);
    bool make(edit::ClearRoom clear);
    bool make(edit::Deal deal);
    bool make(edit::Gravity gravity);

    std::shared_ptr<const Fixed> fixed_;
    LiveRules live_;
    std::optional<LiveRules> ranked_rules_;
    Room room_;
    Dealer dealer_;
    Rng paint_rng_;
    Rng holes_rng_;
    std::variant<Piece, Fade, event::Lost, event::Won> phase_;  // In the order of Status.
    std::optional<ShapeId> held_;
    bool hold_used_ = false;
    Tick ticks_ = 0;
    bool gravity_;
    Tally tally_;
    Feats feats_;
    Siege siege_;
    Freeze freeze_;
    std::optional<ShapeId> put_back_;  // It was in play when a Freeze ended, and comes next.
    int floor_wait_ = 0;               // Ticks since the rising floor last announced a layer.
};

}  // namespace roomfall
