#include "ui/panel/rules_tab.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "formats/limits.hpp"
#include "formats/pieces.hpp"
#include "ui/kit/form.hpp"
#include "ui/panel/goal_rows.hpp"

namespace roomfall::ui {
namespace {

constexpr std::size_t longest_text = 2000;

void live_rows(Gui& gui, const play::RulesEditor& editor, PanelActions& actions) {
    const Rules& rules = editor.draft().rules;
    LiveRules live = editor.live();
    if (editor.fixed()) note(gui, "This game's rules are fixed. A change here is for a new game."_t, colours::gold);
    if (group(gui, "Erasing"_t, true)) live = editor.first_live();
    switch_row(gui, {"X-lines"_t, "A full row from the left wall to the right is erased."_t}, live.kill.x);
    {
        const bool flat = rules.size.one_deep();
        const Disabled disabled(flat);
        switch_row(gui,
                   {"Z-lines"_t, flat ? "In a one-deep room every cube would be a Z-line."_t
                                      : "A full row from the front to the back is erased."_t},
                   live.kill.z);
    }
    switch_row(gui, {"Planes"_t, "A whole full layer is erased."_t}, live.kill.plane);
    choice_row(
        gui,
        {"Order"_t,
         "In turn: X-lines go first, then Z-lines, then planes. Together: all go at once, so lines can cross."_t},
        live.erase_order, {"In turn"_t, "Together"_t});
    choice_row(
        gui,
        {"Scoring"_t,
         "By speed: 5 × speed × units. By table: the list of points below. By chain: cubes × units × wave × speed. Arcade and Modern add combos and feats back to back."_t},
        live.scoring, {"By speed"_t, "By table"_t, "By chain"_t, "Arcade"_t, "Modern"_t});
    slider_row(gui, {"Speed"_t, "How fast pieces fall. Raising it never changes the score table."_t}, live.speed,
               {1, std::max(1, rules.top_speed())});

    if (const Phrase why = pointless_erasure(live, rules.has_freeze()); !why.empty()) {
        note(gui, why, colours::gold);
        if (live.kill.plane && button(gui, "Erase planes only"_t)) live.kill = {.x = false, .z = false, .plane = true};
    }
    if (editor.would_mix())
        note(gui, "Any change here but a higher speed moves this game to the Mixed table."_t, colours::gold);
    if (live != editor.live()) actions.change = live;
}

void room_rows(Gui& gui, Rules& rules) {
    slider_row(gui, {"Width"_t, "Cells from left to right."_t}, rules.size.width, limits::width);
    // The slider's lowest place stands for 1, since no room is 2 deep.
    int depth = std::max(rules.size.depth, limits::depth.low - 1);
    if (slider_row(gui, {"Depth"_t, "Cells from front to back. A depth of 1 makes a flat game."_t}, depth,
                   {limits::depth.low - 1, limits::depth.high}, std::to_string(rules.size.depth))) {
        rules.size.depth = limits::depth.contains(depth) ? depth : 1;
        play::suit_depth(rules);
    }
    slider_row(gui, {"Height"_t, "Layers from the floor to the top."_t}, rules.size.height, limits::height);
    slider_row(gui, {"Headroom"_t, "Layers above the top in which a piece can appear and turn."_t}, rules.size.headroom,
               limits::headroom);
    choice_row(gui,
               {"Game ends"_t,
                "When a cube rests in the top layer, or only when a piece is blocked or locks wholly above the top."_t},
               rules.top_out, {"At the top layer"_t, "When blocked"_t});
}

void piece_rows(Gui& gui, Rules& rules, PanelActions& actions) {
    const std::vector<std::string> sets(formats::piece_set_names.begin(), formats::piece_set_names.end());
    int set = formats::is_built_in(rules.pieces)
                  ? static_cast<int>(std::find(sets.begin(), sets.end(), rules.pieces.name) - sets.begin())
                  : -1;
    if (list_row(gui, {"Set"_t, "The shapes that fall. Those too large for the room are left out."_t}, set, sets,
                 rules.pieces.name)) {
        rules.pieces = *formats::find_piece_set(sets[set]);
    }
    actions.files.open = button(gui, "Open a file"_t);
    tooltip(gui, gui.tr("A piece file or a rules file. You can also drop it on the window."_t));
    choice_row(
        gui,
        {"Dealing"_t, "From a bag, every piece comes once before any comes again. At random, any piece may come."_t},
        rules.randomizer, {"From a bag"_t, "At random"_t});
    slider_row(gui, {"Preview"_t, "How many of the next pieces are shown."_t}, rules.preview, limits::preview);
    switch_row(gui, {"Hold"_t, "A piece can be put aside for later, once for each lock."_t}, rules.hold);
    switch_row(gui, {"Kicks"_t, "A turn that does not fit may shift the piece a little."_t}, rules.kicks);
    switch_row(gui, {"Half turns"_t, "A piece can be turned right round with one key."_t}, rules.half_turns);
}

}  // namespace

std::optional<std::vector<int>> parse_numbers(std::string_view text) {
    constexpr std::string_view between = " ,;[]";
    std::vector<int> numbers;
    for (std::size_t at = text.find_first_not_of(between); at != std::string_view::npos;) {
        const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), numbers.emplace_back());
        if (error != std::errc{}) return std::nullopt;
        at = text.find_first_not_of(between, end - text.data());
    }
    return numbers;
}

