#include "scene/scene.hpp"

#include <algorithm>

#include "scene/aid_marks.hpp"

namespace roomfall::scene {
namespace {

constexpr float settle_seconds = 0.13F;
constexpr int most_afterimages = 400;
constexpr float glass_alpha = 0.2F;

Grid shown_cubes(const Game& game, int layers) {
    Grid shown = game.grid();
    const std::span<Column> columns = shown.columns();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i] &= layers_below(layers);
        if (game.fade() != nullptr) columns[i] &= ~game.fade()->erasure.cubes.columns()[i];
    }
    return shown;
}

Light light_in(vec3 extent, const View& view, const LightLook& look) {
    const vec3 toward_viewer = glm::cross(view.right, vec3(0, 1, 0));
    const vec3 offset = view.right * look.position.x + vec3(0, look.position.y, 0) + toward_viewer * look.position.z;
    // Never on a corner of a cube, from where the direction to it would be undefined.
    constexpr vec3 off_the_grid{0.013F, 0.017F, 0.019F};
    return {look.on, extent * vec3(0.5F, 0, 0.5F) + off_the_grid + offset * glm::length(extent), look.colour};
}

// How much of what is behind the stack shows through it.
float see_through(const Still& still, const Aids& aids, float as_an_aid) {
    return std::max(aids.see_through ? as_an_aid : 0, 1 - still.stack_alpha);
}

}  // namespace

void Scene::notice(const Event& event, const Game& game, const Style& style) {
    effects_.notice(event, game, style);
    const auto* found = std::get_if<event::Completed>(&event);
    if (found != nullptr && game.rules().fade_ticks == 0) add_afterimage(found->erasure.cubes, style);
    if (style.comfort.reduced_motion) return;
    motion_.notice(event, game);
    if (const auto* erased = std::get_if<event::Erased>(&event)) {
        just_erased_ = erased->erasure.cubes;
        settling_seconds_ = 0;
    } else if (std::holds_alternative<event::Locked>(event) || std::holds_alternative<event::Rose>(event)) {
        just_erased_.reset();
    }
}

// The cubes are gone from the game already, so their colours are those of the last picture.
void Scene::add_afterimage(const Grid& erased, const Style& style) {
    if (!source_ || source_->room.grid().size() != erased.size() || erased.count() > most_afterimages) return;
    const Room& room = source_->room;
    erased.for_each([&](Cell cell) {
        effects_.add_afterimage(
            cell, room.grid().full(cell) ? style.painter().at_rest(room.paint(cell), cell.y) : piece_colour_);
    });
}

void Scene::advance(float seconds) {
    motion_.advance(seconds);
    effects_.advance(seconds);
    atmosphere_.advance(seconds);
    settling_seconds_ += seconds;
    if (settling_seconds_ >= settle_seconds) just_erased_.reset();
}

void Scene::forget_motion() {
    motion_.finish();
    effects_ = {};
    atmosphere_ = {};
    just_erased_.reset();
}

float Scene::unsettled() const {
    const float done = settling_seconds_ / settle_seconds;
    return just_erased_ ? 1 - done * done : 0;
}

void Scene::refresh_stack(const Game& game, const Style& style, const Peek& peek, bool translucent) {
    Grid shown = shown_cubes(game, peek.layers);
    MeshOptions options{style.painter(), style.comfort.patterns, translucent, just_erased_};
    const Colour floor = atmosphere_.room(style.look.room).floor;
    if (source_ && source_->shown == shown && source_->options == options && source_->floor == floor &&
        source_->live == game.live() && source_->frozen == game.freeze().on() && source_->room == game.room() &&
        fading_.empty() == (game.fade() == nullptr)) {
        return;
    }
    Faces faces = exposed_faces(game.room(), shown, options);
    stack_ = std::make_shared<Faces>(translucent ? std::move(faces) : joined_in_rows(std::move(faces)));
    floor_ = std::make_shared<Faces>(floor_faces(shown, floor, translucent || just_erased_));
    fading_ = game.fade() != nullptr ? exposed_faces(game.room(), game.fade()->erasure.cubes, options) : Faces{};
    holes_ = covered_holes(game.grid());
    gaps_ = gaps(game.grid(), game.live().kill);
    const bool frozen = game.freeze().on();
    frozen_ = frozen ? find_erasure(game.grid(), game.live().kill, EraseOrder::Together) : std::nullopt;
    worth_ = frozen ? scene::freeze_worth(game) : Worth{};
    source_ = {game.room(), std::move(shown), std::move(options), floor, game.live(), frozen};
}

