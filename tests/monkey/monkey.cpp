#include "monkey/monkey.hpp"

#include <cxxabi.h>

#include "monkey/checks.hpp"
#include "monkey/way_out.hpp"
#include "support/mutated.hpp"
#include "support/plain_player.hpp"

namespace roomfall::test::monkey {
namespace {

namespace fs = std::filesystem;
using scene::ivec2;

std::string name_of_screen(const app::Screen& screen) {
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(typeid(screen).name(), nullptr, nullptr, nullptr), std::free);
    const std::string_view whole = name.get();
    return std::string(whole.substr(whole.rfind(':') + 1));
}

std::string without_numbers(std::string_view name) {
    std::string general;
    for (const char c : name.substr(0, name.find(".json") != std::string_view::npos ? name.find('_') : name.size())) {
        const bool digit = c >= '0' && c <= '9';
        if (!digit || !general.ends_with('#')) general += digit ? '#' : c;
    }
    return general;
}

}  // namespace

Monkey::Monkey(std::uint64_t seed, render::Renderer* renderer) : rng_(seed, Stream::Bot), play_({}, renderer) {
    fs::current_path(folder_.path());
    for (const char* folder : {"tests/samples", "tests/samples/records", "tests/samples/codes", "data/presets",
                               "data/puzzles", "bench/rules"}) {
        std::vector<fs::path>& files = samples_.emplace_back();
        for (const auto& entry : fs::directory_iterator(fs::path(ROOMFALL_SOURCE_DIR) / folder)) {
            if (entry.is_regular_file()) files.push_back(entry);
        }
        std::sort(files.begin(), files.end());
    }
    fs::copy(ROOMFALL_SOURCE_DIR "/tests/samples/pieces.toml", folder_.path());  // The sample rules name it.
    play_.host.folders = {folder_.path()};
    play_.window = usual_window();
}

void Monkey::act() {
    struct Habit {
        int weight;
        void (Monkey::*act)();
    };
    constexpr std::array<Habit, 14> habits{{{8, &Monkey::find_the_way_out},
                                            {330, &Monkey::press_keys},
                                            {80, &Monkey::place_piece_well},
                                            {290, &Monkey::click_control},
                                            {150, &Monkey::use_pointer},
                                            {70, &Monkey::use_pad},
                                            {25, &Monkey::use_fingers},
                                            {40, &Monkey::type},
                                            {14, &Monkey::resize},
                                            {14, &Monkey::change_focus},
                                            {5, &Monkey::drop_file},
                                            {12, &Monkey::rummage_in_panel},
                                            {5, &Monkey::seek_a_mode},
                                            {2, &Monkey::restart}}};
    int total = 0;
    for (const Habit& habit : habits) total += habit.weight;
    const Habit* habit = habits.data();
    for (int draw = rng_.below(total); draw >= habit->weight; ++habit) draw -= habit->weight;
    (this->*habit->act)();
    let_time_pass();
    if (play_.app->quitting()) restart();
    if (one_in(60)) check_recording(play_);
}

void Monkey::frame(double seconds) {
    check_frame(play_, play_.frame(seconds));
    // What lies outside its own folder would differ from run to run.
    if (fs::path& folder = play_.services().last_folder; !folder.empty() && folder != folder_.path()) {
        play_.app->go(app::route::Stay{});
        folder.clear();
    }
    watch_.see(play_);
    ++frames_[name_of_screen(play_.app->screen())];
}

void Monkey::let_time_pass() {
    constexpr std::array gaps{0.0, 0.001, 1.0 / 60, 1.0 / 60, 1.0 / 60, 0.1, 0.2, 0.2};
    frame(one_in(300) ? 30 : any_of(gaps));
    for (int more = one_in(40) ? 12 : 0; more > 0; --more) frame(0.2);
    // The interface takes one press a frame.
    const bool visible = play_.window.x > 0 && play_.window.y > 0;
    for (int more = 30; more > 0 && visible && play_.gui().busy(); --more) frame();
}

