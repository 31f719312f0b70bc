#include "ui/cards/lobby_card.hpp"

#include <algorithm>

#include "bot/level.hpp"
#include "play/rules/modes.hpp"
#include "ui/cards/online_cards.hpp"
#include "ui/hud/arena.hpp"
#include "ui/kit/online_words.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

using online::Member;
namespace request = online::request;

constexpr float member_height = 34;

int count_seated(const online::reply::Lobby& lobby) {
    return static_cast<int>(
        std::count_if(lobby.members.begin(), lobby.members.end(), [](const Member& each) { return !each.watching; }));
}

bool in_one_column(const Gui& gui) { return gui.window().size().x < gui.px(800); }

bool is_maker(const LobbyView& view) { return view.lobby.maker == view.lobby.you; }

void invitation_part(Gui& gui, const LobbyView& view, LobbyChoice& choice) {
    Canvas canvas = Canvas::card(gui);
    const auto small_line = [&](std::string_view words) {
        const Rect box = reserve({free_width(), gui.fonts().size(Font::Small)});
        canvas.text(box.centre(), words, {Font::Small, colours::quiet, anchor::centre, box.size().x});
    };
    small_line(gui.tr(view.lobby.rated ? "Quick match. Others can watch with this code."_t
                                       : "Invite with this code, or send the link."_t));
    const Rect line = reserve({free_width(), gui.px(80)});
    const bool fits = canvas.measure(view.lobby.code, Font::Title).x <= line.size().x;
    canvas.text(line.centre(), view.lobby.code, {fits ? Font::Title : Font::Heading, colours::gold, anchor::centre});
    choice.copy_link = menu_button(gui, "Copy link"_t);
    small_line(view.link);
}

void rules_part(Gui& gui, const LobbyView& view, LobbyChoice& choice) {
    if (!in_one_column(gui)) gap(gui, 10);
    const Rect picture = reserve(lobby_picture_size(gui));
    if (view.picture) Canvas::card(gui).image(picture, view.picture, Rgba(255), {{0, 0}, {1, 1}}, gui.px(8));
    same_line();
    const Stack facts;
    paragraph(gui, title_of(gui, view.rules.look), colours::text, Font::Bold);
    paragraph(gui, describe(gui, play::without_goal(view.rules.rules)), colours::accent, Font::Small);
    if (is_maker(view)) choice.change_rules = button(gui, "Change the rules"_t);
    if (view.has_replay) choice.replay = button(gui, "Replay the last round"_t);
}

std::pair<Phrase, Rgba> state_of(const Member& member) {
    if (!member.present) return {"Away"_t, colours::gold};
    if (member.watching) return {"Watching"_t, colours::quiet};
    return member.ready ? std::pair("Ready to play"_t, colours::good) : std::pair("Not ready"_t, colours::quiet);
}

void member_row(Gui& gui, const LobbyView& view, const Member& member, LobbyChoice& choice) {
    const Scope scope(member.id);
    const online::reply::Lobby& lobby = view.lobby;
    const bool own = member.id == lobby.you;
    const float height = gui.px(member_height) + FingerSized::extra_height(gui) / 2;
    const Rect line = reserve({free_width() - (is_maker(view) && !own ? height + gui.px(8) : 0), height});
    const std::string name = player_name(gui, member.name, member.bot);
    Canvas canvas = Canvas::card(gui);
    if (is_maker(view) && !own) {
        same_line();
        const Tile remove = tile(gui, "Remove " + name, {free_width(), height}, Emphasis::Quiet);
        for (const vec2 arm : {gui.px(5, 5), gui.px(5, -5)})
            canvas.path(std::array{remove.rect.centre() - arm, remove.rect.centre() + arm}, colours::quiet, gui.px(2));
        if (remove.pressed) choice.request = request::Remove{member.id};
    }

    const float middle = line.centre().y;
    const auto [state, colour] = state_of(member);
    canvas.box(line, faded(colours::field, own ? 1 : 0.5F), gui.px(6));
    canvas.disc({line.low.x + gui.px(16), middle}, gui.px(5), colour == colours::quiet ? colours::faint : colour);
    float right = line.high.x - gui.px(10);
    if (lobby.rounds > 0 && !member.watching)
        right = draw_wins(canvas, {right, middle}, member.wins, gui.px(5)) - gui.px(6);
    const Phrase greeting = view.greeting_of(member.id);
    const Type type =
        greeting.empty() ? Type{Font::Small, colour, anchor::right} : Type{Font::Bold, colours::gold, anchor::right};
    right = canvas.text({right, middle}, gui.tr(greeting.empty() ? state : greeting), type).low.x - gui.px(8);
    const std::string role = lobby.rated && member.bot == 0 ? std::to_string(member.rating)
                             : member.id == lobby.maker     ? gui.tr("maker"_t)
                                                            : "";
    const float left = line.low.x + gui.px(32);
    const float room = std::max(1.F, right - left - canvas.measure(role, Font::Small).x - gui.px(8));
    const Rect named =
        canvas.text({left, middle}, name, {own ? Font::Bold : Font::Body, colours::text, anchor::left, room});
    canvas.text({named.high.x + gui.px(8), middle + gui.px(1)}, role, {Font::Small, colours::quiet, anchor::left});
}

