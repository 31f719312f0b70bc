#pragma once

#include <gtest/gtest.h>
#include <utf8.h>

#include <map>

#include "app/app.hpp"
#include "app/room/room_view.hpp"
#include "platform/desktop_host.hpp"
#include "play/scores/score_book.hpp"
#include "play/storage/memory_storage.hpp"

// Runs the whole app with no window: a fake clock, scripted input, and storage in memory.
namespace roomfall::test {

using input::Button;
using input::key;
using input::MouseButton;
using scene::vec2;

// Whatever address a test types, the real network is never reached.
class UnpluggedHost : public platform::DesktopHost {
public:
    std::unique_ptr<online::Socket> dial(const online::Address& server) final {
        return dialer ? dialer(server) : std::make_unique<DeadSocket>();
    }

    // Nor is another program started.
    formats::Result<void> show_folder(const std::filesystem::path& folder) final {
        folder_shown = folder;
        return {};
    }

    online::Dialer dialer;
    std::filesystem::path folder_shown;

private:
    struct DeadSocket final : online::Socket {
        void send(std::string /*message*/) override {}
        std::vector<std::string> receive() override { return {}; }
        std::optional<std::string> failure() const override { return "there is no network"; }
    };
};

class FakeHost final : public UnpluggedHost {
public:
    formats::Date date() const override { return clock + seeds; }
    std::uint64_t fresh_seed() override { return ++seeds; }
    double stopwatch() override { return stopwatch_reading += seconds_a_reading; }
    std::string locale() const override { return system_locale; }
    void log(const std::string& line) override { logged += line + '\n'; }
    std::vector<std::filesystem::path> usual_folders() const override { return folders; }
    formats::Result<void> save_file(const std::filesystem::path& path, const std::string& bytes) override {
        saved_files[path] = bytes;
        return {};
    }
    void show_lobby(const std::optional<online::Invitation>& lobby) override { lobby_shown = lobby; }
    bool can_fill_screen() const override { return has_full_screen; }
    void set_full_screen(bool on) override { full_screen = on; }
    std::string printed_on(Button button) const override { return layout.contains(button) ? layout.at(button) : ""; }

    formats::Date clock = 1'800'000'000;
    int seeds = 0;
    double stopwatch_reading = 0;
    double seconds_a_reading = 0.008;  // A timed frame takes half of that, which is too slow for effects.
    std::string system_locale = "C";
    std::string logged;
    std::vector<std::filesystem::path> folders;
    std::map<std::filesystem::path, std::string> saved_files;
    bool has_full_screen = true;
    bool full_screen = false;
    std::map<Button, std::string> layout;
    std::optional<online::Invitation> lobby_shown;
};

inline formats::Script script_of(const std::string& json) { return formats::read_script({"test", json}).value(); }
inline app::Launch loading(const std::string& json) { return {.script = script_of(json)}; }
inline app::Launch playing(std::string_view preset) { return {.rules = *formats::find_preset(preset), .seed = 1}; }

class Driver {
public:
    explicit Driver(const app::Launch& launch = {}, render::Renderer* its_renderer = nullptr) : renderer(its_renderer) {
        start(launch);
    }

    // As if the program had been closed and opened again.
    void restart(const app::Launch& launch = {}) {
        app->save();
        start(launch);
    }
    // As after a crash.
    void start(const app::Launch& launch = {}) {
        app.reset();
        app = std::make_unique<app::App>(host, storage, renderer, launch);
        frames(3);
    }

    template <typename What>
    void send(What what) {
        events_.emplace_back().time = time;
        events_.back().what = std::move(what);
    }
    void down(Button button) { send(input::ButtonChange{button, true}); }
    void up(Button button) { send(input::ButtonChange{button, false}); }

    app::FrameResult frame(double seconds = 1.0 / 60) {
        time += seconds;
        if (before_each_frame) before_each_frame();
        const std::vector<input::InputEvent> sent = std::exchange(events_, {});
        return app->frame({time, window, sent});
    }
    void frames(int count) {
        for (int i = 0; i < count; ++i) frame();
    }
    // Until the interface has taken in all that was sent.
    void settle() {
        frame();
        for (int i = 0; i < 20 && gui().busy(); ++i) frame();
        frames(3);
    }

    // One frame.
    void tap(Button button) {
        down(button);
        up(button);
        frame();
    }
    void keys(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            if (button == last_key_ && (button == Button::Enter || button == Button::PadA))
                frames(8);  // Not a double press.
            last_key_ = button;
            tap(button);
            settle();
        }
    }
    // Each letter's key is pressed too, as on a real keyboard.
    void type(const std::string& text) {
        for (const char32_t character : utf8::utf8to32(text)) {
            const Button button = character < 128 ? key(static_cast<char>(std::toupper(static_cast<int>(character))))
                                                  : Button::FirstScancode;
            down(button);
            send(input::TextTyped{character});
            up(button);
        }
        settle();
    }

