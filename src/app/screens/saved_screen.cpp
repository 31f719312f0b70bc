#include "app/screens/saved_screen.hpp"

#include "app/room/preview.hpp"
#include "play/rules/generated.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

constexpr int picturing_slice = 100'000;  // In ticks of replay.

std::string standing_of(const ui::Gui& gui, const formats::Record& saved) {
    const formats::Outcome& result = saved.summary.result;
    std::string words =
        gui.tr("{} points"_t, {ui::number(gui, result.tally.score)}) + "  ·  " + ui::duration(result.ticks);
    if (!saved.save || saved.save->wins.size() != 2) return words;
    return gui.tr("Rounds {} : {}"_t, {std::to_string(saved.save->wins[0]), std::to_string(saved.save->wins[1])}) +
           "  ·  " + words;
}

}  // namespace

std::string title_of_saved(const ui::Gui& gui, const formats::Record& saved) {
    std::string title = ui::title_of(gui, saved.look, saved.setup.rules, play::mode_of_saved(saved));
    if (const auto* versus = saved.summary.as<formats::occasion::Versus>())
        title += " · " + ui::rival_name(gui, *versus);
    if (const auto* generated = saved.summary.as<formats::occasion::Generated>())
        title += " " + play::number_of(*generated);
    return title;
}

SavedScreen::SavedScreen(Services& services, MenuState& menus) : MenuScreen(services, menus) {
    services.profile.sessions.refresh_saved();
    for (const play::SavedGame& saved : services.profile.sessions.saved()) {
        items_.push_back({saved.id, title_of_saved(gui(), saved.record), standing_of(gui(), saved.record),
                          saved.record.summary.date});
        unpictured_.push_back(saved);
    }
}

void SavedScreen::work() {
    const play::SavedGame& saved = unpictured_.front();
    play::Playhead& playhead = playhead_ ? *playhead_ : playhead_.emplace(saved.record);
    playhead.advance_within(picturing_slice);
    if (!playhead.finished()) return;
    for (ui::SavedItem& item : items_) {
        if (item.id != saved.id) continue;
        // The puzzle of a timed run is seen only while its clock runs.
        item.picture = picture_of(services_.presentation, playhead.run() ? play::empty_room() : playhead.game(),
                                  services_.profile.with_pictures(saved.record.look), ui::saved_picture_size(gui()));
    }
    playhead_.reset();
    unpictured_.pop_front();
}

void SavedScreen::go_back() {
    if (!std::exchange(discarding_, std::nullopt)) go(route::Back{});
}

void SavedScreen::draw_card() {
    if (!discarding_) {
        choice_ = ui::saved_page(gui(), items_);
        return;
    }
    const ui::SavedItem& item = items_[*discarding_];
    confirmed_ = ui::ask<bool>(gui(), gui().window().centre(),
                               {"discard", gui().tr("Throw it away?"_t), item.title + '\n' + item.standing},
                               {{false, "Cancel"_t}, {true, "Throw it away"_t}});
}

void SavedScreen::act() {
    if (const std::optional<bool> confirmed = std::exchange(confirmed_, std::nullopt); confirmed && discarding_) {
        const auto item = items_.begin() + static_cast<std::ptrdiff_t>(*std::exchange(discarding_, std::nullopt));
        if (*confirmed) {
            services_.profile.sessions.discard_saved(item->id);
            items_.erase(item);
        }
    }
    const ui::SavedChoice choice = std::exchange(choice_, {});
    if (choice.discard) discarding_ = choice.discard;
    if (choice.resume) go(route::Continue{items_[*choice.resume].id});
    if (choice.back || items_.empty()) go(route::Back{});
}

}  // namespace roomfall::app
