#include "app/navigator.hpp"

#include "app/dialogs/file_dialogs.hpp"
#include "app/dialogs/keys_dialog.hpp"
#include "app/dialogs/opening.hpp"
#include "app/dialogs/share_dialog.hpp"
#include "app/dialogs/ticket_dialog.hpp"
#include "app/screens/clip_screen.hpp"
#include "app/screens/demo_screen.hpp"
#include "app/screens/games_screen.hpp"
#include "app/screens/journey_screen.hpp"
#include "app/screens/lesson_screen.hpp"
#include "app/screens/match_screen.hpp"
#include "app/screens/modes_screen.hpp"
#include "app/screens/online_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/practice_screen.hpp"
#include "app/screens/puzzle_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/run_screen.hpp"
#include "app/screens/saved_screen.hpp"
#include "app/screens/scores_screen.hpp"
#include "app/screens/shared_screen.hpp"
#include "app/screens/stage_screen.hpp"
#include "app/screens/things_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/screens/versus_screen.hpp"
#include "app/screens/world_screen.hpp"

namespace roomfall::app {

Navigator::Navigator(Services& services) : services_(services) {
    screens_.push(std::make_unique<TitleScreen>(services, menus_));
}

void Navigator::go(Route route) {
    screens_.set_dialog(nullptr);
    std::visit([&](auto& next) { follow(std::move(next)); }, route);
}

void Navigator::follow(route::Back) {
    screens_.top().persist();
    if (screens_.top().session() != nullptr) services_.profile.sessions.leave();
    screens_.pop();
    screens_.top().resume();
}

void Navigator::follow(route::Open open) {
    switch (open.page) {
        case Page::Journey: return screens_.push(std::make_unique<JourneyScreen>(services_, menus_));
        case Page::Games: return screens_.push(std::make_unique<GamesScreen>(services_, menus_));
        case Page::Scores: return screens_.push(std::make_unique<ScoresScreen>(services_, menus_));
        case Page::Saved: return screens_.push(std::make_unique<SavedScreen>(services_, menus_));
        case Page::Shared: return screens_.push(std::make_unique<SharedScreen>(services_, menus_));
        case Page::Things: return screens_.push(std::make_unique<ThingsScreen>(services_, menus_));
        case Page::Modes: return screens_.push(std::make_unique<ModesScreen>(services_, menus_));
    }
}

void Navigator::close_to_a_menu() {
    while (screens_.top().name().empty()) {
        screens_.top().persist();
        screens_.pop();
    }
}

// However a stage of the Journey was reached, it leads back to the map.
void Navigator::close_to_the_map() {
    close_to_a_menu();
    if (dynamic_cast<const TitleScreen*>(&screens_.top()) != nullptr) follow(route::Open{Page::Journey});
}

void Navigator::follow(route::Stage stage) {
    const bool in_journey = play::place_in_journey(formats::occasion::Stage{play::stage_id(stage.file)}).has_value();
    in_journey ? close_to_the_map() : close_to_a_menu();
    services_.profile.sessions.leave();
    screens_.push(std::make_unique<StageScreen>(services_, std::move(stage.file), screens_.top().name()));
}

void Navigator::follow(route::Start start) {
    if (!start.asked_for_ticket && services_.shared.games().ask_ticket(start.plan))
        return cover_with(std::make_unique<TicketDialog>(services_, std::move(start)));
    play::SessionManager& sessions = services_.profile.sessions;
    close_to_a_menu();
    if (start.discard) sessions.discard();
    if (start.plan.ghost || start.plan.so_far) start.plan.look = services_.profile.with_pictures(start.plan.look);
    show(sessions.start(std::move(start.plan)), start.count_in);
}

void Navigator::follow(const route::Continue& saved) {
    close_to_a_menu();
    const auto find_pictures = [&](play::Plan& plan) { plan.look = services_.profile.with_pictures(plan.look); };
    show(services_.profile.sessions.resume(saved.id, find_pictures), false);
}

void Navigator::show(std::shared_ptr<play::Session> session, bool count_in) {
    if (!session) return screens_.top().resume();
    services_.profile.settings.lesson_offered = true;
    const play::Mode mode = session->mode();
    SessionScreen::Entry entry{std::move(session), screens_.top().name(), count_in};
    switch (mode) {
        case play::Mode::Puzzle: return screens_.push(std::make_unique<PuzzleScreen>(services_, std::move(entry)));
        case play::Mode::Run: return screens_.push(std::make_unique<RunScreen>(services_, std::move(entry)));
        case play::Mode::Versus: return screens_.push(std::make_unique<VersusScreen>(services_, std::move(entry)));
        case play::Mode::Practice: return screens_.push(std::make_unique<PracticeScreen>(services_, std::move(entry)));
        case play::Mode::Lesson: return screens_.push(std::make_unique<LessonScreen>(services_, std::move(entry)));
        default: return screens_.push(std::make_unique<PlayScreen>(services_, std::move(entry)));
    }
}

void Navigator::follow(route::Lesson) {
    close_to_the_map();
    follow(route::Start{play::Plan::lesson(lesson_steps().front().position)});
}

// A game that is under it waits there, paused.
void Navigator::follow(route::Watch watch) {
    if (dynamic_cast<const ReplayScreen*>(&screens_.top()) != nullptr) screens_.pop();
    screens_.top().interrupt();
    screens_.top().persist();
    screens_.push(std::make_unique<ReplayScreen>(services_, std::move(watch.record), watch.options));
}

void Navigator::follow(route::Clip clip) {
    screens_.top().interrupt();
    screens_.top().persist();
    screens_.push(std::make_unique<ClipScreen>(services_, std::move(clip)));
}

void Navigator::follow(const route::ShowDemo& demo) {
    close_to_a_menu();
    services_.profile.sessions.leave();
    screens_.push(std::make_unique<DemoScreen>(services_, demo.start, demo.look, screens_.top().name()));
}

void Navigator::follow(const route::GoOnline& wanted) {
    // A match follows its lobby from round to round by itself.
    if (!wanted.invitation && dynamic_cast<const MatchScreen*>(&screens_.top()) != nullptr) return;
    while (dynamic_cast<const TitleScreen*>(&screens_.top()) == nullptr) follow(route::Back{});
    screens_.push(std::make_unique<OnlineScreen>(services_, menus_, wanted.invitation));
}

void Navigator::follow(route::Match) {
    services_.panel.set_open(false);
    screens_.push(std::make_unique<MatchScreen>(services_, services_.online.round()));
}

void Navigator::follow(const route::OpenFile& file) { go_to_opened(open_file(services_, file.path)); }

void Navigator::follow(const route::Paste& paste) {
    // A slip of two fingers must not cost a round that cannot be paused.
    if (dynamic_cast<const MatchScreen*>(&screens_.top()) != nullptr) return;
    if (!paste.text && services_.host.in_browser()) return services_.host.ask_for_clipboard();
    go_to_opened(open_pasted(services_, paste.text ? *paste.text : services_.host.clipboard()));
}

void Navigator::follow(const route::Challenge& challenge) {
    cover_with(std::make_unique<ChallengeDialog>(services_.presentation.gui, challenge.script));
}

void Navigator::follow(route::Share share) { cover_with(std::make_unique<ShareDialog>(services_, std::move(share))); }

void Navigator::follow(route::EditPuzzle edited) {
    SessionScreen::Entry entry{services_.profile.sessions.start(play::Plan::practice(edited.puzzle)),
                               screens_.top().name()};
    screens_.push(std::make_unique<PracticeScreen>(services_, std::move(entry), std::move(edited)));
}

void Navigator::follow(route::EditWorld edited) {
    screens_.push(std::make_unique<WorldScreen>(services_, menus_, std::move(edited)));
}

void Navigator::go_to_opened(std::optional<Route> route) {
    if (!route) return;
    screens_.top().interrupt();
    go(std::move(*route));
}

void Navigator::cover_with(std::unique_ptr<Dialog> dialog) {
    screens_.top().interrupt();
    screens_.set_dialog(std::move(dialog));
}

void Navigator::follow(route::ChooseFile) {
    if (services_.host.in_browser()) return services_.host.pick_file();
    cover_with(open_dialog(services_));
}

void Navigator::follow(route::BackUp) {
    screens_.top().persist();
    services_.profile.sessions.save();
    services_.profile.save_settings();
    cover_with(backup_dialog(services_));
}

void Navigator::follow(route::Restore restore) { cover_with(restore_dialog(services_, std::move(restore.backup))); }

void Navigator::follow(route::ShowKeys) {
    cover_with(std::make_unique<KeysDialog>(services_.presentation.gui, screens_.top()));
}

}  // namespace roomfall::app
