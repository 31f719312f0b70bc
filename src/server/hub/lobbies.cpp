#include "server/hub/lobbies.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "online/address.hpp"
#include "online/lobby_rules.hpp"

namespace roomfall::server {
namespace {

// No vowels, so that no code spells a word, and nothing that is misread for another.
constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ";
constexpr int code_length = 5;

// Only bots need every update. To go round thousands of lobbies each time would hold up the relays.
constexpr int updates_to_go_round = 25;
constexpr int least_lobbies_in_an_update = 16;

const formats::RulesFile& quick_rules() {
    static const formats::RulesFile rules = online::lobby_rules(formats::main_preset()).value();
    return rules;
}

}  // namespace

using online::Refusal;
using online::reply::Refused;

Verdict Lobbies::handle(const Visitor& from, const online::Request& request) {
    namespace asks = online::request;
    if (const auto* wanted = std::get_if<asks::MakeLobby>(&request)) return make(from, *wanted);
    if (const auto* wanted = std::get_if<asks::JoinLobby>(&request)) {
        const auto found = by_code_.find(online::read_lobby_code(wanted->code).value_or(""));
        if (found == by_code_.end() || found->second->deserted())
            return Refused{Refusal::NoSuchLobby, "no lobby has the code " + formats::in_quotes(wanted->code)};
        return join(from, *found->second, wanted->watching);
    }
    if (std::holds_alternative<asks::QuickMatch>(request)) return seek(from);
    if (std::holds_alternative<asks::Leave>(request)) {
        leave(from.player.id);
        from.tell(online::reply::Left{});
        return std::nullopt;
    }

    if (Lobby* const lobby = lobby_of(from.player.id)) {
        Verdict verdict = lobby->handle(from.player.id, request);
        if (!std::holds_alternative<asks::Moves>(request)) take_stock(*lobby);
        return verdict;
    }
    if (const auto* bot = std::get_if<asks::AddBot>(&request)) return take_bot(from, *bot);
    return std::nullopt;  // It was on its way when they left.
}

Verdict Lobbies::make(const Visitor& from, const online::request::MakeLobby& wanted) {
    const Result<std::string> code = wanted.code.empty() ? fresh_code() : online::read_lobby_code(wanted.code);
    if (!code) return Refused{Refusal::NotAllowed, code.error().message};
    if (const auto found = by_code_.find(*code); found != by_code_.end() && !found->second->deserted())
        return join(from, *found->second, false);

    if (wanted.seats < 2 || wanted.seats > online::max_players)
        return Refused{Refusal::NotAllowed, fmt::format("a lobby has from 2 to {} seats", online::max_players)};
    Result<formats::RulesFile> rules = online::lobby_rules(wanted.rules);
    if (!rules) return Refused{Refusal::CostlyRules, rules.error().message};
    if (Verdict refused = hinders_a_new_lobby()) return refused;
    return join(from, add(*code, std::move(*rules), wanted.seats, Lobby::Kind::Friendly), false);
}

Verdict Lobbies::join(const Visitor& from, Lobby& lobby, bool watching) {
    if (lobby_of(from.player.id) == &lobby) return std::nullopt;
    if (Verdict refused = lobby.turns_away(from.player.id)) return refused;
    leave(from.player.id);
    by_player_[from.player.id] = &lobby;
    lobby.admit(from, watching);
    return std::nullopt;
}

Verdict Lobbies::seek(const Visitor& from) {
    if (Verdict refused = hinders_a_new_lobby()) return refused;
    leave(from.player.id);
    matchmaker_.add(from, context_.now());
    from.tell(online::reply::Seeking{});
    return std::nullopt;
}

Verdict Lobbies::take_bot(const Visitor& from, online::request::AddBot bot) {
    if (Verdict refused = make(from, {.rules = quick_rules(), .seats = 2})) return refused;
    Lobby& lobby = *lobby_of(from.player.id);
    if (Verdict refused = lobby.handle(from.player.id, bot)) return refused;
    return lobby.handle(from.player.id, online::request::Start{});
}

Verdict Lobbies::hinders_a_new_lobby() const {
    if (context_.closing) return Refused{Refusal::Closing, "the server is about to stop"};
    if (count() >= context_.limits.lobbies)
        return Refused{Refusal::ServerFull, fmt::format("the server has {} lobbies at most", context_.limits.lobbies)};
    return std::nullopt;
}

Lobby& Lobbies::add(std::string code, formats::RulesFile rules, int seats, Lobby::Kind kind) {
    std::shared_ptr<Lobby>& place = by_code_[code];
    place = std::make_shared<Lobby>(context_, std::move(code), std::move(rules), seats, kind);
    return *place;
}

std::string Lobbies::fresh_code() const {
    std::string code;
    while (code.empty() || by_code_.contains(code)) {
        code.clear();
        for (std::uint64_t bits = context_.random(); code.size() < code_length; bits /= code_letters.size())
            code += code_letters[bits % code_letters.size()];
    }
    return code;
}

Lobby* Lobbies::lobby_of(PlayerId player) const {
    const auto found = by_player_.find(player);
    return found == by_player_.end() ? nullptr : found->second;
}

void Lobbies::take_stock(Lobby& lobby) {
    if (lobby.bots_in_play() > 0) with_bots_.insert(lobby.code());
    for (const PlayerId player : lobby.take_removed()) by_player_.erase(player);
}

void Lobbies::welcome(const Visitor& visitor) {
    if (Lobby* const lobby = lobby_of(visitor.player.id)) return lobby->come_back(visitor);
    visitor.tell(online::reply::Left{});
}

void Lobbies::step_away(PlayerId player) {
    matchmaker_.remove(player);
    if (Lobby* const lobby = lobby_of(player)) lobby->step_away(player);
}

void Lobbies::leave(PlayerId player) {
    matchmaker_.remove(player);
    if (Lobby* const lobby = lobby_of(player)) lobby->leave(player);
    by_player_.erase(player);
}

void Lobbies::rename(PlayerId player, const std::string& name) {
    if (Lobby* const lobby = lobby_of(player)) lobby->rename(player, name);
}

// They may have left a round that others are still playing.
void Lobbies::forget(PlayerId player) {
    for (const auto& [code, lobby] : by_code_) lobby->forget(player);
    leave(player);
}

void Lobbies::update_some() {
    auto next = by_code_.upper_bound(last_updated_);
    for (int left = std::min(count(), least_lobbies_in_an_update + count() / updates_to_go_round); left > 0; --left) {
        if (next == by_code_.end()) next = by_code_.begin();
        Lobby& lobby = *next->second;
        lobby.update();
        take_stock(lobby);
        last_updated_ = lobby.code();
        next = lobby.deserted() ? by_code_.erase(next) : std::next(next);
    }
}

void Lobbies::update() {
    update_some();
    int bots = 0;
    for (const std::string& code : std::exchange(with_bots_, {})) {
        const auto found = by_code_.find(code);
        if (found == by_code_.end()) continue;
        found->second->update();
        take_stock(*found->second);
        bots += found->second->bots_in_play();
    }
    context_.bots_in_play = bots;

    while (!hinders_a_new_lobby()) {
        const auto pair = matchmaker_.take_pair(context_.now());
        if (!pair) break;
        Lobby& lobby = add(fresh_code(), quick_rules(), 2, Lobby::Kind::Rated);
        for (const Visitor& each : *pair) by_player_[each.player.id] = &lobby;
        lobby.begin_rated_match(pair->front(), pair->back());
    }
    matchmaker_.offer_bots(context_.now());
}

int Lobbies::matches() const {
    return static_cast<int>(
        std::count_if(by_code_.begin(), by_code_.end(), [](const auto& entry) { return entry.second->in_a_match(); }));
}

}  // namespace roomfall::server
