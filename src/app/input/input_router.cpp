#include "app/input/input_router.hpp"

#include "app/services/sharing.hpp"
#include "formats/code.hpp"
#include "formats/limits.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using input::Button;

// In points.
constexpr float click_slack = 6;
constexpr float tap_slack = 32;

}  // namespace

// From the top.
const std::array<InputRouter::Layer, 11> InputRouter::layers{
    &InputRouter::to_new_binding,  // The panel is waiting for a key to bind.
    &InputRouter::to_guard,        // It was meant for the screen before.
    &InputRouter::to_paste,        // A code opens wherever it is pasted.
    &InputRouter::to_text_field,   // What is typed is only text.
    &InputRouter::to_open_list,    // Esc closes that first.
    &InputRouter::to_window_keys,  // Mute, full screen and the screenshot work anywhere.
    &InputRouter::to_dialog,       // It takes all the rest.
    &InputRouter::to_help,        &InputRouter::to_panel,
    &InputRouter::to_menus,  // The arrows, Enter and Space, unless they steer.
    &InputRouter::to_screen,
};

InputRouter::InputRouter(Services& services, const ScreenStack& screens)
    : services_(services), gui_(services.presentation.gui), screens_(screens), touch_(gui_, services.host) {}

bool InputRouter::keys_steer() const { return screen().steering() && screens_.dialog() == nullptr && !gui_.typing(); }

void InputRouter::follow(double now) {
    const Focus focus{screens_.changes(), screen().phase(), services_.panel.open()};
    const bool was_steering = std::exchange(was_steering_, screen().steering());
    if (focus == focus_) return;
    // Opening the panel beside a game must not let go of what a thumb is holding.
    if (focus.stack_changes != focus_.stack_changes || focus.phase != focus_.phase) touch_.release_all(screen());
    focus_ = focus;
    guard_.note_change(now, was_steering && screen().over());
    gui_.input().drop_presses();
    pointer_.release();
}

std::optional<Route> InputRouter::handle(const input::InputEvent& event, double now) {
    now_ = now;
    std::visit(Overloaded{[&](input::ButtonChange change) { handle_button(change, 0); },
                          [&](input::TextTyped) {
                              if (!keys_steer() && !guard_.stops_text(now)) gui_.input().push(event);
                          },
                          [&](const input::TextReplaced& replaced) { touch_.replace_text(replaced.text); },
                          [&](const input::PadChange& pad) { handle_pad(pad); },
                          [&](const input::UnknownPad& pad) { handle_unknown_pad(pad.name); },
                          [&](input::TouchChange touch) { handle_touch(touch, event.time); },
                          [&](const input::FileDropped& file) { route_ = route::OpenFile{file.path}; },
                          [&](const input::Pasted& pasted) { route_ = route::Paste{pasted.text}; },
                          [&](input::FocusChange focus) {
                              if (!focus.gained) lose_focus();
                          },
                          [&](auto /*of_the_pointer*/) { handle_pointer(event); }},
               event.what);
    return std::exchange(route_, std::nullopt);
}

// With one pad between two people, it is the right player's.
int InputRouter::player_of_pad(int pad) const {
    if (screen().sharing() == Sharing::None) return 0;
    return screen().sharing() == Sharing::Pads && !gui_.two_pads() ? 1 : pad;
}

Press InputRouter::meaning_of(Button button, int pad) const {
    const settings::Controls& controls = services_.profile.settings.controls;
    const input::Layout layout = screen().view().layout();
    Press press{button, controls.bindings.action_of(button, layout)};
    if (input::on_pad(button)) {
        press.player = player_of_pad(pad);
    } else if (screen().sharing() == Sharing::Keyboard && press.action < Action::Pause) {
        press.player = controls.halves[0].action_of(button, layout) ? 0 : 1;
        const std::optional<Action> own = controls.halves[press.player].action_of(button, layout);
        if (own || press.action != Action::Retry) press.action = own;
    } else if (!control_keys_.empty() && screen().session() != nullptr && screen().session()->policy().undo) {
        const Button letter = services_.host.as_printed(button);
        if (letter == input::key('Z') || letter == input::key('Y'))
            press.action = letter == input::key('Z') ? Action::Undo : Action::Redo;
    }
    return press;
}

void InputRouter::handle_button(input::ButtonChange change, int pad) {
    const Press press = meaning_of(change.button, pad);
    if (!change.down) {
        control_keys_.erase(change.button);
        gui_.input().push({now_, change});
        return screen().release(press);
    }
    if ((change.button == Button::LeftControl || change.button == Button::RightControl) && !press.action)
        control_keys_.insert(change.button);
    // The second player's pad does not change whose keys the display names.
    if (press.player == 0 || !keys_steer()) gui_.set_using_pad(input::on_pad(change.button));
    gui_.set_using_touch(false);
    for (const Layer layer : layers) {
        if ((this->*layer)(press)) return;
    }
}

bool InputRouter::pass_to_gui(const Press& press) {
    gui_.input().push({now_, input::ButtonChange{press.button, true}});
    return true;
}

bool InputRouter::to_new_binding(const Press& press) {
    ui::ControlsTab& tab = services_.panel.controls();
    if (!tab.listening()) return false;
    tab.handle(press.button, services_.profile.settings.controls);
    return true;
}

bool InputRouter::to_guard(const Press& press) {
    using Role = StrayGuard::Role;
    const bool played = press.action && *press.action < Action::Pause && *press.action != Action::Retry;
    const bool arrow = ui::GuiInput::moves_focus(press.button);
    return guard_.stops_key(press.button, !played ? Role::None : arrow ? Role::Moved : Role::Played, now_);
}