Button Monkey::any_button() {
    constexpr std::array in_menus{Button::Enter,       Button::Space, Button::Up,    Button::Down,
                                  Button::Left,        Button::Right, Button::Down,  Button::Backspace,
                                  Button::LeftControl, Button::Home,  Button::Escape};
    if (one_in(12)) return one_in(4) ? Button::FirstScancode + rng_.below(300) : Button::Space + rng_.below(317);
    if (!play_.app->screen().steering() && !one_in(3)) return any_of(in_menus);
    const int actions = one_in(4) ? input::action_count : static_cast<int>(input::Action::Hold) + 1;
    const Button bound = play_.settings().controls.bindings[static_cast<input::Action>(rng_.below(actions))][0];
    return bound != Button::None ? bound : Button::Enter;
}

vec2 Monkey::any_point() {
    const vec2 window = glm::max(play_.window, 10);
    const float x = between(-0.05F, 1.05F);
    const float y = between(-0.05F, 1.05F);
    return window * vec2(x, y) * (one_in(50) ? 30.F : 1.F);
}

void Monkey::tap(Button button) {
    send(input::ButtonChange{button, true});
    send(input::ButtonChange{button, false});
}

void Monkey::press_keys() {
    for (int count = 1 + rng_.below(play_.app->screen().steering() ? 16 : 2); count > 0; --count) {
        if (!held_.empty() && one_in(2)) send(input::ButtonChange{held_.extract(held_.begin()).value(), false});
        const Button button = any_button();
        if (one_in(6) && held_.insert(button).second) {
            send(input::ButtonChange{button, true});
        } else if (!held_.contains(button)) {
            tap(button);
        }
    }
}

// Random keys alone would hardly ever erase anything.
void Monkey::place_piece_well() {
    for (int piece = 0; piece < 5; ++piece) {
        const app::Screen& screen = play_.app->screen();
        if (!screen.steering() || screen.session() == nullptr || play_.game().piece() == nullptr) return;
        if (play_.game().rules().size.columns() > 100) return;
        for (const Command command : plain_move(play_.game())) {
            const auto action = play_.room_view().facing().action_for(command, play_.room_view().layout());
            if (action) tap(play_.settings().controls.bindings[*action][0]);
        }
        frame(0.2);
    }
}

void Monkey::click(const std::string& name, scene::Rect where) {
    ++clicks_[name];
    send(input::PointerMoved{glm::mix(where.low.x, where.high.x, between(0.02F, 0.98F)), where.centre().y});
    send(input::PointerButton{MouseButton::Left, true});
    send(input::PointerButton{MouseButton::Left, false});
}

void Monkey::click_control() {
    const ui::Gui& gui = play_.gui();
    std::optional<std::pair<std::string, scene::Rect>> chosen;
    const auto clicks_on = [&](const std::string& name) { return clicks_.contains(name) ? clicks_.at(name) : 0; };
    for (int look = 0, seen = 0; look < 20 && seen < 3 && !gui.named().empty(); ++look) {
        const auto [name, where] = any_of(gui.named());
        const vec2 at = where.centre();
        if (at.y < 0 || at.y > gui.window().high.y || !gui.has_pointer(at)) continue;
        ++seen;
        const std::string general = without_numbers(name);
        if (!chosen || clicks_on(general) < clicks_on(chosen->first)) chosen.emplace(general, where);
    }
    if (!chosen) return;
    if (!play_.services().panel.open() || !one_in(4)) return click(chosen->first, chosen->second);
    send(input::PointerMoved{chosen->second.centre().x, chosen->second.centre().y});
    send(input::WheelTurned{between(-7, 5)});
}

void Monkey::click_if_shown(const std::string& name) {
    for (int i = 0; i < 6; ++i) frame();
    if (const auto where = play_.find(name)) click(name, *where);
}