// It stands above the list, so that it stays under the pointer as the list grows.
void bot_row(Gui& gui, bool full, LobbyChoice& choice) {
    const Disabled no_seat(full);
    const float side = gui.px(42);
    const Rect label = reserve({free_width() - (side + gui.px(8)) * bot::levels.high, gui.px(member_height)});
    Canvas canvas = Canvas::card(gui);
    canvas.text({label.low.x, label.centre().y}, gui.tr("Add a bot of level"_t),
                {Font::Body, colours::quiet, anchor::left, std::max(1.F, label.size().x)});
    for (int level = bot::levels.low; level <= bot::levels.high; ++level) {
        same_line();
        const Tile face = tile(gui, "Add bot " + std::to_string(level), {std::min(side, free_width()), label.size().y});
        canvas.text(face.rect.centre(), std::to_string(level),
                    {Font::Body, faded(colours::text, full ? 0.4F : 1), anchor::centre});
        if (face.pressed) choice.request = request::AddBot{level};
    }
}

void members_part(Gui& gui, const LobbyView& view, LobbyChoice& choice) {
    const online::reply::Lobby& lobby = view.lobby;
    const int seated = count_seated(lobby);
    if (const Member* winner = lobby.winner ? lobby.find(*lobby.winner) : nullptr) {
        paragraph(gui, gui.tr("{} won the match"_t, {player_name(gui, winner->name, winner->bot)}), colours::gold,
                  Font::Bold);
    } else {
        paragraph(gui, gui.tr("Players"_t), colours::text, Font::Bold);
    }
    if (is_maker(view)) bot_row(gui, seated >= lobby.seats, choice);
    for (const Member& member : lobby.members) {
        if (!member.watching) member_row(gui, view, member, choice);
    }
    for (const Member& member : lobby.members) {
        if (member.watching) member_row(gui, view, member, choice);
    }
    if (seated < lobby.seats) {
        const Rect line = reserve({free_width(), gui.px(member_height)});
        Canvas canvas = Canvas::card(gui);
        canvas.frame(line, faded(colours::faint, 0.6F), gui.px(6));
        canvas.text(line.centre(), gui.tr("Free seats: {}"_t, {std::to_string(lobby.seats - seated)}),
                    {Font::Small, colours::quiet, anchor::centre});
    }
}

Phrase what_is_awaited(const LobbyView& view) {
    if (view.cut_off) return "The connection is cut. Reconnecting…"_t;
    if (count_seated(view.lobby) >= 2) return "The match begins when everyone is ready."_t;
    return is_maker(view) ? "It takes two. Send someone the link, or add a bot."_t
                          : "It takes two. Waiting for another player."_t;
}

void lobby_footer(Gui& gui, const LobbyView& view, const Member& own, LobbyChoice& choice) {
    const online::reply::Lobby& lobby = view.lobby;
    const int seated = count_seated(lobby);
    const ButtonLook look{.width = shared_width(is_maker(view) ? 4 : lobby.rated ? 2 : 3), .large = true};
    choice.leave = button(gui, "Leave"_t, look);
    if (!lobby.rated) {
        const Disabled no_seat(own.watching && seated >= lobby.seats);
        same_line();
        if (button(gui, own.watching ? "Take a seat"_t : "Watch"_t, look))
            choice.request = request::Watch{!own.watching};
    }
    if (is_maker(view)) {
        const Disabled too_few(seated < 2);
        same_line();
        if (button(gui, "Start"_t, look)) choice.request = request::Start{};
    }
    same_line();
    const Disabled watching(own.watching);
    // One button whatever it says, so that it keeps the keyboard.
    const Tile face = tile(gui, "Ready", {free_width(), gui.px(42)}, own.ready ? Emphasis::Plain : Emphasis::Chosen);
    if (!own.watching) focus_at_first();
    Canvas::card(gui).text(
        face.rect.centre(),
        gui.tr(own.ready          ? "Wait"_t
               : lobby.rounds > 0 ? "Rematch"_t
                                  : "Ready"_t),
        {Font::Bold, faded(colours::text, own.watching ? 0.4F : 1), anchor::centre, face.rect.size().x});
    if (face.pressed) choice.request = request::Ready{!own.ready};
}

}  // namespace

scene::ivec2 lobby_picture_size(const Gui& gui) { return in_one_column(gui) ? gui.px(76, 86) : gui.px(150, 170); }

LobbyChoice lobby_card(Gui& gui, const LobbyView& view) {
    LobbyChoice choice;
    const bool upright = in_one_column(gui);
    const FingerSized rows(gui);
    const Card card(gui, "lobby", {.at = gui.window().centre(), .size = upright ? gui.px(520, 960) : gui.px(940, 570)});
    {
        const float greeting_lines = free_width() > gui.px(600) ? 1 : 2;
        const Scroller body("body", {0, -gui.px(74) - greeting_lines * (gui.px(36) + FingerSized::extra_height(gui))});
        {
            const Stack left(upright ? 0 : gui.px(400));
            invitation_part(gui, view, choice);
            rules_part(gui, view, choice);
        }
        if (!upright) {
            same_line();
            reserve(gui.px(14, 1));
            same_line();
        }
        const Stack right;
        members_part(gui, view, choice);
    }
    note(gui, what_is_awaited(view), view.cut_off ? colours::gold : colours::quiet);
    if (const std::optional<online::Greeting> greeting = greeting_buttons(gui))
        choice.request = request::Greet{*greeting};
    const Member* own = view.lobby.find(view.lobby.you);
    lobby_footer(gui, view, own != nullptr ? *own : Member{.watching = true}, choice);
    return choice;
}

}  // namespace roomfall::ui
