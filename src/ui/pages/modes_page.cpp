#include "ui/pages/modes_page.hpp"

#include "bot/level.hpp"
#include "play/rules/generated.hpp"
#include "play/rules/table_name.hpp"
#include "ui/hud/keys.hpp"
#include "ui/kit/medals.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/calendar.hpp"
#include "ui/pages/progress_pane.hpp"
#include "ui/pages/score_rows.hpp"

namespace roomfall::ui {
namespace {

constexpr std::size_t best_rows_shown = 5;

constexpr std::array tab_names{"Sprint"_t,  "Blitz"_t,    "Dig"_t,    "Daily"_t,
                               "Puzzles"_t, "Practice"_t, "Versus"_t, "Progress"_t};
constexpr std::array tab_blurbs{
    "Erase the lines or layers as fast as you can."_t,
    "Score all you can in three minutes."_t,
    "Fill the holes in the floor until no grey cube is left, as fast as you can."_t,
    "One game a day, the same for everyone. A new one starts at midnight UTC."_t,
    "A set room, a few pieces and a goal. Undo and retry are free, and so is the first hint; solve it with no more for a star."_t,
    "No clock and no score table. Undo, build the room you want, and choose the pieces."_t,
    "Best of three, with the same pieces. Erase two or more at once to send holed layers; erase anything to cancel those that are coming."_t,
    "Your totals, your best results, and how they came."_t};

int columns_of(const Gui& gui, float least_width) {
    return std::max(1, static_cast<int>(free_width() / gui.px(least_width)));
}

void beside_with_a_gap(Gui& gui) {
    same_line();
    reserve(gui.px(10, 1));
    same_line();
}

// A button with a name and a small line under it.
Tile two_line_tile(Gui& gui, std::string_view name, float width, std::string_view words, std::string_view detail,
                   bool chosen, bool possible = true) {
    const Disabled disabled(!possible);
    const Tile face = tile(gui, name, {width, gui.px(50)}, chosen ? Emphasis::Chosen : Emphasis::Plain);
    Canvas canvas = Canvas::card(gui);
    const Rgba colour = faded(colours::text, possible ? 1 : 0.4F);
    canvas.text(face.rect.centre() - gui.px(0, detail.empty() ? 0 : 9), words,
                {Font::Body, colour, anchor::centre, width - gui.px(8)});
    canvas.text(face.rect.centre() + gui.px(0, 12), detail,
                {Font::Small, colours::gold, anchor::centre, width - gui.px(8)});
    return face;
}

std::optional<ModeTab> tab_row(Gui& gui, ModeTab shown) {
    std::optional<ModeTab> pressed;
    const int columns = free_width() > gui.px(700) ? 8 : 4;
    const float width = shared_width(columns);
    for (int i = 0; i < std::ssize(tab_names); ++i) {
        if (i % columns != 0) same_line();
        const auto tab = static_cast<ModeTab>(i);
        if (button(gui, tab_names[i], {width, tab == shown ? Emphasis::Chosen : Emphasis::Quiet, true})) pressed = tab;
    }
    return pressed;
}

Medal medal_in(const play::ScoreTable* table) {
    return table != nullptr && table->own_best() != nullptr ? table->own_best()->medal : Medal::None;
}

void room_tiles(Gui& gui, ModesState& state, const ModesView& view) {
    const auto count = static_cast<int>(view.rooms.size());
    const int rows = (count - 1) / columns_of(gui, 120) + 1;
    const int columns = (count - 1) / rows + 1;
    const float width = shared_width(columns);
    for (int i = 0; i < count; ++i) {
        const ModeRoom& room = view.rooms[i];
        const Scope scope(i);
        if (i % columns != 0) same_line();
        const play::ScoreTable* table = view.table(room.table);
        const std::string best = table != nullptr ? result_of(gui, table->rows.front()) : "";
        const Tile face = two_line_tile(gui, room.rules.look.title, width, title_of(gui, room.rules.look), best,
                                        &room == &view.chosen, room.possible);
        if (Canvas canvas = Canvas::card(gui); medal_in(table) != Medal::None)
            draw_medal(canvas, {face.rect.low.x + gui.px(14), face.rect.centre().y + gui.px(12)}, gui.px(8),
                       medal_in(table));
        if (face.pressed) {
            state.room = room.rules.name;
            state.take_keys = true;
        }
    }
}

void rival_tiles(Gui& gui, ModesState& state, const ModesView& view) {
    std::vector<Rival> rivals;
    for (int level = bot::levels.low; level <= bot::levels.high; ++level) rivals.push_back({Rival::Kind::Bot, level});
    if (!gui.using_touch() || state.rival.kind == Rival::Kind::Keyboard) rivals.push_back({Rival::Kind::Keyboard});
    rivals.push_back({Rival::Kind::Pad});
    const int columns = free_width() > gui.px(700) ? static_cast<int>(rivals.size()) : 3;
    const float width = shared_width(columns);
    for (int i = 0; i < std::ssize(rivals); ++i) {
        const Rival rival = rivals[i];
        if (i % columns != 0) same_line();
        const Phrase device = rival.kind == Rival::Kind::Pad ? "on a pad"_t : "on the keyboard"_t;
        std::string detail =
            rival.kind == Rival::Kind::Bot ? gui.tr("Bot {}"_t, {std::to_string(rival.level)}) : gui.tr(device);
        if (const auto rounds = view.progress.rounds.find(rival.occasion().rival);
            rounds != view.progress.rounds.end()) {
            detail = gui.tr("Rounds {} : {}"_t, {number(gui, rounds->second.won), number(gui, rounds->second.lost)});
        }
        const std::string name =
            rival.kind == Rival::Kind::Bot ? "Bot " + std::to_string(rival.level) : std::string(device.english);
        if (two_line_tile(gui, name, width, rival_name(gui, rival.occasion()), detail, rival == state.rival).pressed) {
            state.rival = rival;
            state.take_keys = true;
        }
    }
}

void keys_of_two(Gui& gui, const Rules& rules) {
    for (const int side : {0, 1}) {
        note(gui, side == 0 ? "Left player"_t : "Right player"_t, colours::text);
        gui.show_keys_of(Hands{&gui.settings().controls.halves[side]});
        steering_keys(gui, rules.size.one_deep() ? input::Layout::Flat : input::Layout::Deep, rules);
    }
    gui.show_keys_of(std::nullopt);
}

void room_facts(Gui& gui, const ModesState& state, const ModesView& view, ModesChoice& choice) {
    const Rules& rules = view.chosen.rules.rules;
    const std::string goal = state.tab == ModeTab::Versus ? "" : goal_of(gui, rules);
    heading(gui, goal.empty() ? title_of(gui, view.chosen.rules.look) : goal);
    const std::string facts = describe(gui, play::without_goal(rules));
    paragraph(gui, goal.empty() ? facts : title_of(gui, view.chosen.rules.look) + "  ·  " + facts, colours::accent,
              Font::Small);
    if (!view.chosen.possible)
        return note(gui, "This mode needs a room in which something is erased."_t, colours::gold);
    const bool one_keyboard = state.tab == ModeTab::Versus && state.rival.kind == Rival::Kind::Keyboard;
    if (one_keyboard) keys_of_two(gui, rules);
    if (state.tab == ModeTab::Versus && state.rival.kind == Rival::Kind::Pad) {
        note(gui, "The right player has the pad. If there are two, each player has one."_t, colours::text);
    }
    if (state.tab != ModeTab::Daily && !one_keyboard)
        paragraph(gui, gui.tr({view.chosen.rules.look.blurb}), colours::quiet);
    if (state.tab == ModeTab::Practice) return;
    if (view.chosen.marks) medal_row(gui, *view.chosen.marks, rules, medal_in(view.table(view.chosen.table)));
    std::vector<play::ScoreRow> best;
    if (const play::ScoreTable* table = view.table(view.chosen.table)) best = table->rows;
    const std::size_t shown = state.tab == ModeTab::Daily || one_keyboard ? best_rows_shown - 2 : best_rows_shown - 1;
    best.resize(std::min(best.size(), shown));
    gap(gui, 2);
    note(gui, state.tab == ModeTab::Versus ? "The quickest rounds won"_t : "The best so far"_t);
    choice.watch = score_rows(gui, best, {.height = gui.px(28)}).watch;
    empty_rows(gui, best.size(), shown, gui.px(28));
}

// The picture stands beside the facts where there is room.
void room_pane(Gui& gui, const ModesState& state, const ModesView& view, ModesChoice& choice) {
    gap(gui, 6);
    const vec2 size = modes_picture_size(gui);
    if (free_width() < size.x + gui.px(400)) return room_facts(gui, state, view, choice);
    const Rect picture = reserve(size);
    if (view.picture) Canvas::card(gui).image(picture, view.picture, Rgba(255), {{0, 0}, {1, 1}}, gui.px(8));
    beside_with_a_gap(gui);
    const Stack facts;
    room_facts(gui, state, view, choice);
}

void day_facts(Gui& gui, const ModesState& state, const ModesView& view, ModesChoice& choice) {
    paragraph(gui,
              formats::day_text(state.day.value_or(view.today)) + "  ·  " +
                  gui.tr("Streak: {}"_t, {number(gui, view.progress.streak(view.today))}) + "  ·  " +
                  gui.tr("Longest: {}"_t, {number(gui, view.progress.longest_streak())}),
              colours::gold, Font::Bold);
    room_facts(gui, state, view, choice);
    if (state.day) note(gui, "Only a game finished on its own day counts toward the streak."_t);
}

// In one column, the day's game comes before the calendar.
void daily_pane(Gui& gui, ModesState& state, const ModesView& view, ModesChoice& choice) {
    const bool wide = free_width() > gui.px(800);
    if (!wide) day_facts(gui, state, view, choice);
    {
        const Stack month(wide ? gui.px(560) : 0);
        play::Day day = state.day.value_or(view.today);
        if (calendar(gui, view.progress, view.today, day))
            state.day = day == view.today ? std::nullopt : std::optional(day);
    }
    if (!wide) return;
    beside_with_a_gap(gui);
    const Stack facts;
    day_facts(gui, state, view, choice);
    if (view.picture) {
        Canvas::card(gui).image(reserve(gui.px(state.day ? 170 : 200, state.day ? 170 : 200)), view.picture, Rgba(255),
                                {{0, 0}, {1, 1}}, gui.px(8));
    }
}

struct PuzzleFace {
    std::string_view name;
    std::string title;
    std::string detail;
    std::string number;  // Until it is solved.
    play::Solving solving = play::Solving::Not;
    bool chosen = false;
    float height = 72;
};

Tile puzzle_tile(Gui& gui, float width, const PuzzleFace& look) {
    const Tile face =
        tile(gui, look.name, {width, gui.px(look.height)}, look.chosen ? Emphasis::Chosen : Emphasis::Plain);
    Canvas canvas = Canvas::card(gui);
    const vec2 badge(face.rect.low.x + gui.px(20), face.rect.centre().y);
    const bool solved = look.solving != play::Solving::Not;
    if (solved) draw_badge(canvas, badge, look.solving);
    if (!solved) canvas.text(badge, look.number, {Font::Bold, faded(colours::text, 0.6F), anchor::centre});
    const float indent = solved || !look.number.empty() ? 20 : -8;
    const float room = width - gui.px(indent + 24);
    canvas.text(badge + gui.px(indent, -11), look.title, {Font::Body, colours::text, anchor::left, room});
    canvas.text(badge + gui.px(indent, 12), look.detail, {Font::Small, faded(colours::text, 0.7F), anchor::left, room});
    return face;
}

void goal_buttons(Gui& gui, ModesState& state) {
    std::vector<std::optional<GoalKind>> goals{std::nullopt};
    goals.insert(goals.end(), puzzle_goals.begin(), puzzle_goals.end());
    const int columns = columns_of(gui, 150);
    const float width = shared_width(columns);
    for (int i = 0; i < std::ssize(goals); ++i) {
        const std::optional<GoalKind> goal = goals[i];
        if (i % columns != 0) same_line();
        if (!button(gui, goal ? phrase_for(*goal) : "Any goal"_t,
                    {width, goal == state.endless_goal ? Emphasis::Chosen : Emphasis::Quiet}))
            continue;
        state.endless_goal = goal;
        state.choosing_goal = false;
        state.take_keys = true;
        if (!state.generated || state.generated > PuzzleSource::Hard) state.generated = PuzzleSource::Easy;
    }
}

void generated_tiles(Gui& gui, ModesState& state, const ModesView& view, ModesChoice& choice) {
    constexpr float height = 60;
    const int columns = columns_of(gui, 175);
    const float width = shared_width(columns);
    int drawn = 0;
    const auto offer = [&](Phrase name, std::string detail, play::Solving solving, bool chosen) {
        if (drawn++ % columns != 0) same_line();
        return puzzle_tile(gui, width, {name.english, gui.tr(name), std::move(detail), "", solving, chosen, height})
            .pressed;
    };
    const auto lead_to = [&](PuzzleSource kind, Phrase name, std::string detail, play::Solving solving) {
        if (offer(name, std::move(detail), solving, state.generated == kind)) state.generated = choice.generated = kind;
        if (state.generated == kind && std::exchange(state.take_keys, false)) focus_now();
    };

    lead_to(PuzzleSource::OfTheDay, "Puzzle of the day"_t,
            gui.tr(phrase_for(play::puzzle_of_the_day(view.today).id.seed.goal)), view.progress.solving(view.today));
    const auto best = view.progress.bests.find(std::string(play::run_table));
    lead_to(PuzzleSource::Run, "Timed run"_t,
            view.run_saved                      ? gui.tr("Continue"_t)
            : best != view.progress.bests.end() ? gui.tr("Best: {}"_t, {result_of(gui, best->second)})
                                                : gui.tr("12 in five minutes"_t),
            {});
    tooltip(gui, gui.tr(run_words()));
    constexpr std::array endless_names{"Endless: easy"_t, "Endless: medium"_t, "Endless: hard"_t};
    for (std::size_t grade = 0; grade < endless_names.size(); ++grade) {
        const auto solved = std::ssize(view.progress.endless[grade]);
        lead_to(static_cast<PuzzleSource>(grade), endless_names[grade],
                solved > 0 ? gui.tr("Solved: {}"_t, {number(gui, solved)}) : gui.tr("Always a new one"_t), {});
    }
    if (offer("Endless goal"_t, gui.tr(state.endless_goal ? phrase_for(*state.endless_goal) : "Any goal"_t), {},
              state.choosing_goal))
        state.choosing_goal = !state.choosing_goal;
    if (state.choosing_goal) goal_buttons(gui, state);
}

void puzzle_tiles(Gui& gui, ModesState& state, const ModesView& view, ModesChoice& choice) {
    const int columns = columns_of(gui, 175);
    const float width = shared_width(columns);
    const auto unsolved = [&](const std::string& id) { return view.progress.solving(id) == play::Solving::Not; };
    const auto next = static_cast<std::size_t>(std::find_if(view.shelf.ids.begin(), view.shelf.ids.end(), unsolved) -
                                               view.shelf.ids.begin());
    paragraph(gui, gui.tr("The collection"_t), colours::accent, Font::Bold);
    for (std::size_t i = 0; i < view.shelf.puzzles.size(); ++i) {
        const formats::Script& puzzle = view.shelf.puzzles[i];
        const Scope scope(static_cast<int>(i));
        const std::size_t place = i < view.shelf.built_in ? i : i - view.shelf.built_in;
        if (i == view.shelf.built_in) paragraph(gui, gui.tr("Your own"_t), colours::accent, Font::Bold);
        if (place % columns != 0) same_line();
        const Tile face = puzzle_tile(
            gui, width,
            {puzzle.look.title, title_of(gui, puzzle.look), goal_of(gui, puzzle.setup.rules), std::to_string(place + 1),
             view.progress.solving(view.shelf.ids[i]), i == next && !state.generated});
        if (i == next % view.shelf.puzzles.size() && !state.generated && std::exchange(state.take_keys, false))
            focus_now();
        if (!face.pressed) continue;
        choice.puzzle = i;
        state.generated.reset();
    }
}

void footer(Gui& gui, ModesState& state, const ModesView& view, ModesChoice& choice) {
    const bool starts = state.tab != ModeTab::Puzzles && state.tab != ModeTab::Progress;
    const bool races = state.tab <= ModeTab::Daily;
    const bool daily = state.tab == ModeTab::Daily;
    const ButtonLook look{.width = shared_width(1 + (starts ? 1 : 0) + (races ? 1 : 0) + (daily ? 1 : 0)),
                          .large = true};
    choice.back = button(gui, "Back"_t, look);
    if (const play::ScoreTable* table = view.table(view.chosen.table); races) {
        const Disabled disabled(table == nullptr);
        if (daily) {
            const auto result = view.progress.dailies.find(state.day.value_or(view.today));
            const Disabled not_played(result == view.progress.dailies.end() || !result->second.best);
            same_line();
            choice.copy = button(gui, "Copy the result"_t, look);
        }
        same_line();
        if (button(gui, "Race the best"_t, look) && table != nullptr) choice.race = table->rows.front().id;
    }
    if (starts) {
        const Disabled disabled(!view.chosen.possible);
        same_line();
        choice.start = button(gui, "Start"_t, {look.width, Emphasis::Chosen, true});
    }
    if (state.tab != ModeTab::Puzzles && std::exchange(state.take_keys, false)) focus_now();
}

}  // namespace

const play::ScoreTable* ModesView::table(std::string_view name) const {
    const auto is_it = [&](const play::ScoreTable& each) { return each.name == name && !each.rows.empty(); };
    const auto found = std::find_if(progress.tables.begin(), progress.tables.end(), is_it);
    return found != progress.tables.end() ? &*found : nullptr;
}

scene::ivec2 modes_picture_size(const Gui& gui) { return gui.px(300, 300); }

ModesChoice modes_page(Gui& gui, ModesState& state, const ModesView& view) {
    ModesChoice choice;
    const Card card(gui, "modes",
                    {.at = gui.window().centre(),
                     .size = gui.px(1160, gui.window().size().x < 1.5F * gui.window().size().y ? 1100 : 680)});
    // The view is of this tab, so another is shown only from the next frame.
    const std::optional<ModeTab> pressed = tab_row(gui, state.tab);
    {
        const Scope scope(static_cast<int>(state.tab));
        const Scroller body("body", {0, -gui.px(50)});
        if (view.reading) {
            reading_note(gui, *view.reading);
        } else {
            paragraph(gui, gui.tr(tab_blurbs[static_cast<int>(state.tab)]), colours::quiet);
        }
        gap(gui, 2);
        if (state.tab == ModeTab::Daily) {
            daily_pane(gui, state, view, choice);
        } else if (state.tab == ModeTab::Puzzles) {
            generated_tiles(gui, state, view, choice);
            puzzle_tiles(gui, state, view, choice);
        } else if (state.tab == ModeTab::Progress) {
            if (!view.reading)
                progress_pane(gui, view.progress, view.today, std::span(view.shelf.ids).first(view.shelf.built_in),
                              state.plotted);
        } else {
            if (state.tab == ModeTab::Versus) rival_tiles(gui, state, view);
            room_tiles(gui, state, view);
            room_pane(gui, state, view, choice);
        }
    }
    footer(gui, state, view, choice);
    state.tab = pressed.value_or(state.tab);
    if (pressed) state.take_keys = true;
    return choice;
}

}  // namespace roomfall::ui
