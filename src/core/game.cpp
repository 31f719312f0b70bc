#include "core/game.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "core/wave.hpp"

namespace roomfall {
namespace {

std::uint8_t random_paint(Rng& rng) { return static_cast<std::uint8_t>(rng.below(256)); }

int bottom_layer(const Shape& shape, Pose pose) {
    return pose.origin.y + shape.orientations[pose.orientation].box.low.y;
}

Cells not_empty_in(const Grid& grid, Cells cells) {
    std::erase_if(cells, [&](Cell cell) { return grid.node(cell) == Node::Empty; });
    return cells;
}

KillModes on_in_both(KillModes a, KillModes b) { return {a.x && b.x, a.z && b.z, a.plane && b.plane}; }

}  // namespace

Paint Piece::paint(int index) const {
    Rng rng(paint_seed + static_cast<std::uint64_t>(index), Stream::Paint);
    return {static_cast<std::uint8_t>(shape % Paint::rubble), random_paint(rng)};
}

std::shared_ptr<const Game::Fixed> Game::prepare(Setup setup) {
    assert(!find_problem(setup.rules));
    Fixed fixed{.setup = std::move(setup)};
    const Rules& rules = fixed.setup.rules;
    std::vector<PieceDefinition>& known = fixed.definitions;
    for (const PieceDefinition& piece : rules.pieces.pieces) {
        if (dealt_in_room(piece, rules.size)) known.push_back(piece);
    }
    fixed.dealt_shapes = static_cast<int>(known.size());
    for (const PieceDefinition& piece : fixed.setup.queue) {
        const auto same = std::find(known.begin(), known.end(), piece);
        fixed.queue.push_back(static_cast<ShapeId>(same - known.begin()));
        if (same == known.end()) known.push_back(piece);
    }
    for (const PieceDefinition& piece : known) {
        Shape& shape = fixed.shapes.emplace_back(make_shape(piece, rules.size, rules.pieces.spawn));
        if (rules.half_turns) allow_half_turns(shape, piece);
    }
    return std::make_shared<const Fixed>(std::move(fixed));
}

Game::Game(Setup setup)
    : fixed_(prepare(std::move(setup))),
      live_(rules().live),
      ranked_rules_(live_),
      room_(rules().size),
      dealer_(rules(), fixed_->dealt_shapes, fixed_->setup.seed, fixed_->queue),
      paint_rng_(fixed_->setup.seed, Stream::Paint),
      holes_rng_(fixed_->setup.seed, Stream::Garbage),
      gravity_(rules().gravity) {
    lay_the_floor();
    const std::uint8_t kind = rules().goal.kind == GoalKind::Dig ? Paint::rubble : Paint::no_piece;
    for (const Cell cell : fixed_->setup.cubes) add_cube(cell, kind);
    Events unheard;
    spawn(dealer_.deal(), unheard);
}

Events Game::apply(Command command) {
    Events events;
    auto* const piece = std::get_if<Piece>(&phase_);
    if (piece == nullptr) return events;
    if (command == Command::Drop) {
        lock(*piece, true, events);
    } else if (command == Command::Hold) {
        swap_held(*piece, events);
    } else if (command == Command::Freeze) {
        toggle_freeze(*piece, events);
    } else {
        steer(*piece, command, events);
    }
    return events;
}

void Game::change_rules(const LiveRules& live) {
    assert(!find_problem(rules(), live));
    if (ended()) return;
    LiveRules only_faster = live_;
    only_faster.speed = std::max(live_.speed, live.speed);
    // Holed layers were made to suit the first kill modes.
    if (tally_.placed == 0 && rules().holed_layers == 0) {
        ranked_rules_ = live;
    } else if (live != only_faster) {
        ranked_rules_.reset();
    }
    live_ = live;
}

Events Game::tick() {
    Events events;
    if (ended()) return events;
    ++ticks_;
    raise_floor(events);
    if (auto* const piece = std::get_if<Piece>(&phase_)) {
        if (freeze_.on()) {
            if (--freeze_.ticks_left == 0 || out_of_time()) thaw(piece->shape, events);
        } else if (out_of_time()) {
            run_out(Loss::OutOfTime, events);
        } else if (gravity_) {
            fall(*piece, events);
        }
    } else if (auto& fade = std::get<Fade>(phase_); ++fade.elapsed_ticks >= rules().fade_ticks) {
        const int wave = fade.wave;
        const Cause cause{.kill = on_in_both(fade.kill, live_.kill), .thaw = fade.thaw};
        finish(std::move(fade), events);
        erase_from(wave + 1, cause, events);
    }
    return events;
}

int Game::fall_layers() const {
    const std::vector<int>& layers = rules().fall_layers;
    return layers.empty() ? 1 : layers[std::min<std::size_t>(live_.speed, layers.size()) - 1];
}

bool Game::about_to_lock() const {
    if (piece() == nullptr || !falling()) return false;
    if (resting(*piece()) && piece()->lock_wait + 1 >= rules().lock_delay) return true;
    return rules().lock_limit > 0 && piece()->since_rest.value_or(-1) + 1 >= rules().lock_limit;
}

Cells Game::piece_cells() const { return piece() != nullptr ? shape(piece()->shape).cells(piece()->pose) : Cells{}; }

Cells Game::ghost_cells() const {
    if (piece() == nullptr) return {};
    const Shape& in_play = shape(piece()->shape);
    return in_play.cells(landed(grid(), in_play, piece()->pose));
}

bool Game::allows(Command command) const {
    if (piece() == nullptr) return false;
    if (command == Command::Hold) return can_hold();
    if (command == Command::Freeze) return freeze_.on() || freeze_.charged(rules());
    return command == Command::Drop || steered(grid(), shape(piece()->shape), rules().kicks, piece()->pose, command);
}

double Game::fade_alpha(double tick_fraction) const {
    if (fade() == nullptr) return 1;
    return std::max(0.0, 1 - (fade()->elapsed_ticks + tick_fraction) / rules().fade_ticks);
}

bool operator==(const Game& a, const Game& b) {
    const auto state = [](const Game& game) {
        return std::tie(game.ticks_, game.tally_, game.phase_, game.held_, game.hold_used_, game.live_,
                        game.ranked_rules_, game.dealer_, game.paint_rng_, game.holes_rng_, game.gravity_, game.feats_,
                        game.siege_, game.freeze_, game.put_back_, game.floor_wait_, game.room_);
    };
    return state(a) == state(b) && (a.fixed_ == b.fixed_ || a.setup() == b.setup());
}

Cells Game::in_the_way(const Piece& piece, Command command) const {
    const Shape& in_play = shape(piece.shape);
    Pose wanted = piece.pose;
    if (is_turn(command)) {
        const Transition* const transition = in_play.orientations[wanted.orientation].transition(command);
        if (transition == nullptr) return {};
        wanted.orientation = transition->orientation;
    }
    wanted.origin = wanted.origin + step_of(command).value_or(Cell{});
    return not_empty_in(grid(), in_play.cells(wanted));
}

bool Game::resting(const Piece& piece) const {
    return !grid().fits(shape(piece.shape).cubes(piece.pose), piece.pose.origin - up);
}

// Returns whether the pose is on a new lowest layer, which renews the lock delay.
bool Game::place(Piece& piece, Pose pose) const {
    // Kicks could keep a piece in the air for ever, so one that lifts it counts as a rest.
    const bool lifted = pose.origin.y > piece.pose.origin.y;
    piece.pose = pose;
    piece.last_turn.reset();
    if (rules().lock_limit > 0 && !piece.since_rest && (lifted || resting(piece))) piece.since_rest = 0;
    const int bottom = bottom_layer(shape(piece.shape), pose);
    if (bottom >= piece.lowest_layer) return false;
    piece.lowest_layer = bottom;
    piece.lock_wait = 0;
    piece.lock_restarts = 0;
    return true;
}

void Game::steer(Piece& piece, Command command, Events& events) {
    const std::optional<Pose> pose = steered(grid(), shape(piece.shape), rules().kicks, piece.pose, command);
    if (!pose) {
        events.emplace_back(event::Refused{command, in_the_way(piece, command)});
        return;
    }
    const Cell shift = pose->origin - piece.pose.origin;
    // Steering in the air, before any wait has begun, uses up none of the restarts.
    const bool waiting = piece.lock_wait > 0 || resting(piece);
    const bool lower = place(piece, *pose);
    if (!lower && waiting && piece.lock_restarts < max_lock_restarts) {
        piece.lock_wait = 0;
        ++piece.lock_restarts;
    }
    if (command == Command::Down) {
        piece.fall_wait = 0;
        tally_.score += drop_points(Descent::Soft, lower ? 1 : 0, live_.scoring);
    }
    if (!is_turn(command)) {
        events.emplace_back(event::Moved{shift});
        return;
    }
    const std::optional<Axis> half = half_turn_of(command);
    const Turn turn = turn_of(command).value_or(Turn{half.value_or(Axis::Z), Sense::Clockwise});
    piece.last_turn = {turn.axis, !half && std::abs(shift.y) == 2 && std::abs(shift.x) + std::abs(shift.z) == 1};
    events.emplace_back(event::Turned{turn, shift, half.has_value()});
}

void Game::swap_held(const Piece& piece, Events& events) {
    if (!can_hold()) {
        events.emplace_back(event::Refused{Command::Hold, {}});
        return;
    }
    const ShapeId incoming = held_ ? *held_ : dealer_.deal();
    held_ = piece.shape;
    hold_used_ = true;
    events.emplace_back(event::Held{});
    if (freeze_.on() && !can_appear(incoming)) return thaw(incoming, events);
    spawn(incoming, events);
}

void Game::fall(Piece& piece, Events& events) {
    if (about_to_lock()) return lock(piece, false, events);
    const bool due = ++piece.fall_wait >= fall_ticks();
    if (due) piece.fall_wait = 0;
    const bool rests = resting(piece);
    if (rules().lock_limit > 0 && (rests || piece.since_rest)) piece.since_rest = piece.since_rest.value_or(0) + 1;
    if (rests) ++piece.lock_wait;
    for (int layers = due ? fall_layers() : 0; layers > 0 && !resting(piece); --layers) {
        place(piece, {piece.pose.orientation, piece.pose.origin - up});
        events.emplace_back(event::Fell{});
    }
}

void Game::lock(const Piece& piece, bool dropped, Events& events) {
    const Shape& in_play = shape(piece.shape);
    const Pose rest = landed(grid(), in_play, piece.pose);
    const Cells cells = in_play.cells(rest);
    const int bottom = bottom_layer(in_play, rest);
    const Spin spin = piece.last_turn && rest == piece.pose ? spin_of(grid(), cells, *piece.last_turn) : Spin::None;
    if (is_tuck(grid(), cells)) ++feats_.tucks;
    for (std::size_t i = 0; i < cells.size(); ++i) room_.fill(cells[i], piece.paint(static_cast<int>(i)));
    ++tally_.placed;
    tally_.cubes_placed += static_cast<int>(cells.size());
    if (dropped) tally_.score += drop_points(Descent::Hard, std::max(0, piece.lowest_layer - bottom), live_.scoring);
    hold_used_ = false;
    events.emplace_back(event::Locked{cells, dropped, piece.pose.origin.y - rest.origin.y});

    const bool erases = find_erasure(grid(), live_.kill, live_.erase_order).has_value();
    const bool above = rules().top_out == TopOut::Blocked && bottom >= rules().size.height;
    if (above && !erases) return lose(Loss::LockedAbove, cells, events);
    if (freeze_.on()) return above ? thaw(std::nullopt, events) : go_on_frozen(events);
    if (!erases) {
        const Score points = count_miss(spin, live_, tally_, feats_);
        if (spin != Spin::None) events.emplace_back(event::Spun{spin, cells, points});
    }
    erase_from(1, {live_.kill, spin}, events);
}

// Runs waves until one has to fade or none is left.
void Game::erase_from(int wave, Cause cause, Events& events) {
    for (; auto erasure = find_erasure(grid(), cause.kill, live_.erase_order); ++wave) {
        events.emplace_back(event::Completed{*erasure, wave});
        Fade fade{.erasure = std::move(*erasure),
                  .wave = wave,
                  .speed = live_.speed,
                  .kill = cause.kill,
                  .spin = std::exchange(cause.spin, Spin::None),
                  .thaw = cause.thaw};
        if (rules().fade_ticks > 0) {
            phase_ = std::move(fade);
            return;
        }
        finish(std::move(fade), events);
    }
    if (wave == 1) rise(events);
    if (!ended()) next_piece(events);
}

void Game::finish(Fade fade, Events& events) {
    const Erasure& erasure = fade.erasure;
    int rubble = 0;
    if (feats_.rubble_left > 0)
        erasure.cubes.for_each([&](Cell cell) { rubble += room_.paint(cell).piece == Paint::rubble ? 1 : 0; });
    room_.erase(erasure.cubes);
    const std::int64_t erased_before = tally_.cubes_erased;
    const Award award = count_wave({erasure, fade.wave, fade.speed, rubble, fade.spin, grid().top() == 0}, rules(),
                                   live_, tally_, feats_);
    if (setup().versus) events.emplace_back(siege_.answer(award.attack));
    events.emplace_back(event::Erased{std::move(fade.erasure), fade.wave, award.points, award.flair});
    if (!fade.thaw) charge(static_cast<int>(tally_.cubes_erased - erased_before), events);
    speed_up(events);
}

void Game::speed_up(Events& events) {
    const int speed = speed_earned(rules(), tally_);
    if (speed <= live_.speed) return;
    live_.speed = speed;
    events.emplace_back(event::SpedUp{speed});
}

void Game::next_piece(Events& events) {
    if (progress().met()) {
        win(Win::Goal, events);
    } else if (finish_cubes() > 0 && tally_.cubes_erased >= finish_cubes()) {
        win(Win::Finished, events);
    } else if (topped_out()) {
        lose(Loss::TopLayer, grid().cells(rules().size.height - 1), events);
    } else if (out_of_time()) {
        run_out(Loss::OutOfTime, events);
    } else if (const std::optional<ShapeId> next = take_next()) {
        spawn(*next, events);
    } else {
        run_out(Loss::OutOfPieces, events);
    }
}

bool Game::topped_out() const { return rules().top_out == TopOut::Layer && grid().top() >= rules().size.height; }

bool Game::can_appear(ShapeId id) const {
    return grid().fits(shape(id).cubes(shape(id).spawn), shape(id).spawn.origin);
}

// Under a piece limit, the held piece comes last.
std::optional<ShapeId> Game::take_next() {
    if (put_back_) return std::exchange(put_back_, std::nullopt);
    return dealer_.empty() ? std::exchange(held_, std::nullopt) : dealer_.deal();
}

void Game::spawn(ShapeId id, Events& events) {
    const Shape& incoming = shape(id);
    if (!can_appear(id)) {
        lose(Loss::NoRoom, not_empty_in(grid(), incoming.cells(incoming.spawn)), events);
        return;
    }
    phase_ = Piece{.shape = id,
                   .pose = incoming.spawn,
                   .paint_seed = paint_rng_.next(),
                   .lowest_layer = bottom_layer(incoming, incoming.spawn)};
    events.emplace_back(event::Appeared{});
}

void Game::run_out(Loss cause, Events& events) {
    if (rules().goal.set()) return lose(cause, {}, events);
    win(Win::Lasted, events);
}

void Game::win(Win cause, Events& events) {
    freeze_ = {freeze_.charge};
    phase_ = event::Won{cause};
    events.emplace_back(*win());
}

void Game::add_cube(Cell cell, std::uint8_t kind) {
    const Paint paint{kind, random_paint(paint_rng_)};
    if (grid().full(cell)) return;
    room_.fill(cell, paint);
    if (kind == Paint::rubble) ++feats_.rubble_left;
}

void Game::lose(Loss cause, Cells cells, Events& events) {
    freeze_ = {freeze_.charge};
    phase_ = event::Lost{cause, std::move(cells)};
    events.emplace_back(*loss());
}

}  // namespace roomfall
