#pragma once

#include <string>

// Targets for the messages of online play. The input has one on each line.
namespace roomfall::fuzz {

// From a client that is in a round with an honest one, whose own game must come to no harm.
bool feed_requests(const std::string& bytes);
// From a server, to a client that keeps steering.
bool feed_replies(const std::string& bytes);

}  // namespace roomfall::fuzz