// A game takes long to leave by chance, and these lie three clicks from the title.
void Monkey::seek_a_mode() {
    constexpr std::array tabs{"Sprint",   "Blitz",    "Dig",    "Daily",  "Puzzles",
                              "Practice", "Practice", "Versus", "Versus", "Progress"};
    constexpr std::array rivals{"Bot 1", "Bot 5", "on a pad", "on the keyboard"};
    restart();
    while (play_.app->screen().name().english != "Title") play_.app->go(app::route::Back{});
    for (const char* name : {"Modes", any_of(tabs), any_of(rivals), "Start"}) click_if_shown(name);
}

void Monkey::rummage_in_panel() {
    if (!play_.services().panel.open()) tap(play_.settings().controls.bindings[input::Action::Panel][0]);
    click_if_shown(any_of(std::array{"Rules", "Rules", "Look", "Aids", "Keys", "More"}));
    for (int count = rng_.below(30); count > 0 && play_.services().panel.open(); --count) {
        click_control();
        let_time_pass();
    }
}

void Monkey::find_the_way_out() {
    // Whatever it is still holding down would be a second device.
    for (const Button button : std::exchange(held_, {})) send(input::ButtonChange{button, false});
    for (const auto button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle})
        send(input::PointerButton{button, false});
    for (int finger = 0; finger < 3; ++finger) send(input::TouchChange{finger, input::TouchChange::Phase::Cancelled});
    for (int pad = 0; pad < input::pad_count; ++pad) send(input::PadChange{input::PadState{}, pad});
    play_.window = usual_window();
    const auto device = static_cast<Device>(rng_.below(device_count));
    check_way_out(play_, device, [&] { frame(0.1); });
    ++inputs_;
}

void Monkey::use_pointer() {
    const auto button = static_cast<MouseButton>(one_in(3) ? rng_.below(3) : 0);
    const bool pressed = one_in(2);
    const auto move = [&] {
        const vec2 to = any_point();
        send(input::PointerMoved{to.x, to.y});
    };
    move();
    if (pressed) send(input::PointerButton{button, true});
    for (int count = one_in(2) ? 0 : rng_.below(8); count > 0; --count) move();
    if (one_in(4)) send(input::WheelTurned{between(-5, 5) * (one_in(20) ? 1000.F : 1.F)});
    if (pressed != one_in(20)) send(input::PointerButton{button, false});
}

void Monkey::use_pad() {
    const int number = one_in(3) ? 1 : 0;
    for (int count = 1 + rng_.below(3); count > 0; --count) {
        input::PadState state;
        for (int buttons = rng_.below(3); buttons > 0; --buttons)
            state.buttons.set(rng_.below(input::pad_button_count));
        for (float* axis : {&state.left.x, &state.left.y, &state.right.x, &state.right.y}) {
            if (one_in(4)) *axis = between(-1, 1);
        }
        for (float* trigger : {&state.left_trigger, &state.right_trigger}) *trigger = one_in(6) ? between(0, 1) : 0;
        send(input::PadChange{state, number});
    }
    if (!one_in(10)) send(input::PadChange{one_in(8) ? std::nullopt : std::optional(input::PadState{}), number});
}

// In runs, since any key or click puts the touch deck away.
void Monkey::use_fingers() {
    using Phase = input::TouchChange::Phase;
    for (int count = 2 + rng_.below(12); count > 0; --count) {
        const int finger = one_in(3) ? rng_.below(3) : 0;
        vec2 at = any_point();
        for (const Phase phase : {Phase::Down, Phase::Moved, Phase::Moved, one_in(10) ? Phase::Cancelled : Phase::Up}) {
            if (phase == Phase::Moved ? one_in(2) : one_in(10)) continue;
            if (phase == Phase::Moved) at = glm::mix(at, any_point(), one_in(2) ? 0.05F : 1);
            send(input::TouchChange{finger, phase, at.x, at.y});
        }
        if (one_in(30)) send(input::TextReplaced{U"Đặng %s"});
        frame();
    }
}

