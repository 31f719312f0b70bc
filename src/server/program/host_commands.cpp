#include "server/program/host_commands.hpp"

#include <fmt/format.h>

namespace roomfall::server::host {
namespace {

// The name comes last, so that none can pass for another column.
std::string list_of(const std::vector<Player>& players) {
    std::string text = fmt::format("{:>8}  Rating  Barred  Name\n", "Player");
    for (const Player& player : players) {
        text += fmt::format("{:8}  {:6.0f}  {:6}  {}\n", player.id, player.rating.value, player.barred ? "yes" : "no",
                            formats::printable(player.name));
    }
    return text;
}

tl::unexpected<formats::Error> no_record(const std::string& record) {
    return formats::fail({"there is no record " + formats::in_quotes(record)});
}

// As in: player 12, "Ann".
Result<std::string> title_of(Database& database, PlayerId id) {
    const Result<std::optional<Player>> found = database.player(id);
    if (!found) return formats::fail(found.error());
    const std::optional<Player>& player = *found;
    if (!player) return formats::fail({fmt::format("there is no player {}; `players NAME` finds a number", id)});
    return fmt::format("player {}, {}", id, formats::in_quotes(player->name));
}

}  // namespace

Result<std::string> list_players(Database& database, const std::string& part_of_name) {
    return database.players_named(part_of_name).map(list_of);
}

Result<std::string> list_players_in(Database& database, const std::string& record) {
    const Result<std::optional<std::string>> found = database.record(record);
    if (!found) return formats::fail(found.error());
    if (!*found) return no_record(record);
    return database.players_in(record).map(list_of);
}

Result<std::string> remove_record(Database& database, const std::string& record) {
    const Result<bool> found = database.remove_record(record);
    if (!found) return formats::fail(found.error());
    if (!*found) return no_record(record);
    return fmt::format("Removed record {}.\n", record);
}

Result<std::string> remove_name(Database& database, PlayerId player) {
    Result<std::string> title = title_of(database, player);
    if (!title) return title;
    if (const Result<bool> done = database.remove_name(player); !done) return formats::fail(done.error());
    return fmt::format("Removed the name of {}.\n", *title);
}

Result<std::string> set_barred(Database& database, PlayerId player, bool barred) {
    Result<std::string> title = title_of(database, player);
    if (!title) return title;
    if (const Result<bool> done = database.set_barred(player, barred); !done) return formats::fail(done.error());
    return fmt::format("{} {}.\n", barred ? "Barred" : "Unbarred", *title);
}

Result<std::string> back_up(Database& database, const std::filesystem::path& file) {
    if (const Result<void> done = database.back_up(file); !done) return formats::fail(done.error());
    return fmt::format("Copied the database to {}.\n", formats::printable(file.string()));
}

}  // namespace roomfall::server::host
