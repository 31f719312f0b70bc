#include "scene/framing.hpp"

#include <algorithm>

namespace roomfall::scene {
namespace {

constexpr int fewest_layers = 8;
constexpr int layers_a_step = 3;
// It opens out as soon as it must, but closes in only once the stack has stayed low for this many pieces.
constexpr int patience = 10;
constexpr float framing_half_life = 0.09F;

// From a piece's pivot to its furthest side, however it is turned.
float reach_of(const Game& game) {
    int longest = 1;
    for (const Shape& shape : game.shapes()) {
        const Cell size = shape.orientations.front().box.size();
        longest = std::max({longest, size.x, size.y, size.z});
    }
    return static_cast<float>(longest + 1) / 2;
}

// Folding away less than a step would not be worth a move of the camera.
int or_whole(int layers, RoomSize size) {
    return size.one_deep() || layers + layers_a_step > size.ceiling() ? size.ceiling() : layers;
}

}  // namespace

int fewest_layers_framed(RoomSize size) { return or_whole(fewest_layers, size); }

int layers_to_frame(const Game& game) {
    const int needed = game.grid().top() + static_cast<int>(2 * reach_of(game)) + 1;
    const int steps = (std::max(0, needed - fewest_layers) + layers_a_step - 1) / layers_a_step;
    return or_whole(fewest_layers + steps * layers_a_step, game.rules().size);
}

Fold::Fold(const Game& game, float layers_framed) {
    const auto ceiling = static_cast<float>(game.rules().size.ceiling());
    const float reach = reach_of(game);
    knee_ = static_cast<float>(game.grid().top()) + reach;
    span_ = std::max(1.F, ceiling - reach - knee_);
    depth_ = std::clamp(ceiling - layers_framed, 0.F, span_ - 1);
}

void Framer::follow(const Game& game, bool whole_room) {
    const Seen seen{game.tally().placed, game.grid().top(), whole_room};
    if (seen_ == seen || (seen_ && game.fade() != nullptr)) return;
    const int wanted = whole_room ? game.rules().size.ceiling() : layers_to_frame(game);
    pieces_too_low_ = wanted < goal_ ? pieces_too_low_ + 1 : 0;
    const bool jumped = !seen_ || seen_->whole_room != whole_room || seen.placed < seen_->placed;
    if (jumped || wanted > goal_ || pieces_too_low_ >= patience) goal_ = wanted;
    if (!seen_) finish_easing();
    seen_ = seen;
    gliding_ = now_ != static_cast<float>(goal_);
}

void Framer::advance(float seconds) {
    if (!gliding_) return;
    const float gap = (now_ - static_cast<float>(goal_)) * decay(seconds, framing_half_life);
    gliding_ = std::abs(gap) > 0.02F;
    now_ = static_cast<float>(goal_) + (gliding_ ? gap : 0);
}

}  // namespace roomfall::scene
