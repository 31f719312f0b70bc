#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "formats/record.hpp"
#include "formats/rules_file.hpp"

// All that a client and a server say to each other. docs/protocol.md tells when.
//
// Each message has a `type`, and lists its members in `fields`, from which wire.cpp reads and writes it.
namespace roomfall::online {

inline constexpr int protocol_version = 1;

inline constexpr std::size_t max_request_bytes = std::size_t{128} << 10;
inline constexpr std::size_t max_reply_bytes = std::size_t{1} << 20;
inline constexpr int max_players = 8;
inline constexpr int max_members = 32;  // Of a lobby, with those who watch.
inline constexpr int rows_in_a_page = 50;

using PlayerId = std::int64_t;  // For as long as the server knows them.
using MemberId = int;           // Within one lobby.
using RoundId = std::int64_t;
using TicketId = std::int64_t;

enum class Greeting : std::uint8_t { Hello, GoodLuck, WellPlayed, Wow, Again, Bye };

enum class Refusal : std::uint8_t {
    OldClient,
    OldServer,
    UnknownToken,
    Barred,
    Replaced,  // The player has connected again, from somewhere else.
    BadMessage,
    Flood,
    ServerFull,
    Closing,
    NoSuchLobby,
    LobbyFull,
    Removed,  // From a lobby, by its maker.
    NotAllowed,
    CostlyRules,
    NotFound,
    FalseResult,
    TooLate,
    CannotStore,  // The fault is the server's: try again later.
};

// How a player came to be out of a round.
enum class Exit : std::uint8_t { Lost, Won, Left, Absent, TooSlow, Foul };

enum class LobbyPhase : std::uint8_t { Waiting, Playing, BetweenRounds };

struct Member {
    MemberId id = 0;
    std::string name;
    int bot = 0;  // Its level; 0 is a person.
    bool watching = false;
    bool ready = false;
    bool present = true;  // False while their connection is cut.
    int wins = 0;         // Rounds, in this match or the last.
    int rating = 0;       // Only in a rated lobby.

    static void fields(auto& m, auto&& visit) {
        visit("id", m.id, "name", m.name, "bot", m.bot, "watching", m.watching, "ready", m.ready, "present", m.present,
              "wins", m.wins, "rating", m.rating);
    }
};

// Who has a seat in a round.
struct Entrant {
    MemberId member = 0;
    std::string name;
    int bot = 0;

    static void fields(auto& m, auto&& visit) { visit("member", m.member, "name", m.name, "bot", m.bot); }
    friend bool operator==(const Entrant&, const Entrant&) = default;
};

// How a seat's game ended.
struct Standing {
    Exit exit = Exit::Lost;
    Tick tick = 0;
    int steps = 0;  // Those of its steps that count.
    int place = 0;  // From 1; players who went out on one tick share theirs. 0 until the round has ended.

    static void fields(auto& m, auto&& visit) {
        visit("exit", m.exit, "tick", m.tick, "steps", m.steps, "place", m.place);
    }
    friend bool operator==(const Standing&, const Standing&) = default;
};

struct TableRow {
    std::int64_t rank = 0;
    std::string name;
    Score score = 0;
    Tick ticks = 0;
    formats::Date date = 0;
    std::string record;  // Its id.
    bool own = false;

