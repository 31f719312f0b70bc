#pragma once

#include "formats/rules_file.hpp"

namespace roomfall::online {

// The rules as a lobby plays them: for versus, and with a last moment to lock, so that nobody can stall. An error if
// they erase nothing, or would cost a server too much.
formats::Result<formats::RulesFile> lobby_rules(const formats::RulesFile& chosen);

}  // namespace roomfall::online
