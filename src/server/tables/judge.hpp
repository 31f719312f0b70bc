#pragma once

#include <tl/expected.hpp>

#include "server/store/database.hpp"

// Whether a shared game is to be believed. online/shared_table.hpp has the rule of time.
namespace roomfall::server {

struct Objection {
    online::Refusal why = online::Refusal::FalseResult;
    std::string message;
};

// What the ticket is to remember of a stamp. None if it came out of turn, too soon or too late.
std::optional<Ticket::Stamp> judge_stamp(const Ticket& ticket, const online::request::Stamp& stamp, Date now);

// Plays the record, once all that is cheaper to check has held. Only its steps, its first speed and its result are
// kept: the rest is the server's own, so that no text of a stranger's is served with it.
tl::expected<Entry, Objection> judge_result(const Ticket& ticket, const std::string& text, Date now);

}  // namespace roomfall::server
