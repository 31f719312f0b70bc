#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"
#include "core/piece_set.hpp"

namespace roomfall {

// Time is counted in ticks.
using Tick = std::int64_t;
inline constexpr int ticks_per_second = 60;

using Score = std::int64_t;

enum class EraseOrder : std::uint8_t { InTurn, Together };
enum class TopOut : std::uint8_t { Layer, Blocked };
enum class Randomizer : std::uint8_t { Bag, Uniform };
enum class SpeedUp : std::uint8_t { Never, Cubes, Points };
enum class Scoring : std::uint8_t { Speed, Table, Chain, Arcade, Modern };

// What wins a game. Those that speak of a number take it from Goal::count.
enum class GoalKind : std::uint8_t {
    None,
    Units,   // Erase that many.
    Points,  // Score that many.
    Dig,     // Erase every cube that the game began with.
    Empty,   // Leave no cube in the room.
    Cross,   // Make that many crosses.
    Chain,   // Set off that many waves with one piece.
    AtOnce,  // Erase that many units in one wave.
    Tuck,    // Lock that many pieces with a cube under an older one.
    Fill,    // Have that many layers full, from the floor up.
    Planes,  // Erase that many planes.
    Chains,  // Set off that many chains, of any length.
    Combo,   // Erase with that many pieces in a row.
};

struct Goal {
    GoalKind kind = GoalKind::None;
    int count = 1;

    constexpr bool set() const { return kind != GoalKind::None; }
    constexpr bool counted() const { return set() && kind != GoalKind::Dig && kind != GoalKind::Empty; }
    friend bool operator==(Goal, Goal) = default;
};

struct KillModes {
    bool x = true;
    bool z = false;
    bool plane = false;

    constexpr bool any() const { return x || z || plane; }
    friend bool operator==(KillModes, KillModes) = default;
};

// The rules that can change during a game.
struct LiveRules {
    KillModes kill;
    EraseOrder erase_order = EraseOrder::InTurn;
    Scoring scoring = Scoring::Speed;
    int speed = 1;

    friend bool operator==(const LiveRules&, const LiveRules&) = default;
};

// Everything that can change a score. A key added later must default to how the game behaved without it.
struct Rules {
    RoomSize size;
    LiveRules live;  // As the game starts; Game::live() has them as they are now.
    int fade_ticks = 20;
    TopOut top_out = TopOut::Layer;
    PieceSet pieces;
    Randomizer randomizer = Randomizer::Bag;
    std::vector<int> fall_ticks{60, 48, 38, 30, 24, 18, 13, 9, 6, 3};  // Ticks a layer, at each speed.
    SpeedUp speed_up = SpeedUp::Never;
    std::vector<int> speed_steps;
    std::vector<int> points{100, 300, 500, 800};
    bool kicks = true;
    // Ticks a landed piece may still slide. At zero, tucking under a ledge fails at high speed.
    int lock_delay = 30;
    bool hold = true;
    int preview = 3;
    bool gravity = true;   // Without it a piece neither falls nor locks by itself.
    int holed_layers = 0;  // On the floor at the start.
    Goal goal;
    // Reaching a limit loses a game that has a goal, and wins one that has none. 0 is no limit.
    int time_limit = 0;   // In seconds.
    int piece_limit = 0;  // The pieces that are dealt.

    // Erasing that many wins, but is no goal: the game is still ranked by its score. Versus takes no notice of it.
    int finish_cubes = 0;
    int freeze_cubes = 0;     // Erasing that many charges a Freeze.
    int freeze_pieces = 12;   // It lasts for that many locks,
    int freeze_seconds = 60;  // or for this long.
    bool half_turns = false;
    int lock_limit = 0;            // Ticks from a piece's first rest to the moment at which it locks, whatever is done.
    int rise_seconds = 0;          // A holed layer is announced this often.
    std::vector<int> fall_layers;  // In each fall, at each speed. The last holds for those after it; with none it is 1.

    Tick last_tick() const { return Tick{time_limit} * ticks_per_second; }
    bool has_freeze() const { return freeze_cubes > 0; }
    int top_speed() const { return static_cast<int>(fall_ticks.size()); }
    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Range {
    int low = 0;
    int high = 0;

    constexpr bool contains(std::int64_t value) const { return value >= low && value <= high; }
};

namespace limits {
inline constexpr Range width{3, 32};
inline constexpr Range depth{3, 32};  // Or exactly 1.
inline constexpr Range height{4, 60};
inline constexpr Range headroom{0, 4};
inline constexpr Range fade_ticks{0, 120};
inline constexpr Range lock_delay{0, 120};
inline constexpr Range preview{0, 5};
inline constexpr Range list_entry{0, 1'000'000'000};  // Of points and speed_steps.
inline constexpr Range fall_ticks{1, 1'000'000'000};
inline constexpr int list_length = 1000;
inline constexpr Range goal_count{1, 1'000'000'000};
inline constexpr Range time_limit{0, 86'400};
inline constexpr Range piece_limit{0, 1'000'000};
inline constexpr Range cubes_erased{0, 1'000'000'000};  // Of finish_cubes and freeze_cubes.
inline constexpr Range freeze_pieces{1, 60};
inline constexpr Range freeze_seconds{1, 600};
inline constexpr Range lock_limit{0, 3600};
inline constexpr Range rise_seconds{0, 3600};
inline constexpr Range fall_layers{1, 64};
// A piece needs some air over them to turn in.
constexpr Range holed_layers(RoomSize size) { return {0, size.height - 4}; }
}  // namespace limits

// Why a set of rules cannot be played.
struct RuleProblem {
    std::string key;  // As in a rules file.
    // A sentence about the key in which each {} stands for the next of `values`, so that it can be translated.
    std::string reason;
    std::vector<int> values;

    // The reason, or a translation of it, with the values filled in.
    std::string text() const { return text(reason); }
    std::string text(std::string pattern) const;
};

// The first problem, if there is one. The pieces themselves must be well formed, as a piece file's are once read.
std::optional<RuleProblem> find_problem(const Rules& rules);
// The same for a change to the live rules of a game under `rules`.
std::optional<RuleProblem> find_problem(const Rules& rules, const LiveRules& live);

// Why a goal, though allowed, is met at once or never from an empty room: a sentence, or nothing if it makes sense.
std::string_view pointless_goal(const Rules& rules);

}  // namespace roomfall
