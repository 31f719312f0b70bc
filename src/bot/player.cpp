#include "bot/player.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

// A soft drop is a held key, not a press for each layer.
constexpr int soft_drop_wait = 2;
// Kicks can lift a piece as fast as it falls, so that a slow player would try for ever.
constexpr int most_detours = 12;

// Ticks until the piece is too near the stack to turn and move freely.
std::int64_t ticks_in_the_air(const Game& game) {
    if (!game.falling()) return std::numeric_limits<std::int64_t>::max();
    constexpr int turning_room = 2;
    const int layers = bounds(game.piece_cells()).low.y - game.grid().top() - turning_room;
    return std::max<std::int64_t>(
        1, std::int64_t{std::max(1, layers / game.fall_layers())} * game.fall_ticks() - game.piece()->fall_wait);
}

bool steers_next(const Commands& route) { return route.front() != Command::Hold && route.front() != Command::Freeze; }

bool lands_on(const Game& game, Pose pose, const Commands& route, const Cells& target) {
    const Shape& shape = game.shape(game.piece()->shape);
    for (const Command command : route) {
        if (command == Command::Drop) break;
        const std::optional<Pose> next = steered(game.grid(), shape, game.rules().kicks, pose, command);
        if (!next) return false;
        pose = *next;
    }
    return sorted(shape.cells(landed(game.grid(), shape, pose))) == target;
}

}  // namespace

Commands Player::commands(const Game& game) {
    if (game.piece() == nullptr) {
        situation_.reset();
        return {};
    }
    notice(game);
    prepare(game);
    wait_ = std::max(0, wait_ - 1);
    return stage_ == Stage::Steering ? steer(game) : Commands{};
}

void Player::notice(const Game& game) {
    Situation now{&game.shape(game.piece()->shape),
                  game.tally().placed,
                  game.can_hold(),
                  game.freeze().on(),
                  game.live().kill,
                  game.grid()};
    if (situation_ == now) return;
    if (!situation_ || situation_->placed != now.placed) {
        wait_ = pace_.first_wait + 1;
        detours_ = 0;
    }
    situation_ = std::move(now);
    think_again(game);
}

void Player::think_again(const Game& game) {
    constexpr std::int64_t longest_thought = 2 * ticks_per_second;
    const std::int64_t ticks = std::min(ticks_in_the_air(game), longest_thought);
    search_.start(game, pace_.slice > unlimited / ticks ? unlimited : pace_.slice * ticks);
    stage_ = Stage::Thinking;
}

// Does one slice of whatever stands between the piece and a route that holds.
void Player::prepare(const Game& game) {
    const bool fresh = stage_ == Stage::Thinking;
    if (stage_ == Stage::Thinking && search_.think(pace_.slice)) {
        target_ = sorted(search_.plan().cells);
        route_ = search_.plan().commands;
        stage_ = Stage::Steering;
    }
    if (stage_ == Stage::Steering && steers_next(route_) && !mend_route(game, game.piece()->pose, route_)) {
        if (++detours_ > most_detours) {
            route_ = {Command::Drop};
            return;
        }
        finder_.start(game, target_);
        stage_ = Stage::Rerouting;
    }
    if (stage_ != Stage::Rerouting || !finder_.think(fresh ? pace_.slice / 4 + 1 : pace_.slice)) return;
    route_ = finder_.route().value_or(Commands{});
    if (!route_.empty() && mend_route(game, game.piece()->pose, route_)) {
        stage_ = Stage::Steering;
    } else {
        think_again(game);
    }
}

// Whether the route leads from `pose` to the target, once it has lost the Downs that gravity has made needless.
bool Player::mend_route(const Game& game, Pose pose, Commands& route) const {
    while (!lands_on(game, pose, route, target_)) {
        const auto down = std::find(route.begin(), route.end(), Command::Down);
        if (down == route.end()) return false;
        route.erase(down);
    }
    return true;
}

// Whether the coming tick would lock the piece, or drop it to where the route no longer works.
bool Player::gravity_spoils_route(const Game& game) const {
    const Piece& piece = *game.piece();
    if (game.about_to_lock()) return true;
    const bool falls = game.falling() && game.allows(Command::Down) && piece.fall_wait + 1 >= game.fall_ticks();
    if (!falls || !steers_next(route_)) return false;
    const int layers = std::min(
        game.fall_layers(), game.grid().drop_distance(game.shape(piece.shape).cubes(piece.pose), piece.pose.origin));
    Commands route = route_;
    return !mend_route(game, {piece.pose.orientation, piece.pose.origin - up * layers}, route);
}

Commands Player::steer(const Game& game) {
    Commands sent;
    Game after = game;
    while (!route_.empty() && (wait_ == 0 || (pace_.hurries && gravity_spoils_route(after)))) {
        const Command command = sent.emplace_back(route_.front());
        route_.erase(route_.begin());
        const bool sinking = command == Command::Down && !route_.empty() && route_.front() == Command::Down;
        wait_ = sinking ? std::min(soft_drop_wait, pace_.command_wait) : pace_.command_wait;
        if (command != Command::Drop) after.apply(command);
        if (after.piece() == nullptr) route_.clear();
    }
    if (route_.empty()) {
        situation_.reset();
    } else if (situation_) {
        situation_->shape = &after.shape(after.piece()->shape);
        situation_->can_hold = after.can_hold();
    }
    return sent;
}

void play_until(Game& game, Player& player, std::int64_t pieces) {
    while (!game.ended() && (game.tally().placed < pieces || game.piece() == nullptr)) {
        const Commands commands = player.commands(game);
        for (const Command command : commands) game.apply(command);
        game.tick();
    }
}

}  // namespace roomfall::bot