Phrase pointless_erasure(const LiveRules& live, bool freeze) {
    const KillModes kill = live.kill;
    if (!kill.any()) return "Nothing is erased, so nothing scores."_t;
    if (!kill.plane || (!kill.x && !kill.z) || (freeze && live.erase_order == EraseOrder::Together)) return {};
    return live.erase_order == EraseOrder::InTurn ? "Lines are erased first, so a plane never counts."_t
                                                  : "A plane counts only if one wave completes all of its lines."_t;
}

Phrase pointless_pace(const Rules& rules) {
    const bool speeds_up = rules.speed_up != SpeedUp::Never;
    if (speeds_up && rules.speed_steps.empty()) return "With no steps, the speed never rises."_t;
    if (speeds_up && rules.live.speed == rules.top_speed())
        return "The game starts at its top speed, so it cannot rise."_t;
    if (!speeds_up && !rules.speed_steps.empty()) return "The steps do nothing while the game never speeds up."_t;
    return {};
}

void RulesTab::follow(const play::RulesEditor& editor) {
    if (std::exchange(revision_, editor.revision()) == editor.revision()) return;
    const auto typed = [](const std::vector<int>& numbers) {
        return Typed{fmt::format("{}", fmt::join(numbers, ", "))};
    };
    const Rules& rules = editor.draft().rules;
    fall_ticks_ = typed(rules.fall_ticks);
    fall_layers_ = typed(rules.fall_layers);
    speed_steps_ = typed(rules.speed_steps);
    points_ = typed(rules.points);
}

void RulesTab::pace_rows(Gui& gui, Rules& rules) {
    const auto numbers_row = [&](Row row, Typed& typed, std::vector<int>& numbers) {
        if (!text_row(gui, row, typed.text, longest_text).changed) return;
        const auto parsed = parse_numbers(typed.text);
        typed.sound = parsed.has_value();
        if (parsed) numbers = *parsed;
    };

    slider_row(gui, {"Lock delay"_t, "Ticks for which a landed piece can still slide. A second has 60."_t},
               rules.lock_delay, limits::lock_delay);
    slider_row(gui, {"Lock limit"_t, "Ticks from a piece's first rest until it locks, whatever is done to it."_t},
               rules.lock_limit, {0, std::max(600, rules.lock_limit)}, rules.lock_limit == 0 ? gui.tr("None"_t) : "");
    slider_row(gui, {"Fade"_t, "Ticks that erased cubes take to fade."_t}, rules.fade_ticks, limits::fade_ticks);
    numbers_row({"Fall ticks"_t, "Ticks for each layer of a fall, at each speed from the first."_t}, fall_ticks_,
                rules.fall_ticks);
    numbers_row({"Fall layers"_t, "Layers in each fall, at each speed from the first. With none it is one."_t},
                fall_layers_, rules.fall_layers);
    choice_row(gui, {"Speeds up"_t, "What makes the game faster."_t}, rules.speed_up,
               {"Never"_t, "By cubes erased"_t, "By score"_t});
    numbers_row({"Speed steps"_t, "The cubes or the score at which each next speed is reached."_t}, speed_steps_,
                rules.speed_steps);
    numbers_row({"Points"_t, "For one, two, three and more units at once, when scoring is by table."_t}, points_,
                rules.points);
    note(gui, pointless_pace(rules), colours::gold);
}