    void point(vec2 at) { send(input::PointerMoved{at.x, at.y}); }
    void mouse(bool pressed, MouseButton button = MouseButton::Left) { send(input::PointerButton{button, pressed}); }
    void click_at(vec2 at, MouseButton button = MouseButton::Left) {
        point(at);
        mouse(true, button);
        mouse(false, button);
        settle();
    }
    void drag(vec2 from, vec2 by) {
        point(from);
        mouse(true);
        point(from + by / 2.F);
        point(from + by);
        mouse(false);
        frame();
    }

    // The last control or text of that name.
    std::optional<scene::Rect> find(std::string_view name) const {
        std::optional<scene::Rect> found;
        for (const auto& [each, where] : gui().named()) {
            if (each == name) found = where;
        }
        return found;
    }
    bool shows(std::string_view part) const {
        const auto& named = gui().named();
        return std::any_of(named.begin(), named.end(),
                           [&](const auto& each) { return each.first.find(part) != std::string::npos; });
    }
    // Of the display beside the room, which draws each figure just before its name.
    std::string figure_of(std::string_view name) const {
        const auto& texts = gui().named();
        const auto found =
            std::find_if(texts.begin(), texts.end(), [&](const auto& text) { return text.first == name; });
        return found != texts.end() && found != texts.begin() ? std::prev(found)->first : "";
    }

    // Fails the test if that takes more than a minute of the game's time.
    template <typename Condition>
    void wait_until(const Condition& holds) {
        for (int waited = 0; !holds(); ++waited) {
            ASSERT_LT(waited, 60 * ticks_per_second);
            frame();
        }
    }
    void wait_out_the_count() {
        wait_until([&, before = game().ticks()] { return game().ticks() != before; });
    }
    // After a game's end: the second that a player takes to stop steering and reach for the menu.
    void let_go() {
        if (app->screen().over()) frames(ticks_per_second);
    }

    // Scrolls the panel to a row that is out of sight. `across` is how far along the control the click is.
    void click(std::string_view name, float across = 0.5F) {
        const auto height = static_cast<float>(window.y);
        for (int turn = 0; turn < 40 && find(name) && services().panel.open() && !app->dialog() && in_panel_rows(name);
             ++turn) {
            const float y = find(name)->centre().y;
            if (y < height * 0.86F && y > height * 0.09F) break;
            point({static_cast<float>(window.x) - gui().px(330), height / 2});
            send(input::WheelTurned{y > height / 2 ? -1.F : 1.F});
            settle();
        }
        let_go();
        const auto where = find(name);
        ASSERT_TRUE(where) << name << " is not on the screen";
        const vec2 at(glm::mix(where->low.x, where->high.x, across), where->centre().y);
        if (glm::distance(at, std::exchange(last_click_, at)) < gui().px(8)) frames(24);  // Not a double click.
        click_at(at);
    }

    app::Services& services() const { return app->services(); }
    app::Profile& profile() const { return services().profile; }
    ui::Gui& gui() const { return services().presentation.gui; }
    settings::Settings& settings() const { return profile().settings; }
    const std::vector<play::SavedGame>& saved() const { return profile().sessions.saved(); }
    app::RoomView& room_view() const { return app->screen().view(); }
    const play::Session& session() const { return *app->screen().session(); }
    const play::Progress& progress() const {
        profile().scores.refresh();
        profile().scores.finish();
        return profile().progress();
    }
    const Game& game() const { return session().game(); }
    Cell low() const { return bounds(game().piece_cells()).low; }
    // The pixel of the middle of a column's top.
    vec2 over(int x, int z) const {
        return room_view().view().project(scene::vec3(x, stack_height(game().grid().column(x, z)), z) +
                                          scene::vec3(0.5F, 0, 0.5F));
    }
    std::vector<play::ScoreTable> stored_tables() {
        play::ScoreBook book(storage);
        book.refresh();
        book.finish();
        return book.tables();
    }

    FakeHost host;
    play::MemoryStorage storage;
    render::Renderer* renderer;
    std::unique_ptr<app::App> app;
    scene::ivec2 window{1280, 720};
    double time = 0;
    std::function<void()> before_each_frame;

private:
    static bool in_panel_rows(std::string_view name) {
        return name != "Close" && name != "Rules" && name != "Look" && name != "Aids" && name != "Keys" &&
               name != "More" && name != "New game with these rules";
    }

    std::vector<input::InputEvent> events_;
    Button last_key_ = Button::None;
    vec2 last_click_{-100};
};

}  // namespace roomfall::test
