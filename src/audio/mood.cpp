#include "audio/mood.hpp"

#include <algorithm>

namespace roomfall::audio {

bool plays(Layer layer, Mood mood) {
    if (mood.frozen) return layer == Layer::Chords || layer == Layer::Frost;
    switch (layer) {
        case Layer::Beat: return mood.energy >= 0.2F || mood.danger;
        case Layer::Arpeggio: return mood.energy >= 0.45F || mood.combo >= 2;
        case Layer::Drive: return mood.energy >= 0.75F || mood.combo >= 4;
        case Layer::Danger: return mood.danger;
        case Layer::Frost: return false;
        default: return true;
    }
}

Mood mood_of(const Game& game, bool danger) {
    const auto share = [](std::int64_t part, std::int64_t whole) {
        return whole > 0 ? std::min(1.F, static_cast<float>(part) / static_cast<float>(whole)) : 0;
    };
    const Rules& rules = game.rules();
    const float energy =
        std::max({share(game.live().speed - 1, rules.top_speed() - 1),
                  share(game.progress().done, game.progress().wanted), share(game.ticks(), rules.last_tick())});
    return {game.ended() ? 0 : energy, game.ended() ? 0 : game.feats().combo, danger, game.freeze().on()};
}

}  // namespace roomfall::audio
