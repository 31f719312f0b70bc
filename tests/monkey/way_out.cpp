#include "monkey/way_out.hpp"

#include "formats/text.hpp"
#include "monkey/checks.hpp"

namespace roomfall::test::monkey {
namespace {

bool is_out(const Driver& play) {
    if (play.app->dialog() != nullptr || play.services().panel.open()) return false;
    return play.find("Resume") || play.app->screen().name().english == "Title";
}

// The usual one, unless the player has given it another use and Pause another button.
std::optional<Button> button_that_leads_out(const Driver& play, bool pad) {
    if (!play.app->screen().steering() || play.app->dialog() != nullptr) return pad ? Button::PadB : Button::Escape;
    const input::Bindings& bindings = play.settings().controls.bindings;
    const input::Slots& pause = bindings[input::Action::Pause];
    for (const Button button : {Button::Escape, Button::PadStart, pause[0], pause[1], pause[2]}) {
        const input::Action action =
            bindings.action_of(button, play.room_view().layout()).value_or(input::Action::Pause);
        if (button != Button::None && input::on_pad(button) == pad && action == input::Action::Pause) return button;
    }
    return std::nullopt;
}

// In the order in which a player would try them. With none in sight, a press on the room closes a list or brings up
// the deck. "Back" comes after the pause buttons, since in a game it is only the name of a pad's key.
vec2 place_that_leads_out(const Driver& play) {
    for (const char* name : {"Close", "Cancel", "Stop", "Touch pause", "Pause button", "Back", "Done", "Title", "Modes",
                             "Puzzles", "High scores", "Journey"}) {
        const std::optional<scene::Rect> place = play.find(name);
        if (place && play.gui().window().contains(place->centre())) return place->centre();
    }
    return {2, play.window.y / 2};
}

void press_with_a_pad(Driver& play, Button button) {
    input::PadState state;
    state.buttons.set(static_cast<int>(button) - static_cast<int>(Button::PadA));
    for (const input::PadState& each : {state, input::PadState{}}) play.send(input::PadChange{each});
}

}  // namespace

void check_way_out(Driver& play, Device device, const std::function<void()>& pass_time) {
    constexpr int most_presses = 14;
    for (int presses = 0; presses < most_presses; ++presses) {
        for (int frame = 0; frame < 9; ++frame) pass_time();
        if (is_out(play)) return;
        const vec2 at = place_that_leads_out(play);
        if (device == Device::Mouse) {
            play.point(at);
            for (const bool down : {true, false}) play.mouse(down);
        } else if (device == Device::Touch) {
            for (const auto phase : {input::TouchChange::Phase::Down, input::TouchChange::Phase::Up})
                play.send(input::TouchChange{0, phase, at.x, at.y});
        } else if (const std::optional<Button> button = button_that_leads_out(play, device == Device::Pad); !button) {
            return;
        } else if (device == Device::Pad) {
            press_with_a_pad(play, *button);
        } else {
            play.down(*button);
            play.up(*button);
        }
    }
    std::string seen;
    for (const auto& [name, place] : play.gui().named()) seen += " | " + name;
    constexpr std::array names{"the keys", "the mouse", "a pad", "touch"};
    require(false, std::string("there is no way out by ") + names[static_cast<int>(device)] + ", from" + seen);
}

}  // namespace roomfall::test::monkey
