#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>

#include "online/messages.hpp"
#include "server/store/rating.hpp"

namespace roomfall::server {

using formats::Date;
using formats::Result;
using online::PlayerId;
using online::TicketId;

class Sql;

struct Player {
    PlayerId id = 0;
    std::string name;
    Rating rating;
    bool barred = false;
};

// Leave to play one game for one table.
struct Ticket {
    // The last that the server heard of the game in good time.
    struct Stamp {
        Tick tick = 0;
        std::string digest;
        std::chrono::seconds behind{};  // The clock, at its last pause.
        int pauses = 0;
    };

    TicketId id = 0;
    std::string table;
    std::uint64_t seed = 1;
    Date issued = 0;
    std::chrono::seconds age{};  // Not counting the time that the server was down.
    Stamp stamp;
    std::optional<bool> best;  // Once it has been used: whether its game was the player's best.
};

// A game that has been checked.
struct Entry {
    std::string table;
    std::int64_t cost = 0;  // As play::rank_cost().
    Score score = 0;
    Tick ticks = 0;
    Date date = 0;
    std::string fingerprint;  // The same for two copies of one game.
    std::string text;         // Its record, with no name.
};

// All that a server keeps, and all of its SQL. A call that returns well has reached the disk, unless it is stamp(). One
// thread uses it, though other programs may have the file open too.
class Database {
public:
    static constexpr std::chrono::seconds heartbeat_interval{10};

    // These keep the file from growing without bound.
    static constexpr std::chrono::days rounds_kept{30};
    static constexpr int most_rounds = 100'000;
    static constexpr std::chrono::days tickets_kept{7};
    static constexpr int most_tickets = 100;  // Of one player. The next takes the place of the oldest.
    static constexpr std::chrono::days daily_tables_kept{90};
    static constexpr std::chrono::days idle_players_kept{365};  // Of those who are in no table, and are not barred.

    // ":memory:" is one that is never stored.
    static Result<std::unique_ptr<Database>> open(const std::filesystem::path& file);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    // The server calls it before it serves, and then at every heartbeat_interval; a host's command never does. It
    // tells how long the server was down, and deletes some of what has been kept for long enough.
    Result<void> heartbeat(Date now);

    struct Enrolled {
        Player player;
        std::string token;  // Only its hash is kept.
    };
    // Names must be tidy.
    Result<Enrolled> enrol(const std::string& name, Date now);
    Result<std::optional<Player>> find_player(const std::string& token);
    // To a name that the host has removed from that player, it does nothing.
    Result<void> rename(PlayerId player, const std::string& name);
    Result<void> forget(PlayerId player);
    Result<std::vector<PlayerId>> barred_players();

    // Returns its id. `people` has each seat's player, in the record's order of seats, and 0 for a bot.
    Result<std::string> store_round(const formats::Record& record, std::span<const PlayerId> people);
    // After a rated match. Returns the two new ratings, in that order.
    Result<std::array<Rating, 2>> rate(PlayerId winner, PlayerId loser, Date now);
    // The text of its file, with its players' present names. None if there is no such record.
    Result<std::optional<std::string>> record(const std::string& id);

    // Those that have a row to show, by name.
    Result<std::vector<std::string>> filled_tables();
    // From page 1. A page past the last, like a table that nobody is in, has no rows. `asker` may be 0, for nobody.
    Result<online::reply::Table> page(const std::string& table, int number, PlayerId asker = 0);
    Result<std::optional<online::TableRow>> row_of(PlayerId player, const std::string& table);

    // With no seed given, it has one that cannot be guessed.
    Result<Ticket> issue_ticket(PlayerId player, const std::string& table, std::optional<std::uint64_t> seed, Date now);
    // None if it is another's, or too old.
    Result<std::optional<Ticket>> find_ticket(PlayerId player, TicketId id, Date now);
    Result<void> stamp(TicketId ticket, const Ticket::Stamp& stamp);
    Result<void> cancel_ticket(TicketId ticket);
    // Whether that very game is another player's row.
    Result<bool> is_anothers(PlayerId player, const Entry& entry);
    // Uses the ticket up. The game becomes the player's row if it is better, and that is what it returns.
    Result<bool> enter(PlayerId player, TicketId ticket, const Entry& entry);

    // The rest is for the host. Each that returns a bool tells whether there was such a record or player.

    // The first hundred whose names have `text` in them, whatever the case of its ASCII letters.
    Result<std::vector<Player>> players_named(const std::string& text);
    Result<std::vector<Player>> players_in(const std::string& record);
    Result<std::optional<Player>> player(PlayerId id);
    // With its row, if it has one.
    Result<bool> remove_record(const std::string& id);
    // The player is then called "Player 12", or whatever their id is, and cannot take that name again.
    Result<bool> remove_name(PlayerId player);
    // A barred player's rows are kept, but are neither shown nor counted.
    Result<bool> set_barred(PlayerId player, bool barred);
    // A whole copy, as of one moment, in a file that is not there yet. The server may be running.
    Result<void> back_up(const std::filesystem::path& file);

    // For filling it: the calls that `work` makes reach the disk together, at the end. It must stop at one that fails.
    Result<void> in_bulk(const std::function<void()>& work);

private:
    explicit Database(std::unique_ptr<Sql> sql);
    void wipe_log();
    // These are for inside a transaction.
    Date uptime(Date now);
    void delete_old(Date now);
    void delete_record(std::int64_t record);
    void delete_player(PlayerId player);

    enum class Pulse : std::uint8_t { NotYet, Steady, Missed };

    std::unique_ptr<Sql> sql_;
    Pulse pulse_ = Pulse::NotYet;
};

}  // namespace roomfall::server