bool InputRouter::to_paste(const Press& press) {
    if (control_keys_.empty() || services_.host.as_printed(press.button) != input::key('V')) return false;
    std::string text = services_.host.clipboard();
    if (gui_.typing() && !formats::holds_code(text)) return false;
    route_ = route::Paste{std::move(text)};
    return true;
}

// At a screen's own prompt, Esc is the screen's too.
bool InputRouter::to_text_field(const Press& press) {
    if (!gui_.typing()) return false;
    pass_to_gui(press);
    return !press.goes_back() || services_.panel.open() || screens_.dialog() != nullptr;
}

bool InputRouter::to_open_list(const Press& press) {
    return press.goes_back() && gui_.has_escape() && !gui_.typing() && pass_to_gui(press);
}

bool InputRouter::to_window_keys(const Press& press) {
    if (press.action == Action::Screenshot) {
        save_screenshot(services_);
        return true;
    }
    settings::Settings& settings = services_.profile.settings;
    bool* const flag = press.action == Action::FullScreen ? &settings.display.full_screen
                       : press.action == Action::Mute     ? &settings.volumes.muted
                                                          : nullptr;
    if (flag != nullptr) *flag = !*flag;
    return flag != nullptr;
}

bool InputRouter::to_dialog(const Press& press) {
    Dialog* const dialog = screens_.dialog();
    if (dialog == nullptr) return false;
    if (!dialog->cancel(press)) return pass_to_gui(press);
    route_ = route::Stay{};
    return true;
}

bool InputRouter::to_help(const Press& press) {
    if (press.action == Action::Help) route_ = route::ShowKeys{};
    return press.action == Action::Help;
}

bool InputRouter::to_panel(const Press& press) {
    ui::Panel& panel = services_.panel;
    if (press.action != Action::Panel && !(panel.open() && !screen().steering() && press.goes_back())) return false;
    // A pad has no pointer, so its buttons cannot serve the game and the panel at once.
    if (input::on_pad(press.button) && !panel.open()) screen().interrupt();
    panel.set_open(!panel.open());
    return true;
}

bool InputRouter::to_menus(const Press& press) {
    return !keys_steer() && ui::GuiInput::takes(press.button) && pass_to_gui(press);
}

bool InputRouter::to_screen(const Press& press) {
    screen().press(press);
    return true;
}

void InputRouter::handle_pad(const input::PadChange& pad) {
    input::PadReader& reader = pads_[pad.number];
    const bool pulled_out = reader.connected() && !pad.state;
    for (const input::ButtonChange change : reader.read(pad.state)) handle_button(change, pad.number);
    gui_.set_two_pads(pads_.back().connected());
    if (!pulled_out) return;
    screen().interrupt();
    gui_.set_using_pad(false);
}

bool InputRouter::orbit(float seconds) {
    constexpr float turns_a_second = 0.45F;
    bool tilted = false;
    for (int pad = 0; pad < input::pad_count; ++pad) {
        const input::Stick stick = pads_[pad].orbit();
        if (stick == input::Stick{}) continue;
        screen().view_of(player_of_pad(pad)).orbit(-scene::vec2(stick.x, stick.y) * turns_a_second * seconds);
        tilted = true;
    }
    return tilted;
}

void InputRouter::handle_unknown_pad(const std::string& name) {
    if (!unknown_pads_.insert(name).second) return;
    const ui::Phrase advice =
        services_.host.in_browser()
            ? "This browser does not know the buttons of \"{}\". Try another mode of the pad, or another browser."_t
            : "The buttons of \"{}\" are not known. Put a gamecontrollerdb.txt that has them beside the settings."_t;
    services_.notifier.report_error(gui_.tr(advice, {formats::tidy_line(name, formats::max_title)}));
}

void InputRouter::handle_pointer(const input::InputEvent& event) {
    std::optional<Gesture> gesture;
    if (const auto* moved = std::get_if<input::PointerMoved>(&event.what)) {
        const scene::vec2 to(moved->x, moved->y);
        gesture = pointer_.move(to, gui_.has_pointer(to), gui_.px(click_slack));
    } else if (const auto* button = std::get_if<input::PointerButton>(&event.what)) {
        if (button->down && guard_.stops_point(pointer_.position(), gui_.px(click_slack), now_)) return;
        if (button->down) gui_.set_using_touch(false);
        gesture = pointer_.button(*button, gui_.has_pointer(pointer_.position()) || gui_.typing());
    } else if (!gui_.has_pointer(pointer_.position())) {
        gesture =
            Gesture{Gesture::Kind::Wheel, pointer_.position(), {0, std::get<input::WheelTurned>(event.what).notches}};
    }
    gui_.input().push(event);
    if (gesture) screen().gesture(*gesture);
}

void InputRouter::handle_touch(const input::TouchChange& touch, double time) {
    const bool down = touch.phase == input::TouchChange::Phase::Down;
    if (down && guard_.stops_point({touch.x, touch.y}, tap_slack * services_.host.pixels_a_point(), now_)) return;
    touch_.handle(screen(), touch, time);
}

void InputRouter::lose_focus() {
    screen().interrupt();
    screen().view().release_all();
    gui_.input().release_keys();
    control_keys_.clear();
    pointer_.release();
    touch_.release_all(screen());
}

}  // namespace roomfall::app
