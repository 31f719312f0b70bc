#pragma once

#include "online/messages.hpp"

// Messages as the WebSocket carries them: each is one JSON object, with a "type". Keys that are not known are ignored.
namespace roomfall::online {

std::string write_request(const Request& message);
std::string write_reply(const Reply& message);

// These check only the form. Rules that are read have no problem, and name no file.
formats::Result<Request> read_request(std::string_view text);
formats::Result<Reply> read_reply(std::string_view text);

}  // namespace roomfall::online
