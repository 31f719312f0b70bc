#include "ui/hud/arena.hpp"

#include <algorithm>

#include "play/round/versus_match.hpp"
#include "ui/hud/versus_hud.hpp"

namespace roomfall::ui {
namespace {

constexpr float name_bar_height = 22;

// Of all grids that hold `count` places, the one in which a room of that shape is largest.
std::vector<Rect> grid_of(const Gui& gui, Rect area, int count, float aspect) {
    const float space = gui.px(6);
    const auto rows_for = [&](int columns) { return (count + columns - 1) / columns; };
    const auto cell_for = [&](int columns) { return (area.size() + space) / vec2(columns, rows_for(columns)) - space; };
    const auto room_height = [&](int columns) {
        return std::min(cell_for(columns).x / aspect, cell_for(columns).y - gui.px(name_bar_height));
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) {
        if (room_height(more) > room_height(columns)) columns = more;
    }
    // A frame that is much larger than its room looks empty, but a name needs some width.
    const float height = std::clamp(room_height(columns), 1.F, gui.px(380));
    const vec2 most(std::max(gui.px(130), 1.4F * height * aspect), 1.2F * height + gui.px(name_bar_height));
    const vec2 cell = glm::max(glm::floor(glm::min(cell_for(columns), most)), 1.F);
    const vec2 corner = glm::round(area.centre() - ((cell + space) * vec2(columns, rows_for(columns)) - space) / 2.F);
    std::vector<Rect> places;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const float gaps_in_row = static_cast<float>(std::max(0, (row + 1) * columns - count));
        const vec2 low = glm::round(corner + (cell + space) * (vec2(i % columns, row) + vec2(gaps_in_row / 2, 0)));
        places.push_back({low, low + cell});
    }
    return places;
}

// Small words on a colour, with the middle of their top at `at`.
void draw_tag(Canvas& canvas, vec2 at, float most_width, Phrase phrase, Rgba colour) {
    const Gui& gui = canvas.gui();
    const std::string words = gui.tr(phrase);
    const vec2 size = glm::min(glm::round(canvas.measure(words, Font::Small)) + gui.px(12, 2), most_width);
    const vec2 low = glm::round(at - size * anchor::top);
    canvas.box({low, low + size}, colour, size.y / 2);
    canvas.text(low + size / 2.F, words, {Font::Small, colours::dark, anchor::centre, std::max(1.F, size.x)});
}

void draw_small_threats(Canvas& canvas, Rect room, const Game& game) {
    const Gui& gui = canvas.gui();
    const int height = game.rules().size.height;
    const auto bar_of = [&](int layers) {
        const float share = static_cast<float>(std::min(layers, height)) / static_cast<float>(height);
        return Rect{{room.low.x, room.high.y - std::ceil(share * room.size().y)},
                    {room.low.x + gui.px(5), room.high.y}};
    };
    if (const int layers = game.siege().threatening(); layers > 0) canvas.box(bar_of(layers), colours::gold);
    if (const int due = game.siege().due(game.ticks()); due > 0) canvas.box(bar_of(due), colours::danger);
}

}  // namespace

ArenaLayout lay_out_arena(const Gui& gui, Rect area, RoomSize size, int small_rooms, bool steers) {
    area = under_scoreboard(gui, area);
    const bool flat = size.one_deep();
    const float aspect = flat ? static_cast<float>(size.width) / static_cast<float>(size.ceiling()) : 0.7F;
    Rect others = area.grown(-gui.px(8));
    Rect large = area;
    // What a short phone's keys leave is nearly square, and the large room needs all of its height.
    if (area.size().x > (steers ? 0.75F : 1) * area.size().y) {
        const float share = area.size().x < gui.px(600) ? 0.24F : flat ? 0.4F : 0.3F;
        large.high.x = std::round(area.high.x - area.size().x * share);
        others.low.x = large.high.x;
    } else {
        large.low.y = std::round(area.low.y + area.size().y * (steers ? 0.2F : 0.34F));
        others.high.y = large.low.y;
    }
    return {large, grid_of(gui, others, small_rooms, aspect)};
}

