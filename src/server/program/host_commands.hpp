#pragma once

#include "server/store/database.hpp"

// What the host does from the command line, whether or not a server is running. Each returns what to print.
namespace roomfall::server::host {

Result<std::string> list_players(Database& database, const std::string& part_of_name);
Result<std::string> list_players_in(Database& database, const std::string& record);
Result<std::string> remove_record(Database& database, const std::string& record);
Result<std::string> remove_name(Database& database, PlayerId player);
Result<std::string> set_barred(Database& database, PlayerId player, bool barred);
Result<std::string> back_up(Database& database, const std::filesystem::path& file);

}  // namespace roomfall::server::host
