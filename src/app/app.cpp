#include "app/app.hpp"

#include "app/input/touch_router.hpp"
#include "app/services/pictures.hpp"
#include "play/library/rules_library.hpp"
#include "ui/kit/touch_cards.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

// Dear ImGui takes a few frames to size, place and focus what has just appeared.
constexpr int settling_frames = 4;
// Dragging a slider saves once, at the end.
constexpr double seconds_before_saving = 0.3;

}  // namespace

App::App(Host& host, play::Storage& storage, render::Renderer* renderer, const Launch& wanted)
    : services_(host, storage, renderer), settings_seen_(services_.profile.settings) {
    launch(wanted);
}

App::~App() = default;

void App::open_in_stages() {
    if (navigator_.screens().at_title()) painter_.open_in_stages();
}

void App::launch(const Launch& wanted) { go(route_for(wanted, services_).value_or(route::Stay{})); }

void App::go(Route route) {
    navigator_.go(std::move(route));
    frames_to_settle_ = settling_frames;
    follow_rules();
    router_.follow(now_);
}

void App::save() {
    update();
    screen().persist();
    services_.profile.sessions.save();
    services_.profile.scores.save_cache();
    tidy_up(true);
}

void App::run_until(double time) {
    now_ = std::max(now_, time);
    while (screen().running() && clock_.take(now_)) {
        services_.online.update(clock_.passed());
        screen().tick();
        update();
    }
    services_.online.update(now_);
    if (!screen().running()) clock_.hold(now_);
}

void App::update() {
    play::SessionManager& sessions = services_.profile.sessions;
    sessions.update();
    services_.shared.update(now_);
    if (sessions.result() && !std::exchange(asked_to_keep_data_, true)) {
        services_.host.ask_to_keep_data();
        navigator_.menus().remind_of_backups = true;
    }
    if (services_.online.take_summons()) go(route::GoOnline{});
    if (std::optional<Route> route = screen().update()) go(std::move(*route));
    router_.follow(now_);
}

// The panel edits the rules of the game in play, or else those that Play would start.
void App::follow_rules() {
    const std::shared_ptr<play::Session>& session = services_.profile.sessions.current();
    if (!session || !session->policy().kept) {
        services_.rules_editor.edit(services_.profile.chosen_rules());
    } else if (edited_.lock() != session) {
        services_.rules_editor.edit(session->plan().rules_file(), session);
    }
    edited_ = session;
}

void App::act_on(const ui::PanelActions& actions) {
    Profile& profile = services_.profile;
    play::RulesEditor& editor = services_.rules_editor;
    const std::shared_ptr<play::Session>& session = profile.sessions.current();
    const bool plays_chosen =
        !session || session->mode() == play::Mode::Classic || editor.rules() == profile.chosen_rules();
    if (actions.change && editor.set_live(*actions.change)) {
        if (plays_chosen) profile.choose(editor.rules());
        if (!screen().running()) profile.sessions.save();
    }
    if (actions.start) screen().start(*actions.start);
    if (actions.copy_world) copy_world(services_, *actions.copy_world);
    if (std::optional<Route> route = route_for(actions.files)) go(std::move(*route));
    if (actions.share) go(route::Share{{*actions.share}});
    if (!actions.save) return;
    const auto saved = actions.in_place_of ? play::replace_rules(profile.storage, *actions.save, *actions.in_place_of)
                                           : play::save_rules(profile.storage, *actions.save, actions.save->look.title);
    if (!saved) return services_.notifier.report_error("The rules could not be saved. " + saved.error().message);
    if (actions.in_place_of) {
        profile.choose(saved->rules);
        services_.panel.set_open(false);
        return follow_rules();
    }
    services_.notifier.notify(
        services_.presentation.gui.tr("\"{}\" is now among the Games."_t, {saved->rules.look.title}));
}

// Returns whether there was any.
bool App::work() {
    play::ScoreBook& scores = services_.profile.scores;
    const bool reading = scores.busy() && !screen().steering();
    if (reading) {
        work_a_slice(services_.host, [&] {
            scores.work();
            return scores.busy();
        });
    }
    const bool working = screen().working();
    if (working) screen().work();
    update();
    return reading || working;
}

std::int64_t App::draw(const FrameInput& input, float seconds) {
    Presentation& presentation = services_.presentation;
    ui::Gui& gui = presentation.gui;
    ui::Panel& panel = services_.panel;
    TouchRouter& touch = router_.touch();
    presentation.detail = painter_.detail_for(presentation.settings.display.quality, input.window);
    gui.begin(input.window, seconds, !screen().steering() || dialog() != nullptr);
    const FrameContext context{.seconds = seconds,
                               .tick_fraction = clock_.fraction(now_),
                               .area = touch.lay_out(screen(), panel.beside(gui), panel.open()),
                               .cards = dialog() == nullptr && !panel.open()};
    render::Frame frame{.window = input.window, .rooms = screen().draw(context), .detail = presentation.detail};
    touch.draw(screen());
    {
        const ui::FingerSized rows(gui);
        if (dialog() != nullptr) {
            dialog_route_ = dialog()->run();
        } else {
            panel_actions_ = panel.draw(gui, services_.profile.settings, services_.rules_editor, presentation.detail,
                                        {presentation.worlds.all(), screen().view().world()});
        }
    }
    services_.notifier.notices().draw(gui, context.area, now_);
    frame.panels = gui.end();
    touch.advance(screen(), now_, seconds);

    if (gui.feedback() != ui::Feedback::None)
        presentation.mixer.play(
            {gui.feedback() == ui::Feedback::Moved ? audio::Sound::MenuMove : audio::Sound::Confirm});
    if (const ui::Phrase remark = gui.take_remark(); !remark.empty()) services_.notifier.notify(gui.tr(remark));
    if (presentation.renderer == nullptr || !input.shown) return 0;
    return painter_.paint(*presentation.renderer, services_.host, std::move(frame));
}