void Scene::refresh_walls(const WallOptions& options) {
    if (wall_options_ == options) return;
    wall_options_ = options;
    walls_ = std::make_shared<Faces>(wall_faces(options));
}

Still Scene::still(const Game& game, const View& view, const Style& style, const Peek& peek) {
    const CubeLook& cubes = style.look.cubes;
    const float alpha = std::min(cubes.blending ? cubes.alpha : 1, peek.glass ? glass_alpha : 1);
    const bool clear_tiles = cubes.blending && cubes.textures && style.textures.cube && !style.textures.cube->opaque();
    const bool translucent = alpha < 1 || clear_tiles;
    const RoomSize size = game.rules().size;
    refresh_stack(game, style, peek, translucent);
    const int framed = std::min(size.ceiling(), static_cast<int>(std::lround(view.layers)));
    refresh_walls(
        {size, atmosphere_.room(style.look.room), style.layers(), framed, peek.banded_walls, view.straight_on});
    Light light = light_in(extent_of(size), view, style.look.light);
    light.colour = atmosphere_.light(light.colour);
    std::vector<vec3> piece;
    if (style.lavish && style.aids.shadow && peek.played.empty() && !view.from_above()) {
        for (const Cell cell : game.piece_cells()) piece.push_back(motion_.drawn_at(centre_of(cell), game));
    }
    return {.view = view,
            .extent = extent_of(size),
            .backdrop = atmosphere_.backdrop(),
            .light = light,
            .textures = style.textures,
            .textured = cubes.textures,
            .patterned = style.comfort.patterns,
            .walls = walls_,
            .floor = floor_,
            .stack = stack_,
            .stack_alpha = alpha,
            .translucent = translucent,
            .unsettled = unsettled(),
            .drained = atmosphere_.drained(),
            .gloss = style.world ? static_cast<float>(style.world->gloss) / 100 : Still{}.gloss,
            .lavish = style.lavish,
            .piece = std::move(piece)};
}

void Scene::add_fading(DrawList& list, const Game& game, float tick_fraction, const Style& style) const {
    const auto alpha = static_cast<float>(game.fade_alpha(tick_fraction));
    const float flash = effects_.flashing() ? 0.6F * alpha : 0;
    const bool blending = style.look.cubes.blending;
    const std::vector<std::uint32_t> order = draw_order(fading_, list.still.view, Order::NearestFirst);
    for (auto i = order.rbegin(); i != order.rend(); ++i) {
        Face& face = list.cubes.emplace_back(fading_[*i]);
        const vec3 middle = face.centre() - face.normal() / 2.F;
        for (Vertex& corner : face.corners) {
            const Colour colour = glm::mix(vec3(corner.colour) / 255.F, white, flash);
            corner.colour = rgba(colour, blending ? alpha * list.still.stack_alpha : 1);
            if (!blending) corner.position = glm::mix(middle, corner.position, alpha);
            corner.position.y += static_cast<float>(corner.normal.w) * list.still.unsettled;
            corner.normal.w = 0;
        }
    }
}

void Scene::add_piece(DrawList& list, const Game& game, const Style& style) const {
    const View& view = list.still.view;
    Faces faces = motion_.faces(game, view, style.painter());
    if (!view.from_above()) {
        list.cubes = std::move(faces);
        return;
    }
    // From above, a solid piece would hide where it lands. Its top is an outline; its sides, and the tint of its
    // higher cubes, show its shape.
    Pen pen(list.over, view, style.line_scale);
    const Colour own = Painter{Colouring::Piece, style.comfort.palette}.at_rest(game.piece()->paint(0), 0);
    const Colour colour = glm::mix(own, white, 0.35F);
    const float bottom = motion_.drawn_at(to_vec(bounds(game.piece_cells()).low), game).y;
    std::vector<Quad> lids;
    for (const Face& face : faces) {
        if (!view.sees(face.centre(), face.normal())) continue;
        const auto& [a, b, c, d] = face.corners;
        const Quad corners{a.position, b.position, c.position, d.position};
        if (face.normal().y > 0.7F) {
            lids.push_back(corners);
            const float above_the_lowest = glm::clamp(face.centre().y - bottom - 1, 0.F, 2.F);
            const Rgba tint = rgba(colour, 0.12F + 0.25F * above_the_lowest);
            pen.quad(corners, {tint, tint, 0, list.cubes_hidden});
        } else {
            pen.quad(corners, {rgba(colour * 0.8F, 0.6F), rgba(colour * 0.5F, 0.6F), 1, list.cubes_hidden});
        }
    }
    pen.outline(lids, 3.5F, colour, list.cubes_hidden);
}

