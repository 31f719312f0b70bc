// Where each signal goes: to the interface, to the screen, or to the app itself.
#include "app/app.hpp"
#include "app/stage.hpp"
#include "formats/limits.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using input::Button;

// A drop that is pressed just as the game ends must not press a button of the results.
constexpr double stray_seconds = 0.6;
constexpr float click_slack = 6;

}  // namespace

bool App::just_ended() const {
    return now_ - steered_at_ < stray_seconds && screen_->match() != nullptr && screen_->match()->ended();
}

bool App::stray(Button button) const { return (button == Button::Space || button == Button::PadA) && just_ended(); }

void App::hear(const input::Signal& signal) {
    const auto& what = signal.what;
    if (const auto* change = std::get_if<input::ButtonChange>(&what)) {
        hear(*change);
    } else if (const auto* text = std::get_if<input::signal::Text>(&what)) {
        const bool stray_space = text->character == U' ' && stray(Button::Space);
        if (!keys_steer() && !stray_space) shell_.gui.input().push(signal);
    } else if (const auto* pad = std::get_if<input::signal::Pad>(&what)) {
        hear_pad(*pad);
    } else if (const auto* unknown = std::get_if<input::signal::UnknownPad>(&what)) {
        hear_unknown_pad(unknown->name);
    } else if (const auto* touch = std::get_if<input::signal::Touch>(&what)) {
        if (touch->phase != input::signal::Touch::Phase::Down || !just_ended())
            fingers_.hear(*screen_, *touch, signal.time);
    } else if (const auto* replaced = std::get_if<input::signal::TextReplaced>(&what)) {
        fingers_.replace_text(replaced->text);
    } else if (const auto* dropped = std::get_if<input::signal::FileDropped>(&what)) {
        open_file(shell_, *screen_, dropped->path);
    } else if (const auto* focus = std::get_if<input::signal::Focus>(&what)) {
        if (focus->gained) return;
        screen_->interrupt();
        screen_->stage().release_all();
        shell_.gui.input().release_keys();
        pointer_.release();
        fingers_.release_all(*screen_);
    } else {
        hear_pointer(signal);
    }
}

void App::hear_pad(const input::signal::Pad& pad) {
    input::PadReader& reader = pads_[pad.number];
    const bool pulled_out = reader.connected() && !pad.state;
    for (const input::ButtonChange change : reader.read(pad.state)) {
        if (pad.number == 0 || shell_.dialog || !screen_->take_second_pad(change)) hear(change);
    }
    shell_.two_pads = pads_.back().connected();
    if (!pulled_out) return;
    screen_->interrupt();
    shell_.gui.set_using_pad(false);
}

void App::hear_unknown_pad(const std::string& name) {
    if (!unknown_pads_.insert(name).second) return;
    const ui::Phrase advice =
        shell_.host.in_browser()
            ? "This browser does not know the buttons of \"{}\". Try another mode of the pad, or another browser."_t
            : "The buttons of \"{}\" are not known. Put a gamecontrollerdb.txt that has them beside the settings."_t;
    shell_.notices.add(shell_.gui.say(advice, {formats::tidy_line(name, formats::max_title)}), ui::Tone::Trouble);
}

void App::hear_pointer(const input::Signal& signal) {
    ui::Gui& gui = shell_.gui;
    gui.input().push(signal);
    std::optional<Gesture> gesture;
    if (const auto* moved = std::get_if<input::signal::PointerMoved>(&signal.what)) {
        const scene::vec2 to(moved->x, moved->y);
        gesture = pointer_.move(to, gui.has_pointer(to), gui.px(click_slack));
    } else if (const auto* button = std::get_if<input::signal::PointerButton>(&signal.what)) {
        if (button->down) gui.set_using_touch(false);
        gesture = pointer_.button(*button, gui.has_pointer(pointer_.position()) || gui.typing());
    } else if (!gui.has_pointer(pointer_.position())) {
        gesture = Gesture{
            Gesture::Kind::Wheel, pointer_.position(), {0, std::get<input::signal::Wheel>(signal.what).notches}};
    }
    if (gesture) screen_->gesture(*gesture);
}

// Returns whether the press was the app's own.
bool App::press_anywhere(Button button, std::optional<Action> action) {
    ui::Panel& panel = shell_.panel;
    if (action == Action::FullScreen) {
        shell_.settings.display.full_screen = !shell_.settings.display.full_screen;
    } else if (action == Action::Mute) {
        shell_.settings.volumes.muted = !shell_.settings.volumes.muted;
    } else if (shell_.dialog) {
        if (goes_back(button)) std::exchange(shell_.dialog, nullptr)->cancel();
    } else if (action == Action::Help || (showing_keys_ && goes_back(button))) {
        showing_keys_ = !showing_keys_;
        if (showing_keys_) screen_->interrupt();
    } else if (showing_keys_) {
        return true;
    } else if (action == Action::Panel) {
        // A pad has no pointer, so its buttons cannot serve the game and the panel at once.
        if (input::on_pad(button) && !panel.open()) screen_->interrupt();
        panel.set_open(!panel.open());
    } else if (panel.open() && !screen_->steering() && goes_back(button)) {
        panel.set_open(false);
    } else {
        return false;
    }
    return true;
}

void App::hear(input::ButtonChange change) {
    ui::Gui& gui = shell_.gui;
    const Button button = change.button;
    if (!change.down) {
        gui.input().push({now_, change});
        screen_->release(button);
        return;
    }
    gui.set_using_pad(input::on_pad(button));
    gui.set_using_touch(false);
    if (ui::ControlsTab& controls = shell_.panel.controls(); controls.listening()) {
        return controls.hear(button, shell_.settings.controls);
    }
    if (stray(button)) return;
    if (!keys_steer()) gui.input().push({now_, change});
    // What is typed is only text. Esc leaves the panel's fields, but at a prompt it is the screen's.
    const bool for_the_prompt = goes_back(button) && !shell_.panel.open() && !shell_.dialog;
    if (gui.typing() && !for_the_prompt) return;
    if (gui.has_escape() && goes_back(button) && !for_the_prompt) return gui.input().push({now_, change});

    const std::optional<Action> action = shell_.settings.controls.bindings.action_of(button, screen_->stage().layout());
    if (!press_anywhere(button, action)) screen_->press(button, action);
}

}  // namespace roomfall::app
