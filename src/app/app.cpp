#include "app/app.hpp"

#include "app/file_dialogs.hpp"
#include "app/stage.hpp"
#include "play/rules_library.hpp"
#include "ui/keys.hpp"
#include "ui/touch_cards.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

// Dear ImGui takes a few frames to size, place and focus what has just appeared.
constexpr int settling_frames = 4;
// Dragging a slider saves once, at the end.
constexpr double seconds_before_saving = 0.3;
constexpr float stick_turns_a_second = 0.45F;

}  // namespace

App::App(Host& host, play::Storage& storage, render::Renderer* renderer, const Launch& wanted)
    : shell_(host, storage, renderer), settings_seen_(shell_.settings) {
    launch(shell_, wanted);
    change_screen();
}

App::~App() = default;

void App::save() {
    screen_->leave();
    tidy_up(true);
}

bool App::keys_steer() const { return screen_->steering() && !covered() && !shell_.gui.typing(); }

void App::change_screen() {
    if (!shell_.next_screen) return;
    screen_ = std::move(shell_.next_screen);
    frames_to_settle_ = settling_frames;
}

void App::run_until(double time) {
    now_ = std::max(now_, time);
    while (screen_->running() && clock_.take(now_)) screen_->tick();
    if (!screen_->running()) clock_.hold(now_);
    if (screen_->steering()) steered_at_ = now_;
}

void App::show_panel() {
    const ui::FingerSized rows(shell_.gui);
    const ui::PanelActions actions = shell_.panel.draw(shell_.gui, shell_.settings, screen_->rules(), shell_.detail);
    if (actions.change) screen_->change_rules(*actions.change);
    act_on(actions.files, shell_, *screen_);
    if (actions.start) screen_->start(*actions.start);
    if (!actions.save) return;
    const auto saved = play::save_rules(shell_.storage, *actions.save, actions.save->look.title);
    if (!saved) return shell_.complain("The rules could not be saved. " + saved.error().message);
    shell_.tell(shell_.gui.say("\"{}\" is now among the Games."_t, {saved->rules.look.title}));
}

void App::show_dialog() {
    screen_->interrupt();
    const ui::FingerSized rows(shell_.gui);
    std::unique_ptr<Dialog> dialog = std::move(shell_.dialog);
    if (dialog->show(*screen_) == Dialog::State::Open && !shell_.dialog) shell_.dialog = std::move(dialog);
}

void App::choose_detail(scene::ivec2 window) {
    governor_.fit(window);
    switch (shell_.settings.display.quality) {
        case render::Quality::Automatic: shell_.detail = governor_.detail(); break;
        case render::Quality::Fast: shell_.detail = {}; break;
        case render::Quality::Fine: shell_.detail = render::Detail::fine(); break;
    }
}

std::int64_t App::paint(render::Frame frame) {
    render::Renderer& renderer = *shell_.renderer;
    if (!governor_.wants_timing() || frame.detail != governor_.detail()) return renderer.draw(std::move(frame));
    frame.anew = true;
    renderer.finish();
    const double start = shell_.host.stopwatch();
    const std::int64_t painted = renderer.draw(std::move(frame));
    renderer.finish();
    const double end = shell_.host.stopwatch();
    // In a browser, merely asking takes a trip to another process.
    renderer.finish();
    const double asking = std::min(shell_.host.stopwatch() - end, (end - start) / 2);
    governor_.note_timing(end - start - asking);
    return painted;
}

std::int64_t App::draw(const FrameInput& input, float seconds) {
    ui::Gui& gui = shell_.gui;
    choose_detail(input.window);
    gui.begin(input.window, seconds, !screen_->steering() || covered());
    const Moment moment{.seconds = seconds,
                        .tick_fraction = clock_.fraction(now_),
                        .area = fingers_.lay_out(*screen_, shell_.panel.beside(gui)),
                        .cards = !covered() && !shell_.panel.open()};
    render::Frame frame{.window = input.window, .rooms = screen_->show(moment), .detail = shell_.detail};
    fingers_.draw(*screen_);
    if (shell_.dialog) {
        show_dialog();
    } else if (showing_keys_) {
        showing_keys_ = !ui::keys_page(gui, screen_->stage().layout(),
                                       screen_->shares_keyboard() ? ui::Players::Two : ui::Players::One);
    } else {
        show_panel();
    }
    shell_.notices.draw(gui, moment.area, now_);
    frame.panels = gui.end();
    fingers_.advance(*screen_, now_, seconds);
    if (gui.feedback() != ui::Feedback::None) {
        shell_.mixer.play({gui.feedback() == ui::Feedback::Moved ? audio::Sound::MenuMove : audio::Sound::Confirm});
    }
    return shell_.renderer != nullptr && input.shown ? paint(std::move(frame)) : 0;
}