// The ghost comes last, so that nothing hides it.
void Scene::add_aids(Pen& pen, const Still& still, const Game& game, const Forecast& ahead, const Style& style,
                     const Peek& peek) const {
    const Aids& aids = style.aids;
    const bool deep = !still.view.straight_on;
    const bool steering = !ahead.ghost.empty();
    const bool looking_inside = peek.glass || peek.layers < column_layers;
    if (deep && !just_erased_ && (steering || looking_inside)) {
        if (aids.holes)
            draw_holes(pen, looking_inside ? holes_ : holes_near(holes_, ahead.ghost), style.layers(), peek.layers,
                       looking_inside);
        if (aids.gaps) draw_gaps(pen, looking_inside ? gaps_ : gaps_near(gaps_, game.grid(), ahead.ghost), peek.layers);
    }
    if (frozen_) draw_frozen(pen, *frozen_, peek.layers);
    draw_played(pen, peek.played);
    effects_.draw(pen);
    if (!steering) return;
    if (aids.guides) draw_guides(pen, game);
    if (aids.completions && ahead.completed) draw_completed(pen, *ahead.completed);
    if (still.view.from_above()) return;
    if (aids.shadow && deep && !still.lavish) draw_shadow(pen, game);

    if (aids.ghost)
        draw_ghost(pen, ahead.ghost, style.painter().in_play(game.piece()->paint(0)), ahead.ghost == game.piece_cells(),
                   see_through(still, aids, 0.72F));
    if (aids.guides && deep)
        draw_plumb_line(pen, game, ahead.ghost, motion_.drawn_at(pivot_of(game), game) - pivot_of(game));
}

DrawList Scene::compose(const Game& game, float tick_fraction, const View& view, const Style& style, const Peek& peek) {
    const Fold fold(game, view.layers);
    motion_.set_fold(fold);
    effects_.set_frame(view.layers, game.piece() != nullptr ? motion_.lowered(game) : 0);
    atmosphere_.follow(game, style);

    DrawList list{.still = still(game, view, style, peek)};
    list.cubes_hidden = see_through(list.still, style.aids, 0.55F);
    Pen under(list.under, view, style.line_scale);
    Pen over(list.over, view, style.line_scale);
    draw_frame(under, game.rules(), atmosphere_.room(style.look.room), style.aids.warning && near_the_top(game));
    if (style.look.room.spawn_marker) draw_spawn_marker(under, game, fold.at(column_layers));
    const Forecast ahead = game.piece() != nullptr && peek.played.empty() ? forecast(game) : Forecast{};
    add_aids(under, list.still, game, ahead, style, peek);
    draw_suggestion(under, peek.suggestion);
    if (game.piece() != nullptr) {
        add_piece(list, game, style);
        piece_colour_ = style.painter().in_play(game.piece()->paint(0));
    }
    if (view.from_above() && style.aids.ghost) draw_footprint(over, ahead.ghost);
    // The piece covers the crosses, unless it has landed or is seen from above.
    const bool on_top = view.from_above() || ahead.ghost == game.piece_cells();
    if (style.aids.new_holes && !view.straight_on) draw_new_holes(on_top ? over : under, ahead.ghost, ahead.new_holes);
    if (game.fade() != nullptr) add_fading(list, game, tick_fraction, style);
    if (game.loss() != nullptr) draw_blame(over, game.loss()->cells);
    return list;
}

}  // namespace roomfall::scene
