#pragma once

#include "server/store/database.hpp"

// The shared tables, as players and web requests see them. All of it is for the Worker's thread.
namespace roomfall::server {

// The answer to AskTables, AskTable, AskRecord, AskTicket, Stamp or Submit. A stamp has none.
std::optional<online::Reply> answer(Database& database, PlayerId player, const online::Request& request, Date now);

// Today's daily game, the tables that are always open, and then the earlier days that have rows, the latest first.
Result<std::vector<std::string>> table_names(Database& database, Date now);
// From page 1. None if no shared table has that name.
Result<std::optional<online::reply::Table>> table_page(Database& database, const std::string& table, int page,
                                                       PlayerId asker = 0);

}  // namespace roomfall::server
