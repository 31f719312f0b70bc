#include "ui/panel/panel.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/panel/option_tabs.hpp"

namespace roomfall::ui {
namespace {

constexpr float panel_width = 392;
constexpr float panel_margin = 8;

enum Tab : std::uint8_t { RulesPage, LookPage, AidsPage, ControlsPage, MorePage, Close };

}  // namespace

void Panel::set_open(bool open) {
    open_ = open;
    controls_.stop_listening();
    if (!open) rules_.set_edited_room(std::nullopt);
}

void Panel::open_rules() {
    set_open(true);
    tab_ = RulesPage;
}

void Panel::edit_room(play::LibraryEntry room) {
    open_rules();
    rules_.set_edited_room(std::move(room));
}

bool Panel::shows_rules() const { return open_ && tab_ == RulesPage; }

Rect Panel::beside(const Gui& gui) const {
    return open_ ? left_of(gui, gui.px(panel_width + panel_margin)) : gui.window();
}

PanelActions Panel::draw(Gui& gui, settings::Settings& settings, play::RulesEditor& rules, render::Detail detail,
                         const WorldsView& worlds) {
    if (!open_) return {};
    const Card card(gui, "panel",
                    {.at = {gui.window().high.x - gui.px(panel_margin), gui.px(panel_margin)},
                     .anchor = anchor::top_right,
                     .size = {gui.px(panel_width), gui.window().size().y},
                     .margin = 12});
    int chosen = tab_;
    if (tabs(gui, std::array{"Rules"_t, "Look"_t, "Aids"_t, "Keys"_t, "More"_t, "Close"_t}, chosen)) {
        set_open(chosen != Close);
        if (open_) tab_ = chosen;
    }
    const input::Layout layout = rules.rules().rules.size.one_deep() ? input::Layout::Flat : input::Layout::Deep;
    switch (tab_) {
        case RulesPage: return rules_.draw(gui, rules);
        case LookPage: return look_.draw(gui, settings, worlds);
        case AidsPage: aids_tab(gui, settings.aids, settings.figures); break;
        case ControlsPage: controls_.draw(gui, settings.controls, layout); break;
        default: return {.files = more_tab(gui, settings, detail)};
    }
    return {};
}

}  // namespace roomfall::ui