void App::follow_full_screen() {
    bool& wanted = services_.profile.settings.display.full_screen;
    if (wanted && !services_.host.can_fill_screen()) {
        wanted = false;
        services_.notifier.notify(services_.presentation.gui.tr(
            "This browser has no full screen. Add the game to the home screen to hide its bars."_t));
    }
    if (std::exchange(full_screen_, wanted) != wanted) services_.host.set_full_screen(wanted);
}

// Acts on changed settings, saves what is due, and passes on what the files have to say.
void App::tidy_up(bool now) {
    Profile& profile = services_.profile;
    Pictures& pictures = services_.presentation.pictures;
    follow_full_screen();
    // So that a world file which has just been edited shows.
    if (!std::exchange(panel_was_open_, services_.panel.open()) && panel_was_open_)
        services_.presentation.worlds.refresh(profile.storage);
    if (profile.settings != settings_seen_ || (profile.rules_unsaved() && !save_at_)) {
        if (profile.settings.pictures != settings_seen_.pictures) pictures.forget_files();
        settings_seen_ = profile.settings;
        save_at_ = now_ + seconds_before_saving;
    }
    if (now || (save_at_ && now_ >= *save_at_)) {
        const bool saved = profile.save_settings(now ? settings::Patience::Wait : settings::Patience::TryLater);
        save_at_ = saved ? std::nullopt : std::optional(now_ + seconds_before_saving);
    }
    for (const auto& notices :
         {profile.take_notices(), pictures.take_notices(), services_.presentation.worlds.take_notices()}) {
        services_.notifier.report_errors(notices);
        if (!notices.empty()) frames_to_settle_ = settling_frames;
    }
}

FrameResult App::frame(const FrameInput& input) {
    Presentation& presentation = services_.presentation;
    const bool first = !last_frame_;
    if (first) clock_.hold(input.time);
    const double interval = input.time - std::exchange(last_frame_, input.time).value_or(input.time);
    // After a long wait an easing starts from the event that ended it, not from the last frame.
    const auto seconds = static_cast<float>(std::min(interval, was_moving_ ? 0.1 : 1.0 / 60));
    if (was_moving_ && was_painted_ && input.shown &&
        presentation.settings.display.quality == render::Quality::Automatic)
        painter_.note_interval(interval);

    for (const input::InputEvent& event : input.events) {
        run_until(std::min(event.time, input.time));
        presentation.tick_phase = clock_.fraction(now_);
        if (std::optional<Route> route = router_.handle(event, now_)) go(std::move(*route));
        update();
    }
    run_until(input.time);
    const bool orbiting = router_.orbit(seconds);
    const bool worked = work();

    FrameResult result;
    const bool visible = input.window.x > 0 && input.window.y > 0;
    if (visible) {
        // Dear ImGui only measures a window in its first frame.
        if (first && painter_.opening()) draw({.window = input.window, .shown = false}, seconds);
        result.painted = draw(input, seconds);
    } else {
        screen().interrupt();
    }
    act_on(std::exchange(panel_actions_, {}));
    if (dialog_route_) go(*std::exchange(dialog_route_, std::nullopt));
    update();
    services_.online.update(now_);
    tidy_up(false);

    const bool stirred = !input.events.empty() || result.painted > 0 || presentation.gui.busy() ||
                         router_.touch().busy() || worked || (dialog() != nullptr && dialog()->working());
    frames_to_settle_ = stirred ? settling_frames : std::max(0, frames_to_settle_ - 1);
    result.moving = visible && (frames_to_settle_ > 0 || screen().running() || screen().working() ||
                                screen().view().camera().easing() || orbiting);
    result.running = visible && screen().running();
    was_moving_ = result.moving;
    was_painted_ = result.painted > 0 && !screen().drawing_aside();

    const auto wake_after = [&](std::optional<double> wait) {
        if (wait) result.wait = std::min(*wait, result.wait.value_or(*wait));
    };
    if (save_at_) wake_after(*save_at_ - now_);
    if (const auto change = services_.notifier.notices().next_change(); change && visible) wake_after(*change - now_);
    if (visible) wake_after(screen().changes_in());
    wake_after(services_.online.changes_in());
    presentation.mixer.set_volumes(presentation.settings.volumes);
    presentation.mixer.set_resting(!visible || !screen().running());
    // Opening the speakers takes a while, so it waits until a picture is up.
    if (first || !services_.host.sound_allowed()) return result;
    if (const auto wait = presentation.mixer.update(audio::Seconds(now_))) wake_after(wait->count());
    return result;
}

}  // namespace roomfall::app
