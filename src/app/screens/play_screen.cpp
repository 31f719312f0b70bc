#include "app/screens/play_screen.hpp"

#include "play/rules/table_name.hpp"
#include "ui/hud/score_pane.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {

using namespace ui::literals;

PlayScreen::PlayScreen(Services& services, Entry entry) : SessionScreen(services, std::move(entry)) {
    if (const play::Ghost* ghost = session_->ghost()) ghost_.emplace(services.presentation, *ghost, session_->look());
}

void PlayScreen::after_tick(const Events& /*events*/) {
    if (ghost_) ghost_->notice(session_->take_ghost_events());
    const Game& game = session_->game();
    if (services_.profile.settings.figures.best && !pacemaker_)
        pacemaker_.emplace(services_.profile.scores,
                           play::table_name(game.rules(), game.ranked_rules(), session_->plan().occasion));
    if (pacemaker_) pacemaker_->follow(game);
    count_out(game.rules().last_tick() - game.ticks());
}

std::string PlayScreen::remark() const {
    if (session_->ghost() == nullptr || session_->game().win() == nullptr) return "";
    return gui().tr("Against the ghost: {}"_t, {ui::lead_words(gui(), session_->ghost()->lead(session_->game()))});
}

const std::string& PlayScreen::title() {
    const std::pair wanted(session_->game().live(), services_.profile.settings.display.language);
    if (std::exchange(titled_for_, wanted) == wanted) return title_;
    Rules rules = session_->game().rules();
    rules.live = wanted.first;
    return title_ = ui::title_of(gui(), session_->look(), rules, session_->mode());
}

std::vector<scene::DrawList> PlayScreen::draw_game(const FrameContext& frame) {
    RoomViewOptions options = room_options(frame);
    const bool shared = services_.shared.games().in_play();
    const ui::Phrase standing = !session_->ranked() ? "Unranked"_t : shared ? "Shared"_t : ui::Phrase{};
    const std::optional<formats::Challenge>& challenge = session_->plan().challenge;
    options.caption = (standing.empty() ? "" : gui().tr(standing) + " · ") +
                      (challenge ? gui().tr("Beat {}"_t, {ui::result_of(gui(), *challenge)}) : title());
    options.standing.keeps_caption = challenge.has_value();
    options.extras.ghost = ghost_.has_value();
    ui::Statistics figures = statistics();
    if (pacemaker_) figures.against_best = pacemaker_->lead(session_->game());
    options.standing.figures = ui::live_figures(gui(), figures, services_.profile.settings.figures);
    if (session_->ranked()) options.standing.marks = session_->marks();
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view().draw(session_->game(), frame, options));
    if (ghost_) ghost_->draw(session_->game(), view().hud_layout(), frame, running(), rooms);
    draw_keys(frame.area, hint_.route());
    return rooms;
}

}  // namespace roomfall::app
