#include "audio/cue.hpp"

#include <algorithm>

namespace roomfall::audio {
namespace {

using Cues = std::vector<Cue>;

// Layers of a hard drop's fall for each step in its weight.
constexpr int layers_per_drop_step = 4;

std::optional<Place> middle_of(const Cells& cells) {
    if (cells.empty()) return std::nullopt;
    const Box box = bounds(cells);
    const Cell doubled = box.low * 2 + box.size();
    const auto half = [](int value) { return static_cast<float>(value) / 2; };
    return Place{half(doubled.x), half(doubled.y), half(doubled.z)};
}

int move_step(Cell step) { return step.x != 0 ? 2 : step.z != 0 ? 1 : 0; }

void add_wave(const event::Completed& found, Cues& cues) {
    const Erasure& erasure = found.erasure;
    const std::optional<Place> place = middle_of(erasure.cubes.cells());
    UnitCounts units;
    for (const Unit unit : erasure.units) units.add(unit.kind);
    if (units.plane > 0) {
        cues.push_back({Sound::Plane, static_cast<int>(units.plane) - 1, place});
    } else if (erasure.has_cross()) {
        cues.push_back({Sound::Cross, 0, place});
    } else {
        cues.push_back({Sound::Erasure, static_cast<int>(units.total()) - 1, place});
    }
    if (found.wave > 1) cues.push_back({Sound::Chain, found.wave - 2, place});
}

}  // namespace

Cues cues_for(const Events& events, const Game& game) {
    Cues cues;
    const auto at_piece = [&](Sound sound, int step = 0) {
        cues.push_back({sound, step, middle_of(game.piece_cells())});
    };
    const Overloaded add{
        [&](const event::Moved& moved) { at_piece(Sound::Move, move_step(moved.step)); },
        [&](const event::Turned& turned) { at_piece(Sound::Turn, turned.turn.index()); },
        [&](const event::Refused& refused) {
            // A soft drop held to the floor is no mistake.
            if (refused.command != Command::Down) at_piece(Sound::Refusal);
        },
        [&](const event::Held&) { at_piece(Sound::Hold); },
        [&](const event::Locked& locked) {
            const Sound sound = locked.dropped ? Sound::Drop : Sound::Landing;
            cues.push_back({sound, locked.fall / layers_per_drop_step, middle_of(locked.cells)});
        },
        // A wave sounds as it starts to fade, when the player has just earned it.
        [&](const event::Completed& found) { add_wave(found, cues); },
        [&](const event::Erased& erased) {
            if (erased.flair.spin != Spin::None) cues.push_back({Sound::Spin});
            if (erased.flair.emptied) cues.push_back({Sound::Emptied});
            if (erased.flair.combo > 1) cues.push_back({Sound::Combo, erased.flair.combo - 2});
        },
        [&](const event::Spun& spun) {
            cues.push_back({Sound::Spin, 0, middle_of(spun.cells)});
        },
        [&](const event::Charged&) { cues.push_back({Sound::Charged}); },
        [&](const event::Froze&) { cues.push_back({Sound::Freeze}); },
        [&](const event::SpedUp&) { cues.push_back({Sound::SpeedUp}); },
        [&](const event::Threatened&) { cues.push_back({Sound::Warning}); },
        [&](const event::Rose& rose) {
            cues.push_back({Sound::Drop, rose.layers});
        },
        [&](const event::Won&) { cues.push_back({Sound::StepDone}); },
        [&](const event::Lost&) { cues.push_back({Sound::Loss}); },
        [](const auto&) {},
    };
    for (const Event& event : events) std::visit(add, event);
    return cues;
}

}  // namespace roomfall::audio