Rect small_room(const Gui& gui, Rect place) {
    const Rect room = Rect{place.low, place.high - gui.px(0, name_bar_height)}.grown(-gui.px(3));
    return {room.low, glm::max(room.high, room.low + 1.F)};
}

float draw_wins(Canvas& canvas, vec2 at, int wins, float radius) {
    for (int round = play::VersusMatch::wins_needed - 1; round >= 0; --round, at.x -= 2.7F * radius)
        canvas.disc(at - vec2(radius, 0), radius, round < wins ? colours::good : colours::faint);
    return at.x;
}

void draw_small_seat(Gui& gui, Rect place, const SeatView& seat) {
    Canvas canvas = Canvas::hud(gui);
    const float rounding = gui.px(8);
    const bool out = !seat.fate.empty() && !seat.won;
    const Rect room = small_room(gui, place);
    if (out || seat.absent) canvas.box(place, faded(colours::dark, 0.65F), rounding);
    if (seat.fate.empty()) draw_small_threats(canvas, room, seat.game);

    const Rect bar{{place.low.x, place.high.y - gui.px(name_bar_height)}, place.high};
    canvas.box(bar, colours::pane, rounding);
    // In a narrow place the name needs the whole bar.
    const bool narrow = place.size().x < gui.px(160);
    const float margin = gui.px(place.size().x < gui.px(100) ? 3 : 7);
    const float left = bar.low.x + margin;
    float right = bar.high.x - margin;
    if (seat.wins && !narrow) right = draw_wins(canvas, {right, bar.centre().y}, *seat.wins, gui.px(4));
    if (seat.wins > 0 && narrow) draw_wins(canvas, {right, bar.low.y - gui.px(8)}, seat.wins.value_or(0), gui.px(4));
    canvas.text({left, bar.centre().y}, seat.name,
                {Font::Small, out ? colours::quiet : colours::text, anchor::left, std::max(1.F, right - left)});

    const bool marked = seat.won || seat.target;
    canvas.frame(place,
                 seat.won      ? colours::good
                 : seat.target ? colours::accent
                               : colours::faint,
                 rounding, marked ? gui.px(2) : 1);
    const vec2 top(place.centre().x, place.low.y + gui.px(4));
    if (!seat.greeting.empty()) {
        draw_tag(canvas, top, place.size().x, seat.greeting, colours::text);
    } else if (seat.target) {
        draw_tag(canvas, top, place.size().x, "Target"_t, colours::accent);
    }
    const vec2 middle = room.centre() - gui.px(0, 8);
    if (!seat.fate.empty()) {
        draw_tag(canvas, middle, place.size().x, seat.fate, seat.won ? colours::good : colours::danger);
    } else if (seat.absent) {
        draw_tag(canvas, middle, place.size().x, "Away"_t, colours::gold);
    }
}

void draw_large_seat(Gui& gui, Rect room, const SeatView& seat) {
    Canvas canvas = Canvas::hud(gui);
    if (!seat.greeting.empty())
        draw_banner(canvas, {room.centre().x, room.low.y}, gui.tr(seat.greeting), colours::text);
    if (!seat.fate.empty()) {
        draw_verdict(gui, room, seat.won ? "Wins the round"_t : seat.fate, seat.won, seat.game);
    } else if (seat.absent) {
        draw_banner(canvas, room.centre(), gui.tr("Away"_t), colours::gold);
    }
}

void draw_arena_scoreboard(Gui& gui, Rect area, std::span<const SeatView> seats, int large) {
    Scoreboard board{{seats[large].name}, {seats[large].wins}, play::VersusMatch::wins_needed};
    for (const SeatView& seat : seats) board.ticks = std::max(board.ticks, seat.game.ticks());
    if (seats.size() == 2) {
        board.names[1] = seats[1 - large].name;
        board.wins[1] = seats[1 - large].wins;
    } else {
        const auto in = [](const SeatView& seat) { return seat.fate.empty() || seat.won; };
        board.names[1] = gui.tr("{} of {} left"_t, {std::to_string(std::count_if(seats.begin(), seats.end(), in)),
                                                    std::to_string(seats.size())});
    }
    draw_scoreboard(gui, area, board);
}

}  // namespace roomfall::ui
