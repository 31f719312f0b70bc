#pragma once

#include "app/navigation/route.hpp"
#include "app/room/frame_context.hpp"
#include "app/room/gesture.hpp"
#include "app/room/room_view.hpp"
#include "app/services/services.hpp"

namespace roomfall::app {

// A button, with what it means and whose it is.
struct Press {
    input::Button button = input::Button::None;
    std::optional<input::Action> action;
    int player = 0;

    // Esc, or a pad's B.
    bool goes_back() const { return button == input::Button::Escape || button == input::Button::PadB; }
};

// How the devices are shared out among the players.
enum class Sharing : std::uint8_t { None, Keyboard, Pads };

// A state of the app. Drawing changes nothing: draw() only notes which of its controls were pressed, and update() acts
// on that. Nothing in a screen blocks: whatever takes time advances a little with each work().
class Screen {
public:
    explicit Screen(Services& services) : services_(services) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // Whether time passes, so that ticks and frames must keep coming.
    virtual bool running() const = 0;
    virtual void tick() {}
    // Whether it has work to do in slices, though no time passes.
    virtual bool working() const { return false; }
    // One slice, in each frame.
    virtual void work() {}
    // Whether that work draws, so that the time between frames says nothing of the window's own drawing.
    virtual bool drawing_aside() const { return false; }
    // The seconds until it has something else to show, though nothing happens.
    virtual std::optional<double> changes_in() const { return std::nullopt; }
    // After each press, tick and frame. Returns where to go, if anywhere.
    std::optional<Route> update();
    // Draws its part of the interface, and returns the rooms to draw.
    virtual std::vector<scene::DrawList> draw(const FrameContext& frame) = 0;

    // Whether the keys steer a piece. Otherwise they move through menus.
    virtual bool steering() const { return false; }
    // Whether its game is over, and it shows what follows.
    virtual bool over() const { return false; }
    // A number for the part of it that has the input. When that changes, input that was meant for the last is dropped.
    virtual int phase() const { return 0; }
    // Whether a tap names a cell even in a flat room, where it otherwise turns the piece.
    virtual bool points_at_cells() const { return false; }
    virtual Sharing sharing() const { return Sharing::None; }
    // For every button that no layer above it has taken, whether it is bound or not.
    virtual void press(const Press& press) = 0;
    virtual void release(const Press& press) { view().release(press.button); }
    virtual void gesture(const Gesture& gesture) { view().gesture(gesture); }
    // The player cannot steer any more: the window has lost the focus, or a pad has gone, or something covers the game.
    virtual void interrupt() {}
    // Writes whatever of its own would be lost if the program ended now.
    virtual void persist() {}
    // The panel's "New game with these rules".
    virtual void start(const formats::RulesFile& rules) {
        if (rules.is_stage()) return go(route::Stage{rules});
        services_.profile.choose(rules);
        go(route::Start{play::Plan::game(rules, services_.next_seed())});
    }

    // What the way back to it is called. A game that starts closes every screen that has no such name.
    virtual ui::Phrase name() const { return {}; }
    // The screen over it has closed.
    virtual void resume() {}
    // The room that a player's camera keys move.
    virtual RoomView& view_of(int player) = 0;
    RoomView& view() { return view_of(0); }
    // Null unless it is a game in play.
    virtual const play::Session* session() const { return nullptr; }
    // The game that the first player steers, or would but for a menu. Null if there is none.
    virtual const Game* own_game() const { return session() != nullptr ? &session()->game() : nullptr; }

protected:
    // Acts on what was pressed in the last draw(), and on whatever else has changed.
    virtual void act() {}
    void go(std::optional<Route> route) {
        if (route) route_ = std::move(route);
    }
    ui::Gui& gui() const { return services_.presentation.gui; }

    Services& services_;

private:
    std::optional<Route> route_;
};

// To the saved game of that puzzle, if there is one.
Route route_to_puzzle(const play::SessionManager& sessions, const formats::Script& puzzle);
// To a challenge's card, a puzzle, or a position in Practice.
Route route_to_script(const play::SessionManager& sessions, const formats::Script& script);
// A game, after its challenge if it has one, and before its rules or its puzzle.
route::Share sharing_of(const formats::Record& record);
// The way to a row of a score table. None, with the player told, if it cannot be had.
std::optional<Route> watch_stored(Services& services, const std::string& id);
std::optional<Route> race_stored(Services& services, const std::string& id);

}  // namespace roomfall::app