    static void fields(auto& m, auto&& visit) {
        visit("rank", m.rank, "name", m.name, "score", m.score, "ticks", m.ticks, "date", m.date, "record", m.record,
              "own", m.own);
    }
};

// From a client.
namespace request {

// The first message. With no token, the server enrols a new player under `name`.
struct Hello {
    static constexpr std::string_view type = "hello";
    int version = protocol_version;
    std::string token;
    std::string name;
    static void fields(auto& m, auto&& visit) { visit("version", m.version, "token", m.token, "name", m.name); }
};

struct Ping {
    static constexpr std::string_view type = "ping";
    static void fields(auto&, auto&&) {}
};

// Answered by Welcome.
struct Rename {
    static constexpr std::string_view type = "rename";
    std::string name;
    static void fields(auto& m, auto&& visit) { visit("name", m.name); }
};

// Deletes all that the server holds of the player. Answered by Forgotten.
struct Forget {
    static constexpr std::string_view type = "forget";
    static void fields(auto&, auto&&) {}
};

// With a `code`, it joins the lobby that has it, and makes one only if none has.
struct MakeLobby {
    static constexpr std::string_view type = "make_lobby";
    formats::RulesFile rules;
    std::string code;
    int seats = max_players;
    static void fields(auto& m, auto&& visit) { visit("rules", m.rules, "code", m.code, "seats", m.seats); }
};

// Whoever finds every seat taken watches.
struct JoinLobby {
    static constexpr std::string_view type = "join_lobby";
    std::string code;
    bool watching = false;
    static void fields(auto& m, auto&& visit) { visit("code", m.code, "watching", m.watching); }
};

// Leaves the lobby, and forfeits any round in play; or ends the search for a quick match. Answered by Left.
struct Leave {
    static constexpr std::string_view type = "leave";
    static void fields(auto&, auto&&) {}
};

// A match begins when there are two players or more and all are ready. After one, this asks for a rematch.
struct Ready {
    static constexpr std::string_view type = "ready";
    bool ready = true;
    static void fields(auto& m, auto&& visit) { visit("ready", m.ready); }
};

// Gives up a seat, or takes a free one, from the next round on.
struct Watch {
    static constexpr std::string_view type = "watch";
    bool watching = true;
    static void fields(auto& m, auto&& visit) { visit("watching", m.watching); }
};

struct Greet {
    static constexpr std::string_view type = "greet";
    Greeting greeting = Greeting::Hello;
    static void fields(auto& m, auto&& visit) { visit("greeting", m.greeting); }
};

// These four are the maker's. All but Remove wait for the end of a match.
struct SetRules {
    static constexpr std::string_view type = "set_rules";
    formats::RulesFile rules;
    static void fields(auto& m, auto&& visit) { visit("rules", m.rules); }
};

// While a quick match is being sought, it takes the bot that is offered instead.
struct AddBot {
    static constexpr std::string_view type = "add_bot";
    int level = 1;
    static void fields(auto& m, auto&& visit) { visit("level", m.level); }
};

// Not of someone who is playing a round.
struct Remove {
    static constexpr std::string_view type = "remove";
    MemberId member = 0;
    static void fields(auto& m, auto&& visit) { visit("member", m.member); }
};

// Without waiting for those who are not ready.
struct Start {
    static constexpr std::string_view type = "start";
    static void fields(auto&, auto&&) {}
};

// Answered by Seeking, and in the end by the Lobby of a match that has already begun.
struct QuickMatch {
    static constexpr std::string_view type = "quick_match";
    static void fields(auto&, auto&&) {}
};

// What the player has done since the last such message.
struct Moves {
    static constexpr std::string_view type = "moves";
    RoundId round = 0;
    int first = 0;      // How many steps came before these.
    std::string steps;  // As in a record, with the first wait counted from the round's start.
    Tick tick = 0;      // That the game has reached.
    std::int64_t check = 0;
    static void fields(auto& m, auto&& visit) {
        visit("round", m.round, "first", m.first, "steps", m.steps, "tick", m.tick, "check", m.check);
    }
};

struct AskTables {
    static constexpr std::string_view type = "ask_tables";
    static void fields(auto&, auto&&) {}
};

struct AskTable {
    static constexpr std::string_view type = "ask_table";
    std::string table;
    int page = 1;
    static void fields(auto& m, auto&& visit) { visit("table", m.table, "page", m.page); }
};

struct AskRecord {
    static constexpr std::string_view type = "ask_record";
    std::string record;
    static void fields(auto& m, auto&& visit) { visit("record", m.record); }
};

// For a game that is about to begin, and is to rank in that table.
struct AskTicket {
    static constexpr std::string_view type = "ask_ticket";
    std::string table;
    static void fields(auto& m, auto&& visit) { visit("table", m.table); }
};

// How far a shared game has come, so that its result can still be believed if it has to be sent late.
struct Stamp {
    static constexpr std::string_view type = "stamp";
    TicketId ticket = 0;
    Tick tick = 0;
    std::string digest;  // Of the steps before that tick.
    static void fields(auto& m, auto&& visit) { visit("ticket", m.ticket, "tick", m.tick, "digest", m.digest); }
};

// Answered by Ranked or NotRanked. To send it again is harmless.
struct Submit {
    static constexpr std::string_view type = "submit";
    TicketId ticket = 0;
    std::string record;  // The text of its file.
    static void fields(auto& m, auto&& visit) { visit("ticket", m.ticket, "record", m.record); }
};

}  // namespace request

// From the server.
namespace reply {

// After Hello it is followed by the player's lobby and its round, or else by Left.
struct Welcome {
    static constexpr std::string_view type = "welcome";
    std::string token;  // Only for a player who has just been enrolled.
    std::string name;
    int rating = 0;
    int online = 0;  // Players who are connected.
    static void fields(auto& m, auto&& visit) {
        visit("token", m.token, "name", m.name, "rating", m.rating, "online", m.online);
    }
};

struct Pong {
    static constexpr std::string_view type = "pong";
    int online = 0;  // As in Welcome.
    static void fields(auto& m, auto&& visit) { visit("online", m.online); }
};

struct Refused {
    static constexpr std::string_view type = "refused";
    Refusal why = Refusal::BadMessage;
    std::string message;  // In English, with the particulars.
    static void fields(auto& m, auto&& visit) { visit("why", m.why, "message", m.message); }
};

struct Forgotten {
    static constexpr std::string_view type = "forgotten";
    static void fields(auto&, auto&&) {}
};

// On joining, and whenever the rules change.
struct LobbyRules {
    static constexpr std::string_view type = "lobby_rules";
    formats::RulesFile rules;
    static void fields(auto& m, auto&& visit) { visit("rules", m.rules); }
};

// Whenever anything in it changes.
struct Lobby {
    static constexpr std::string_view type = "lobby";
    std::string code;
    MemberId you = 0;
    MemberId maker = 0;  // 0 in a quick match.
    bool rated = false;
    int seats = max_players;
    LobbyPhase phase = LobbyPhase::Waiting;
    int rounds = 0;                  // That have ended, in this match or the last.
    std::optional<MemberId> winner;  // Of the last match, until the next begins.
    std::vector<Member> members;
    static void fields(auto& m, auto&& visit) {
        visit("code", m.code, "you", m.you, "maker", m.maker, "rated", m.rated, "seats", m.seats, "phase", m.phase,
              "rounds", m.rounds, "winner", m.winner, "members", m.members);
    }

