#pragma once

#include "server/store/database.hpp"

namespace roomfall::server {

// The answer to AskTables, AskTable, AskRecord, AskTicket, Stamp or Submit. A stamp has none. For the Worker's thread.
std::optional<online::Reply> answer(Database& database, PlayerId player, const online::Request& request, Date now);

}  // namespace roomfall::server
