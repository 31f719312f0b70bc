#pragma once

#include "app/navigation/route.hpp"
#include "app/services/services.hpp"
#include "online/address.hpp"

namespace roomfall::app {

// What the command line or the page's address asks for.
struct Launch {
    std::optional<formats::RulesFile> rules;
    std::optional<formats::Script> script;
    std::optional<std::uint64_t> seed;
    bool demo = false;
    // A saved game goes on instead, if it is what the rest asks for: a page has the same address after a reload.
    bool continues = false;
    // A server's online page, or one of its lobbies. It comes with none of the others.
    std::optional<online::Invitation> invitation;
};

// None for the title.
std::optional<Route> route_for(const Launch& wanted, Services& services);

}  // namespace roomfall::app
