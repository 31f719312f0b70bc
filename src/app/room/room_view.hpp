#pragma once

#include "app/room/frame_context.hpp"
#include "app/room/gesture.hpp"
#include "app/services/presentation.hpp"
#include "scene/camera.hpp"
#include "scene/framing.hpp"
#include "ui/hud/hud.hpp"

namespace roomfall::app {

struct RoomViewOptions {
    scene::Rect area;
    bool running = true;    // Easings and effects move on.
    bool hud = true;        // Otherwise the room is only scenery.
    bool steering = false;  // With the aids for the keys.
    bool bare = false;      // The room and those aids, and its meters, with no score, gauge or maps.
    bool small = false;     // The whole room, to show how near the top it is, and no aids, which would hide the stack.
    bool sets_music = false;  // Though it is silent.
    std::string caption;
    Cells suggestion;
    Cells played;
    ui::HudExtras extras;
    ui::Standing standing;
};

// One room on the screen: its camera, its picture, its display and its sounds.
class RoomView {
public:
    RoomView(Presentation& presentation, RoomSize size, formats::RulesLook look);

    void notice(const Events& events, const Game& game);
    void set_silent(bool silent) { silent_ = silent; }
    void celebrate(scene::Colour colour, int rockets, const Game& game);
    // The game has jumped.
    void forget_motion() { scene_.forget_motion(); }
    // For another game, as a new view would show it. A game in a room of another size has this done by itself.
    void start_over(RoomSize size);

    // These take what moves the camera or looks into the room, and say whether they did.
    bool press(input::Button button, input::Action action, const Game& game);
    bool gesture(const Gesture& gesture);
    void release(input::Button button);
    void release_all() { glass_button_.reset(); }
    // In shares of a full turn, as a drag across the window's height makes.
    void orbit(scene::vec2 by);

    // column_layers while the stack is not cut.
    int layers_shown() const { return layers_shown_; }
    void show_layers(int layers) { layers_shown_ = layers; }
    // A click or a tap on the gauge cuts the stack above that layer. Returns whether it was on the gauge.
    bool cut_at(scene::vec2 pixel, const Game& game);

    input::Layout layout() const;
    const scene::Camera& camera() const { return camera_; }
    // One that is made for a room of another size is not taken.
    void set_camera(const scene::Camera& camera) {
        if (camera.room() == camera_.room()) camera_ = camera;
    }
    const scene::Scene& scene() const { return scene_; }
    bool reframing() const { return framer_.gliding(); }
    // As of the last draw(), and null before it.
    const formats::World* world() const { return world_.get(); }
    const scene::View& view() const { return view_; }
    const ui::HudLayout& hud_layout() const { return layout_; }
    input::Facing facing() const { return facing_; }
    // Those that give the commands from this side.
    std::vector<input::Action> keys_for(std::span<const Command> commands) const;
    // The keys keep their meaning while one is held.
    void hold_facing(bool hold);
    // Under a pixel of the room or of a layer's map.
    scene::Pick pick(scene::vec2 pixel, const Game& game) const;
    std::optional<Cell> cell_at(scene::vec2 pixel, const Game& game) const { return pick(pixel, game).cell(); }
    const formats::RulesLook& look() const { return look_; }

    scene::DrawList draw(const Game& game, const FrameContext& frame, const RoomViewOptions& options);

private:
    void cut(int by, const Game& game);
    void follow_camera();

    Presentation& presentation_;
    formats::RulesLook look_;
    scene::Camera camera_;
    scene::Framer framer_;
    bool other_framing_ = false;  // Than the one that the settings ask for.
    WorldPtr world_;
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