void RulesTab::keeping_rows(Gui& gui, const formats::RulesFile& draft, PanelActions& actions) {
    group(gui, "Keep these rules"_t);
    const bool entered =
        text_row(gui, {"Name"_t, "The game's name in the menu."_t}, title_, formats::max_title).entered;
    const bool named = !formats::trimmed(title_).empty();
    const bool sound = refusal(gui, draft.rules).empty();
    const Disabled unsound(!sound);
    const float half = shared_width(2);
    {
        const Disabled unnamed(!named);
        if ((button(gui, "Save to the menu"_t, {half}) || entered) && sound && named) {
            actions.save = draft;
            actions.save->look.title = title_;
        }
    }
    same_line();
    if (!button(gui, "Share"_t, {half})) return;
    actions.share = draft;
    if (named) actions.share->look.title = formats::tidy_line(title_, formats::max_title);
}

std::string RulesTab::refusal(const Gui& gui, const Rules& rules) const {
    if (!fall_ticks_.sound || !fall_layers_.sound || !speed_steps_.sound || !points_.sound)
        return gui.tr("A list holds whole numbers, as in 60, 48, 30."_t);
    const auto problem = find_problem(rules);
    return problem ? problem->key + ": " + problem->text(gui.tr({problem->reason})) : "";
}

PanelActions RulesTab::draw(Gui& gui, play::RulesEditor& editor) {
    using Group = play::RulesEditor::Group;
    follow(editor);
    formats::RulesFile& draft = editor.draft();
    const auto title = [&](Phrase words, Group of) {
        if (group(gui, words, true)) editor.reset(of);
    };
    PanelActions actions;
    const play::LibraryEntry* const room =
        edited_room_ && edited_room_->rules.name == draft.name ? &*edited_room_ : nullptr;
    const bool drafting = room != nullptr || editor.needs_new_game() || !refusal(gui, draft.rules).empty();
    {
        const Scroller rows("rules", {0, drafting ? -gui.px(62) : 0});
        live_rows(gui, editor, actions);
        title("Freeze"_t, Group::Freeze);
        freeze_rows(gui, draft.rules);
        title("Room"_t, Group::Room);
        room_rows(gui, draft.rules);
        title("Pieces"_t, Group::Pieces);
        piece_rows(gui, draft.rules, actions);
        title("Pace and points"_t, Group::Pace);
        pace_rows(gui, draft.rules);
        title("Goal and limits"_t, Group::Goal);
        goal_and_limit_rows(gui, draft.rules);
        draft.look.view = formats::suited_view(draft.look.view, draft.rules.size);
        keeping_rows(gui, draft, actions);
    }
    if (const std::string why = refusal(gui, draft.rules); drafting && !why.empty()) {
        paragraph(gui, why, colours::danger, Font::Small);
    } else if (room != nullptr) {
        paragraph(gui, room->rules.look.title, colours::quiet, Font::Small);
        if (button(gui, "Save the changes"_t, {.emphasis = Emphasis::Chosen})) {
            actions.save = draft;
            actions.in_place_of = room->file;
        }
    } else if (drafting) {
        note(gui, "These rules need a new game."_t);
        if (button(gui, "New game with these rules"_t, {.emphasis = Emphasis::Chosen})) actions.start = draft;
    }
    return actions;
}

}  // namespace roomfall::ui
