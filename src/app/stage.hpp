#pragma once

#include "app/screen.hpp"
#include "scene/camera.hpp"
#include "ui/hud.hpp"

namespace roomfall::app {

struct Showing {
    scene::Rect area;
    bool running = true;    // Easings and effects move on.
    bool hud = true;        // Otherwise the room is only scenery.
    bool steering = false;  // With the aids for the keys.
    bool bare = false;      // The room and those aids, with no score, gauge or maps.
    std::string caption;
    Cells suggestion;
    Cells played;
    ui::HudExtras extras;
};

// One room on the screen: its camera, its picture, its display and its sounds.
class Stage {
public:
    Stage(Shell& shell, RoomSize size, formats::RulesLook look);

    void notice(const Events& events, const Game& game);
    void set_silent(bool silent) { silent_ = silent; }
    // The game has jumped.
    void forget_motion() { scene_.forget_motion(); }

    // These take what moves the camera or looks into the room, and say whether they did.
    bool press(input::Button button, input::Action action, const Game& game);
    bool gesture(const Gesture& gesture);
    void release(input::Button button);
    void release_all() { glass_button_.reset(); }
    // In shares of a full turn, as a drag across the window's height makes.
    void orbit(scene::vec2 by);

    input::Layout layout() const;
    const scene::Camera& camera() const { return camera_; }
    const scene::View& view() const { return view_; }
    const ui::HudLayout& hud_layout() const { return layout_; }
    input::Facing facing() const { return facing_; }
    // The keys keep their meaning while one is held.
    void hold_facing(bool hold);
    // Under a pixel of the room or of a layer's map.
    scene::Pick pick(scene::vec2 pixel, const Game& game) const;
    std::optional<Cell> cell_at(scene::vec2 pixel, const Game& game) const { return pick(pixel, game).cell(); }
    const formats::RulesLook& look() const { return look_; }

    scene::DrawList show(const Game& game, const Moment& moment, const Showing& showing);

private:
    void cut(int by, const Game& game);
    void follow_camera();

    Shell& shell_;
    formats::RulesLook look_;
    scene::Camera camera_;
    scene::Scene scene_;
    ui::Hud hud_;
    ui::HudLayout layout_;
    scene::View view_;
    input::Facing facing_;
    bool facing_held_ = false;
    std::optional<input::Button> glass_button_;
    int layers_shown_ = column_layers;
    bool silent_ = false;
    bool warned_ = false;
};

scene::Viewpoint viewpoint_of(const formats::RulesLook& look, RoomSize size);

}  // namespace roomfall::app
