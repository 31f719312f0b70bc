#include "app/room/room_view.hpp"

#include <algorithm>

#include "ui/hud/gauge.hpp"

namespace roomfall::app {

using input::Action;

scene::Viewpoint viewpoint_of(const formats::RulesLook& look, RoomSize size) {
    if (size.one_deep()) return scene::Viewpoint::Flat;
    return look.view == formats::View::Pit ? scene::Viewpoint::Pit : scene::Viewpoint::Orbit;
}

RoomView::RoomView(Presentation& presentation, RoomSize size, formats::RulesLook look)
    : presentation_(presentation), look_(std::move(look)), camera_(size, viewpoint_of(look_, size)) {}

void RoomView::start_over(RoomSize size) {
    camera_ = {size, viewpoint_of(look_, size)};
    framer_ = {};
    scene_ = {};
    layers_shown_ = column_layers;
    follow_camera();
}

void RoomView::notice(const Events& events, const Game& game) {
    if (events.empty()) return;
    if (game.rules().size != camera_.room()) start_over(game.rules().size);
    const scene::Style style = presentation_.style(look_, &game);
    for (const Event& event : events) scene_.notice(event, game, style);
    if (silent_) return;
    presentation_.mixer.notice(events, game);
    if (game.status() != Status::Playing) return;
    const bool near = style.aids.warning && scene::near_the_top(game);
    if (!std::exchange(warned_, near) && near) presentation_.mixer.play({audio::Sound::Warning});
}

void RoomView::celebrate(scene::Colour colour, int rockets, const Game& game) {
    scene_.celebrate(colour, rockets, game.rules().size, presentation_.style(look_, &game));
}

input::Layout RoomView::layout() const {
    return camera_.viewpoint() == scene::Viewpoint::Flat ? input::Layout::Flat : input::Layout::Deep;
}

std::vector<Action> RoomView::keys_for(std::span<const Command> commands) const {
    std::vector<Action> keys;
    for (const Command command : commands) {
        if (const auto action = facing_.action_for(command, layout())) keys.push_back(*action);
    }
    return keys;
}

void RoomView::cut(int by, const Game& game) {
    const int top = game.grid().top();
    const int layers = std::max(1, std::min(layers_shown_, top) + by);
    layers_shown_ = layers >= top ? column_layers : layers;
}

bool RoomView::cut_at(scene::vec2 pixel, const Game& game) {
    if (!layout_.gauge.contains(pixel)) return false;
    const int layers = ui::layer_at(presentation_.gui, layout_.gauge, game.rules().size, pixel.y) + 1;
    layers_shown_ = layers >= game.grid().top() || layers == layers_shown_ ? column_layers : layers;
    return true;
}

bool RoomView::press(input::Button button, Action action, const Game& game) {
    const input::Button reset = presentation_.settings.controls.bindings[Action::ViewReset][input::pad_slot];
    if (action == Action::Freeze && button == reset && !game.rules().has_freeze()) action = Action::ViewReset;
    switch (action) {
        case Action::Glass: glass_button_ = button; break;
        case Action::CutLower: cut(-1, game); break;
        case Action::CutHigher: cut(1, game); break;
        case Action::ViewLeft: camera_.turn_quarters(-1); break;
        case Action::ViewRight: camera_.turn_quarters(1); break;
        case Action::ViewTop: camera_.look_from(scene::Side::Top); break;
        case Action::ViewFront: camera_.look_from(scene::Side::Front); break;
        case Action::ViewSide: camera_.look_from(scene::Side::Right); break;
        case Action::WholeRoom: other_framing_ = !other_framing_; break;
        case Action::ZoomIn: camera_.zoom(1); break;
        case Action::ZoomOut: camera_.zoom(-1); break;
        case Action::ViewReset:
            camera_.reset();
            other_framing_ = false;
            layers_shown_ = column_layers;
            break;
        default: return false;
    }
    follow_camera();
    return true;
}

void RoomView::release(input::Button button) {
    if (glass_button_ == button) glass_button_.reset();
}

bool RoomView::gesture(const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::Hover || gesture.kind == Gesture::Kind::Tap) framer_.hold();
    if (gesture.kind == Gesture::Kind::Wheel) camera_.zoom(gesture.by.y);
    if (gesture.kind == Gesture::Kind::Drag) orbit(gesture.by / presentation_.gui.px(1200));
    return gesture.kind == Gesture::Kind::Wheel || gesture.kind == Gesture::Kind::Drag;
}