void Monkey::type() {
    constexpr std::array<std::u32string_view, 14> words{
        U"Mai",        U"Đặng Thị Hương",
        U"浏览",       U"100%s ##x",
        U"{} {0} %n",  U"a\u0301\u0323",
        U"\U0001f600", U"\x1b[2J\x9b",
        U"1, 2, 3",    U"0",
        U"-7",         U"99999999999",
        U"a/b\\c.png", U"A name that is far longer than any field has room for, and more"};
    for (const char32_t character : any_of(words)) send(input::TextTyped{character});
    if (one_in(2)) tap(Button::Enter);
}

void Monkey::resize() {
    constexpr std::array<ivec2, 7> odd{{{0, 0}, {1, 1}, {800, 0}, {3, 900}, {900, 3}, {360, 640}, {3840, 2160}}};
    const ivec2 usual = usual_window();
    const int width = 1 + rng_.below(2 * usual.x);
    const int height = 1 + rng_.below(2 * usual.y);
    ++inputs_;
    play_.window = one_in(2) ? any_of(odd) : ivec2(width, height);
    if (play_.renderer != nullptr) play_.window = glm::min(play_.window, 1000);
    press_keys();
    use_pointer();
    let_time_pass();
    if (std::min(play_.window.x, play_.window.y) > 300 && one_in(2)) return;
    ++inputs_;
    play_.window = usual;
}

void Monkey::change_focus() {
    send(input::FocusChange{false});
    if (one_in(2)) frame();
    send(input::FocusChange{true});
}

void Monkey::drop_file() {
    const fs::path sample = any_of(any_of(samples_));
    const std::string name = (one_in(20) ? "\x1b[2J" : "") + sample.filename().string();
    const std::string bytes = contents_of(sample);
    if (sample.extension() == ".txt") return send(input::Pasted{one_in(3) ? mutated(bytes, rng_) : bytes});
    folder_.write(name, one_in(3) ? mutated(bytes, rng_) : bytes);
    send(input::FileDropped{one_in(20) ? "no such file" : name});
}

// Also fills and frees the disk.
void Monkey::restart() {
    ++inputs_;
    const bool crash = one_in(3);
    if (!crash) play_.app->save();
    const settings::Settings before = play_.settings();
    const std::size_t records = check_storage(play_);
    require(records >= std::exchange(records_, records) || watch_.take_asked_to_delete(), "a record has gone");

    app::Launch launch;
    if (one_in(3)) launch = {.rules = *formats::find_preset(any_of(formats::preset_names)), .demo = one_in(3)};
    const bool all_saved = !crash && !disk_full_;
    play_.storage.fail_writes(false);
    require(!all_saved || settings::SettingsFile(play_.storage).load() == before, "the settings come back changed");
    // Each restart checks every record, so a long run would spend its time on that.
    constexpr std::size_t most_records = 16;
    if (play_.saved().size() > most_records) {
        const play::Place folder{play::Area::Data, "saves"};
        const std::vector<std::string> names = play_.storage.list(folder).value();
        for (const std::string& name : names) play_.storage.remove(folder / name);
        watch_ = {};
    }
    if (records_ > most_records) {
        const play::Place folder{play::Area::Data, "records"};
        const std::vector<std::string> names = play_.storage.list(folder).value();
        for (const std::string& name : names) play_.storage.remove(folder / name);
        records_ = 0;
    }
    held_.clear();
    play_.host.saved_files.clear();
    // Automatic quality then takes each path in turn.
    play_.host.seconds_a_reading = any_of(std::array{0.0001, 0.006, 0.008, 0.1});
    play_.start(launch);
    watch_.see_restart(play_, all_saved);
    disk_full_ = one_in(10);
    play_.storage.fail_writes(disk_full_);
}

}  // namespace roomfall::test::monkey