    // Null if they have left.
    const Member* find(MemberId id) const;
};

// The player is in no lobby, and seeks none.
struct Left {
    static constexpr std::string_view type = "left";
    static void fields(auto&, auto&&) {}
};

struct Seeking {
    static constexpr std::string_view type = "seeking";
    int bot = 0;  // Once nobody has come for a while, the level of the bot that is offered. The search goes on.
    static void fields(auto& m, auto&& visit) { visit("bot", m.bot); }
};

struct Greeted {
    static constexpr std::string_view type = "greeted";
    MemberId member = 0;
    Greeting greeting = Greeting::Hello;
    static void fields(auto& m, auto&& visit) { visit("member", m.member, "greeting", m.greeting); }
};

// Under the lobby's rules. For someone who comes or comes back later, all that has happened since follows it.
struct RoundBegins {
    static constexpr std::string_view type = "round_begins";
    RoundId round = 0;
    std::uint64_t seed = 1;
    std::vector<Entrant> entrants;
    std::optional<int> seat;  // None for one who watches.
    Tick countdown = 0;
    static void fields(auto& m, auto&& visit) {
        visit("round", m.round, "seed", m.seed, "entrants", m.entrants, "seat", m.seat, "countdown", m.countdown);
    }
};

// A seat's Moves, once the server has played them. A player is sent their own only when they come back.
struct Moved {
    static constexpr std::string_view type = "moved";
    int seat = 0;
    int first = 0;
    std::string steps;
    Tick tick = 0;
    static void fields(auto& m, auto&& visit) {
        visit("seat", m.seat, "first", m.first, "steps", m.steps, "tick", m.tick);
    }
};

// Holed layers for the player, to be taken at once.
struct Attack {
    static constexpr std::string_view type = "attack";
    int layers = 0;
    int total = 0;  // That have been aimed at the player in this round, with these.
    int seen = 0;   // Of the layers that the player has sent, those that the server knew of.
    static void fields(auto& m, auto&& visit) { visit("layers", m.layers, "total", m.total, "seen", m.seen); }
};

// The player's room may run up to that tick, and must then wait for the next lease.
struct Lease {
    static constexpr std::string_view type = "lease";
    Tick until = 0;
    static void fields(auto& m, auto&& visit) { visit("until", m.until); }
};

struct Out {
    static constexpr std::string_view type = "out";
    int seat = 0;
    Standing standing;
    static void fields(auto& m, auto&& visit) { visit("seat", m.seat, "standing", m.standing); }
};

struct RoundEnds {
    static constexpr std::string_view type = "round_ends";
    std::vector<Standing> standings;  // By seat.
    formats::Date date = 0;
    std::string record;  // Its id, once it is safely stored. Empty if it could not be.
    static void fields(auto& m, auto&& visit) { visit("standings", m.standings, "date", m.date, "record", m.record); }
};

struct Tables {
    static constexpr std::string_view type = "tables";
    std::vector<std::string> names;
    static void fields(auto& m, auto&& visit) { visit("names", m.names); }
};

struct Table {
    static constexpr std::string_view type = "table";
    std::string table;
    int page = 1;
    bool more = false;  // There is another page.
    std::vector<TableRow> rows;
    std::optional<TableRow> own;  // On whatever page it is.
    static void fields(auto& m, auto&& visit) {
        visit("table", m.table, "page", m.page, "more", m.more, "rows", m.rows, "own", m.own);
    }
};

struct RecordText {
    static constexpr std::string_view type = "record";
    std::string record;
    std::string text;
    static void fields(auto& m, auto&& visit) { visit("record", m.record, "text", m.text); }
};

struct Ticket {
    static constexpr std::string_view type = "ticket";
    TicketId ticket = 0;
    std::string table;
    std::uint64_t seed = 1;
    static void fields(auto& m, auto&& visit) { visit("ticket", m.ticket, "table", m.table, "seed", m.seed); }
};

// The result is safely stored.
struct Ranked {
    static constexpr std::string_view type = "ranked";
    TicketId ticket = 0;
    std::string table;
    std::int64_t rank = 0;  // Of the player's best.
    bool best = false;      // Whether this is it.
    static void fields(auto& m, auto&& visit) {
        visit("ticket", m.ticket, "table", m.table, "rank", m.rank, "best", m.best);
    }
};

// It never will be, unless the reason is CannotStore.
struct NotRanked {
    static constexpr std::string_view type = "not_ranked";
    TicketId ticket = 0;
    Refusal why = Refusal::FalseResult;
    std::string message;
    static void fields(auto& m, auto&& visit) { visit("ticket", m.ticket, "why", m.why, "message", m.message); }
};

}  // namespace reply

using Request =
    std::variant<request::Moves, request::Hello, request::Ping, request::Rename, request::Forget, request::MakeLobby,
                 request::JoinLobby, request::Leave, request::Ready, request::Watch, request::Greet, request::SetRules,
                 request::AddBot, request::Remove, request::Start, request::QuickMatch, request::AskTables,
                 request::AskTable, request::AskRecord, request::AskTicket, request::Stamp, request::Submit>;

using Reply = std::variant<reply::Moved, reply::Lease, reply::Welcome, reply::Pong, reply::Refused, reply::Forgotten,
                           reply::LobbyRules, reply::Lobby, reply::Left, reply::Seeking, reply::Greeted,
                           reply::RoundBegins, reply::Attack, reply::Out, reply::RoundEnds, reply::Tables, reply::Table,
                           reply::RecordText, reply::Ticket, reply::Ranked, reply::NotRanked>;

}  // namespace roomfall::online

namespace roomfall::formats {
template <>
inline constexpr auto names_of<online::Greeting> = name_table("hello", "good_luck", "well_played", "wow", "again",
                                                              "bye");
template <>
inline constexpr auto names_of<online::Refusal> = name_table("old_client", "old_server", "unknown_token", "barred",
                                                             "replaced", "bad_message", "flood", "server_full",
                                                             "closing", "no_such_lobby", "lobby_full", "removed",
                                                             "not_allowed", "costly_rules", "not_found", "false_result",
                                                             "too_late", "cannot_store");
template <>
inline constexpr auto names_of<online::Exit> = name_table("lost", "won", "left", "absent", "too_slow", "foul");
template <>
inline constexpr auto names_of<online::LobbyPhase> = name_table("waiting", "playing", "between_rounds");
}  // namespace roomfall::formats
