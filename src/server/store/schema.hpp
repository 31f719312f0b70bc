#pragma once

#include "server/store/sql.hpp"

namespace roomfall::server {

// Sets the connection up, and makes the tables in a new file. Refuses, and leaves alone, a file that is of a later
// version or of another program.
formats::Result<void> prepare_schema(Sql& sql, const std::string& file);

}  // namespace roomfall::server
