#include "app/room/preview.hpp"

#include <algorithm>

#include "app/room/room_view.hpp"
#include "scene/framing.hpp"

namespace roomfall::app {
namespace {

constexpr int tries_a_piece = 40;
constexpr std::uint64_t preview_seed = 3;

// Lower is better.
int untidiness(const Game& before, const Cells& cells) {
    const RoomSize size = before.rules().size;
    int cost = 0;
    for (const Cell cell : cells) {
        const Cell under = cell - up;
        const bool covers =
            before.grid().node(under) == Node::Empty && std::find(cells.begin(), cells.end(), under) == cells.end();
        const int slope = size.one_deep() ? cell.x : 24 * cell.x / size.width + 36 * cell.z / size.depth;
        cost += 8 * cell.y + slope + (covers ? 200 : 0);
    }
    return cost;
}

bool completes_a_unit(const Game& game, const Cells& cells) {
    Grid after = game.grid();
    for (const Cell cell : cells) after.fill(cell);
    return find_erasure(after, game.live().kill, game.live().erase_order).has_value();
}

std::vector<Command> random_steering(RoomSize size, Rng& rng) {
    std::vector<Command> commands;
    for (int turns = rng.below(4); turns > 0; --turns) {
        commands.push_back(size.one_deep() ? Command::TurnZMinus : command_for(all_turns[rng.below(all_turns.size())]));
    }
    const int across = rng.below(size.width + 2) - size.width / 2 - 1;
    const int along = size.one_deep() ? 0 : rng.below(size.depth + 2) - size.depth / 2 - 1;
    commands.insert(commands.end(), std::abs(across), across < 0 ? Command::XMinus : Command::XPlus);
    commands.insert(commands.end(), std::abs(along), along < 0 ? Command::ZMinus : Command::ZPlus);
    return commands;
}

// The best of a few random tries, steered but not dropped. None if each would erase something.
std::optional<Game> best_try(const Game& game, Rng& rng) {
    std::optional<Game> best;
    int least = 0;
    Game tried = game;
    for (int i = 0; i < tries_a_piece; ++i) {
        tried = game;
        for (const Command command : random_steering(game.rules().size, rng)) tried.apply(command);
        const Cells cells = tried.ghost_cells();
        const int cost = untidiness(game, cells);
        if ((best && cost >= least) || completes_a_unit(game, cells)) continue;
        best = tried;
        least = cost;
    }
    return best;
}

}  // namespace

Game preview_game(const Rules& rules, int most_pieces) {
    Game game(Setup{rules, preview_seed});
    Rng rng(preview_seed, Stream::Effects);
    const RoomSize size = rules.size;
    for (int placed = 0;
         placed < most_pieces && game.grid().count() * 10 < size.columns() * size.height * (size.one_deep() ? 3 : 2);
         ++placed) {
        std::optional<Game> next = best_try(game, rng);
        if (!next) break;
        next->apply(Command::Drop);
        if (next->piece() == nullptr || next->grid().top() > size.height * 2 / 3) break;
        game = std::move(*next);
    }
    game = best_try(game, rng).value_or(game);
    for (int layer = 0; layer < size.height / 6; ++layer) game.apply(Command::Down);
    return game;
}

scene::ImagePtr picture_of(Presentation& presentation, const Game& game, const formats::RulesLook& look,
                           scene::ivec2 size) {
    if (presentation.renderer == nullptr) return nullptr;
    scene::Style style =
        presentation.pictures.style({.comfort = presentation.settings.comfort}, look, presentation.worlds.of("", look));
    style.aids = scene::scenery_aids;
    const scene::Viewpoint viewpoint = viewpoint_of(look, game.rules().size);
    const scene::Rect whole{{0, 0}, size * 2};
    const scene::View view = scene::Camera(game.rules().size, viewpoint)
                                 .view(size * 2, whole.grown(-8), static_cast<float>(scene::layers_to_frame(game)));
    const scene::DrawList room =
        scene::Scene().compose(game, 0, view, style, {.banded_walls = viewpoint == scene::Viewpoint::Pit});
    return std::make_shared<scene::Image>(presentation.renderer->thumbnail(room));
}

}  // namespace roomfall::app
