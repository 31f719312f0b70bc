#pragma once

#include "formats/backup.hpp"
#include "formats/record.hpp"
#include "online/address.hpp"
#include "play/library/shareable.hpp"
#include "play/session/plan.hpp"
#include "ui/panel/backup_cards.hpp"

namespace roomfall::app {

// The pages behind the title's menu.
enum class Page : std::uint8_t { Journey, Games, Modes, Scores, Saved, Shared, Things };

struct ReplayOptions {
    std::optional<formats::RulesLook> look;  // In place of the record's, which has no pictures of the player's.
    bool review = false;
    bool from_a_file = false;
};

// Where a screen or a dialog wants to go. They only say so: the Navigator builds whatever comes next.
namespace route {

// Closes the screen. A game that is closed is kept.
struct Back {};
// Closes only a dialog, as every route does.
struct Stay {};
struct Open {
    Page page;
};
struct Start {
    play::Plan plan;
    bool count_in = false;  // Even if its mode needs no count.
    bool discard = false;   // The game in play, which is otherwise kept.
    bool asked_for_ticket = false;
};
struct Continue {
    std::string id;
};
struct Watch {
    formats::Record record;
    ReplayOptions options;
};
// Choosing a part of a record, and saving it as a GIF.
struct Clip {
    formats::Record record;
    std::optional<formats::RulesLook> look;  // As in ReplayOptions.
    std::optional<Tick> at;                  // Where the replay stood.
};
struct ShowDemo {
    Game start;
    formats::RulesLook look;
};
struct Lesson {};
// Shows it before it is played.
struct Stage {
    formats::RulesFile file;
};
// The online page, or the lobby or the match that the player is in.
struct GoOnline {
    std::optional<online::Invitation> invitation;
};
// The round of the player's lobby.
struct Match {};
struct OpenFile {
    std::string path;
};
// Opens the code, the link or the fumen in a text. With none, in the clipboard's.
struct Paste {
    std::optional<std::string> text;
};
// Tells the player what there is to beat, before the game.
struct Challenge {
    formats::Script script;
};
struct Share {
    std::vector<play::Shareable> things;  // The likeliest first.
    // For a clip of a record among them.
    std::optional<formats::RulesLook> look;
    std::optional<Tick> at;
};
// In practice.
struct EditPuzzle {
    formats::Script puzzle;
    play::Place file;
};
struct EditWorld {
    play::WorldFile world;
    play::Place file;
};
struct ChooseFile {};
struct BackUp {};
struct Restore {
    formats::Backup backup;
};
struct ShowKeys {};
struct Quit {};

}  // namespace route

using Route =
    std::variant<route::Back, route::Stay, route::Open, route::Start, route::Continue, route::Watch, route::Clip,
                 route::ShowDemo, route::Lesson, route::Stage, route::GoOnline, route::Match, route::OpenFile,
                 route::Paste, route::Challenge, route::Share, route::EditPuzzle, route::EditWorld, route::ChooseFile,
                 route::BackUp, route::Restore, route::ShowKeys, route::Quit>;

inline std::optional<Route> route_for(const ui::FileActions& actions) {
    if (actions.open) return route::ChooseFile{};
    return actions.back_up ? std::optional<Route>(route::BackUp{}) : std::nullopt;
}

}  // namespace roomfall::app