void RoomView::orbit(scene::vec2 by) {
    if (presentation_.settings.controls.invert_orbit) by = -by;
    framer_.hold();
    camera_.orbit(-360 * by.x, 360 * by.y);
    follow_camera();
}

void RoomView::hold_facing(bool hold) {
    facing_held_ = hold;
    follow_camera();
}

void RoomView::follow_camera() {
    if (!facing_held_) facing_.follow(camera_.yaw());
}

scene::Pick RoomView::pick(scene::vec2 pixel, const Game& game) const {
    if (const auto mapped = hud_.maps().cell_at(pixel))
        return game.grid().full(*mapped) ? scene::Pick{.cube = mapped} : scene::Pick{.empty = mapped};
    Grid shown = game.grid();
    for (Column& column : shown.columns()) column &= layers_below(layers_shown_);
    return scene::pick(view_, pixel, shown);
}

scene::DrawList RoomView::draw(const Game& game, const FrameContext& frame, const RoomViewOptions& options) {
    if (game.rules().size != camera_.room()) start_over(game.rules().size);
    ui::Gui& gui = presentation_.gui;
    scene::Style style = presentation_.style(look_, &game);
    world_ = style.world;
    framer_.follow(game, options.small || style.aids.close_framing == other_framing_);
    framer_.advance(frame.seconds);
    if (framer_.gliding() && (style.comfort.reduced_motion || !options.running)) framer_.finish_easing();
    if (!options.hud) style.aids = scene::scenery_aids;
    if (options.small) style.aids.ghost = style.aids.shadow = style.aids.completions = style.aids.see_through = false;
    // For these goals a gap is covered on purpose.
    const GoalKind goal = game.rules().goal.kind;
    if (goal == GoalKind::Chain || goal == GoalKind::Chains || goal == GoalKind::Tuck) style.aids.new_holes = false;
    camera_.advance(frame.seconds);
    if (style.comfort.reduced_motion) camera_.finish_easing();
    if (options.running) scene_.advance(frame.seconds);
    if (!silent_) presentation_.mixer.set_listener({camera_.yaw(), camera_.pitch(), game.rules().size});
    if (!silent_ || options.sets_music)
        presentation_.mixer.set_music(world_->music, audio::mood_of(game, !game.ended() && scene::near_the_top(game)));

    ui::HudExtras extras = options.extras;
    extras.score_height = ui::score_height(game, options.standing);
    extras.meter = extras.meter || game.rules().rise_seconds > 0;
    layout_ = !options.hud   ? ui::lay_out_bare(gui, options.area)
              : options.bare ? ui::lay_out_meters(gui, options.area, game.rules())
                             : ui::lay_out(gui, options.area, game.rules(), camera_.viewpoint(), extras);
    view_ = camera_.view(gui.window().size(), layout_.room, framer_.layers());
    scene::DrawList list = scene_.compose(game, frame.tick_fraction, view_, style,
                                          {.glass = glass_button_.has_value(),
                                           .layers = layers_shown_,
                                           .suggestion = options.suggestion,
                                           .played = options.played,
                                           .banded_walls = camera_.viewpoint() == scene::Viewpoint::Pit});
    if (options.hud)
        hud_.draw(gui, layout_,
                  {game, scene_, view_, style, facing_, layers_shown_, options.steering, options.caption,
                   options.standing, look_.worlds.size() > 1 ? gui.tr({world_->title}) : ""});
    return list;
}

}  // namespace roomfall::app
