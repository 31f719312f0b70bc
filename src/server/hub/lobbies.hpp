#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "server/hub/lobby.hpp"
#include "server/hub/matchmaker.hpp"

namespace roomfall::server {

// Every lobby, by its code, and where each player is: in one lobby, seeking a quick match, or nowhere.
class Lobbies {
public:
    explicit Lobbies(Context& context) : context_(context) {}

    // Any request about lobbies, quick matches or rounds.
    Verdict handle(const Visitor& from, const online::Request& request);
    // Tells a player who has connected where they are.
    void welcome(const Visitor& visitor);
    void step_away(PlayerId player);
    void leave(PlayerId player);
    void rename(PlayerId player, const std::string& name);
    void forget(PlayerId player);
    void update();

    int count() const { return static_cast<int>(by_code_.size()); }
    int matches() const;
    int seeking() const { return matchmaker_.seeking(); }

private:
    Verdict make(const Visitor& from, const online::request::MakeLobby& wanted);
    Verdict join(const Visitor& from, Lobby& lobby, bool watching);
    Verdict seek(const Visitor& from);
    Verdict take_bot(const Visitor& from, online::request::AddBot bot);
    Verdict hinders_a_new_lobby() const;
    Lobby& add(std::string code, formats::RulesFile rules, int seats, Lobby::Kind kind);
    std::string fresh_code() const;
    Lobby* lobby_of(PlayerId player) const;
    void take_stock(Lobby& lobby);
    void update_some();

    Context& context_;
    std::map<std::string, std::shared_ptr<Lobby>, std::less<>> by_code_;
    std::unordered_map<PlayerId, Lobby*> by_player_;
    std::set<std::string> with_bots_;  // In play, when they were last looked at.
    std::string last_updated_;
    Matchmaker matchmaker_;
};

}  // namespace roomfall::server