void App::follow_full_screen() {
    bool& wanted = shell_.settings.display.full_screen;
    if (wanted && !shell_.host.can_fill_screen()) {
        wanted = false;
        shell_.tell(
            shell_.gui.say("This browser has no full screen. Add the game to the home screen to hide its bars."_t));
    }
    if (std::exchange(full_screen_, wanted) != wanted) shell_.host.set_full_screen(wanted);
}

// Acts on changed settings, saves what is due, and passes on what the stores have to say.
void App::tidy_up(bool now) {
    const ui::Settings& settings = shell_.settings;
    follow_full_screen();
    if (settings != settings_seen_ || (shell_.chosen_rules_unsaved && !save_at_)) {
        if (settings.pictures != settings_seen_.pictures) shell_.pictures.forget_files();
        settings_seen_ = settings;
        save_at_ = now_ + seconds_before_saving;
    }
    if (now || (save_at_ && now_ >= *save_at_)) {
        save_at_.reset();
        shell_.save_settings();
    }
    for (const auto& notices : {shell_.settings_file.take_notices(), shell_.pictures.take_notices(),
                                shell_.scores.take_notices(), shell_.saved.take_notices()}) {
        for (const std::string& notice : notices) {
            shell_.complain(notice);
            frames_to_settle_ = settling_frames;
        }
    }
}

FrameResult App::frame(const FrameInput& input) {
    const bool first = !last_frame_;
    if (first) clock_.hold(input.time);
    // After a long wait an easing starts from the signal that ended it, not from the last frame.
    const auto seconds =
        static_cast<float>(std::min(input.time - last_frame_.value_or(input.time), was_moving_ ? 0.1 : 1.0 / 60));
    if (was_moving_ && was_painted_ && input.shown && shell_.settings.display.quality == render::Quality::Automatic)
        governor_.note_interval(input.time - last_frame_.value_or(input.time));
    last_frame_ = input.time;

    for (const input::Signal& signal : input.signals) {
        run_until(std::min(signal.time, input.time));
        hear(signal);
        change_screen();
    }
    run_until(input.time);
    bool orbiting = false;
    for (int number = 0; number < input::pad_count; ++number) {
        const input::Stick stick = pads_[number].orbit();
        if (stick == input::Stick{}) continue;
        screen_->stage_of_pad(number).orbit(-scene::vec2(stick.x, stick.y) * stick_turns_a_second * seconds);
        orbiting = true;
    }
    const bool checking_scores = shell_.scores.busy() && !screen_->steering();
    if (checking_scores) shell_.scores.work();

    FrameResult result;
    const bool visible = input.window.x > 0 && input.window.y > 0;
    if (visible) {
        result.painted = draw(input, seconds);
    } else {
        screen_->interrupt();
    }
    change_screen();
    tidy_up(false);

    const bool stirred = !input.signals.empty() || result.painted > 0 || shell_.gui.busy() || fingers_.busy() ||
                         checking_scores || (shell_.dialog && shell_.dialog->working());
    frames_to_settle_ = stirred ? settling_frames : std::max(0, frames_to_settle_ - 1);
    result.moving = visible && (frames_to_settle_ > 0 || screen_->running() || screen_->working() ||
                                screen_->stage().camera().easing() || orbiting);
    result.running = visible && screen_->running();
    was_moving_ = result.moving;
    was_painted_ = result.painted > 0;

    const auto wake_after = [&](double wait) { result.wait = std::min(wait, result.wait.value_or(wait)); };
    if (save_at_) wake_after(*save_at_ - now_);
    if (const auto change = shell_.notices.next_change(); change && visible) wake_after(*change - now_);
    shell_.mixer.set_volumes(shell_.settings.volumes);
    shell_.mixer.set_resting(!visible || !screen_->running());
    // Opening the speakers takes a while, so it waits until a picture is up.
    if (first || !shell_.host.sound_allowed()) return result;
    if (const auto wait = shell_.mixer.update(audio::Seconds(now_))) wake_after(wait->count());
    return result;
}

}  // namespace roomfall::app
