#include "cli/online_match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "bot/player.hpp"
#include "cli/output.hpp"
#include "online/client.hpp"
#include "platform/connection.hpp"
#include "platform/console.hpp"
#include "platform/system.hpp"

namespace roomfall::cli {
namespace {

using online::Seconds;

// By then the server has given the round away.
constexpr Seconds longest_cut{40};

Seconds steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

class OnlineBot {
public:
    OnlineBot(const online::Invitation& lobby, const formats::RulesFile& rules, int level)
        : client_(platform::dial, lobby.server, {.name = fmt::format("Bot (level {})", level)}),
          entry_{.rules = rules, .code = lobby.lobby, .seats = 2},
          player_(level) {}

    formats::Result<MatchResult> play() {
        while (true) {
            client_.update(steady_time());
            note_the_round();
            if (finished()) break;
            if (const std::optional<std::string> cause = trouble()) {
                client_.send(online::request::Leave{});
                return formats::fail(client_.address().text(), *cause);
            }
            ask_to_play();
            steer();
            std::this_thread::sleep_for(time_to_next_tick());
        }
        const online::reply::Lobby& lobby = *client_.lobby();
        result_.won = lobby.winner == lobby.you;
        result_.lost = lobby.winner && !result_.won;
        client_.send(online::request::Leave{});
        return result_;
    }

private:
    std::optional<std::string> trouble() {
        if (platform::told_to_stop()) return "the bot was stopped before the match had ended";
        if (client_.link() == online::Link::Ended) return client_.trouble();
        for (const online::Reply& reply : client_.take_replies()) {
            // In a lobby it may have been only a Ready that came too late.
            const auto* refused = std::get_if<online::reply::Refused>(&reply);
            if (refused != nullptr && !client_.lobby()) return refused->message;
        }
        if (client_.link() == online::Link::Up) {
            last_up_ = steady_time();
        } else if (!client_.trouble().empty() && (!last_up_ || steady_time() - *last_up_ > longest_cut)) {
            return client_.trouble();
        }
        const std::optional<online::reply::Lobby>& lobby = client_.lobby();
        if (!lobby) return joined_ ? std::optional<std::string>("the bot is no longer in the lobby") : std::nullopt;
        if (lobby->find(lobby->you)->watching) return "every seat of the lobby is taken";
        return std::nullopt;
    }

    // A request is lost if the link is cut under it, so each is made again when that is back.
    void ask_to_play() {
        const std::optional<online::reply::Lobby>& lobby = client_.lobby();
        if (client_.link() != online::Link::Up) {
            asked_to_join_ = said_ready_ = false;
        } else if (!lobby) {
            if (!std::exchange(asked_to_join_, true)) client_.send(entry_);
        } else if (lobby->find(lobby->you)->ready || lobby->phase != online::LobbyPhase::Waiting) {
            said_ready_ = false;
        } else if (last_round_ == nullptr && !std::exchange(said_ready_, true)) {
            client_.send(online::request::Ready{});
        }
        if (lobby && !std::exchange(joined_, true) && platform::errors_reach_a_terminal())
            tell("the bot is in the lobby at " + client_.address().link_to(lobby->code));
    }

    void steer() {
        const std::shared_ptr<online::LiveRound>& round = client_.round();
        if (!round) return;
        for (int seat = 0; seat < std::ssize(round->entrants()); ++seat) round->take_events(seat);
        if (!round->steerable()) return;
        const Game& game = round->game(*round->own_seat());
        if (std::exchange(steered_at_, game.ticks()) == game.ticks()) return;
        for (const Command command : player_.commands(game)) round->apply(command);
    }

    Seconds time_to_next_tick() const {
        const std::shared_ptr<online::LiveRound>& round = client_.round();
        return online::seconds_in(1) * (round && round->steerable() ? 1.05 - round->tick_fraction() : 1);
    }

    void note_the_round() {
        const std::shared_ptr<online::LiveRound>& round = client_.round();
        if (round && round->own_seat() && round != last_round_) {
            if (last_round_ == nullptr) result_.seed = round->game(*round->own_seat()).setup().seed;
            last_round_ = round;
            counted_ = false;
        }
        if (counted_ || !last_round_->result()) return;
        counted_ = true;
        const online::reply::RoundEnds& ends = *last_round_->result();
        const auto firsts = std::count_if(ends.standings.begin(), ends.standings.end(),
                                          [](const online::Standing& standing) { return standing.place == 1; });
        const bool first = ends.standings.at(*last_round_->own_seat()).place == 1;
        ++result_.rounds;
        result_.rounds_won += first && firsts == 1 ? 1 : 0;
        result_.rounds_lost += first ? 0 : 1;
        if (!ends.record.empty()) result_.records.push_back(ends.record);
    }

    bool finished() const {
        return last_round_ && counted_ && client_.lobby() && client_.lobby()->phase == online::LobbyPhase::Waiting;
    }

    online::Client client_;
    online::request::MakeLobby entry_;
    bot::Player player_;
    MatchResult result_;
    std::optional<Seconds> last_up_;
    std::shared_ptr<online::LiveRound> last_round_;  // That the bot had a seat in.
    Tick steered_at_ = -1;
    bool counted_ = true;  // That round, in the result.
    bool asked_to_join_ = false;
    bool joined_ = false;
    bool said_ready_ = false;
};

}  // namespace

formats::Result<MatchResult> play_online(const online::Invitation& lobby, const formats::RulesFile& rules, int level) {
    platform::catch_requests_to_stop();
    return OnlineBot(lobby, rules, level).play();
}

}  // namespace roomfall::cli
