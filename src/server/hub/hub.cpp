#include "server/hub/hub.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "server/hub/lobbies.hpp"
#include "server/tables/answer.hpp"

namespace roomfall::server {
namespace {

// A connection's allowance. A player's moves come 60 times a second at most, and all at once after a stall.
constexpr double allowance_a_second = 150;
constexpr double allowance_at_once = 2000;
constexpr double bytes_for_one = 256;
constexpr double cost_of_a_request = 20;  // Other than moves and pings.
constexpr int most_jobs = 24;

constexpr Seconds wait_for_hello{10};
constexpr Seconds tidying_interval{3};
// Coming back in mid-round costs the server more than any message.
constexpr Seconds refill_of_openings{10};
constexpr Seconds refill_of_enrolments{3600};

template <typename... Kinds>
bool is_one_of(const online::Request& request) {
    return (std::holds_alternative<Kinds>(request) || ...);
}

TokenBucket refilling(int count, Seconds refill) { return {count / refill.count(), static_cast<double>(count)}; }

}  // namespace

using online::Refusal;
using online::reply::Refused;

Hub::Hub(Worker& worker, Surroundings surroundings, Limits limits)
    : context_{std::move(surroundings), worker, limits},
      lobbies_(std::make_unique<Lobbies>(context_)),
      tidied_at_(context_.now()) {
    context_.rated = [this](PlayerId player, const Rating& rating) {
        const auto found = by_player_.find(player);
        if (found == by_player_.end()) return;
        Connection& connection = *find(found->second);
        connection.visitor.player.rating = rating;
        tell_welcome(connection);
    };
}

Hub::~Hub() = default;

ConnectionId Hub::open(std::shared_ptr<Peer> peer, const std::string& address) {
    const Limits& limits = context_.limits;
    const Seconds now = context_.now();
    const ConnectionId id = ++last_id_;
    const Origin fresh{refilling(limits.connections_per_address, refill_of_openings),
                       refilling(limits.enrolments_per_address, refill_of_enrolments)};
    Origin& origin = origins_.try_emplace(address, fresh).first->second;
    ++origin.connections;
    Connection opened{id, {}, address, now, {allowance_a_second, allowance_at_once}};
    opened.visitor.peer = std::move(peer);
    Connection& connection = connections_.emplace(id, std::move(opened)).first->second;

    if (std::ssize(connections_) > limits.connections) {
        turn_out(connection,
                 {Refusal::ServerFull, fmt::format("the server takes {} connections at most", limits.connections)});
    } else if (origin.connections > limits.connections_per_address || !origin.openings.take(now)) {
        turn_out(connection, {Refusal::ServerFull, "too many connections come from your address"});
    }
    return id;
}

void Hub::closed(ConnectionId connection) {
    const auto gone = connections_.extract(connection);
    if (gone.empty()) return;
    --origins_.at(gone.mapped().address).connections;
    if (gone.mapped().stage != Stage::Welcomed) return;
    const PlayerId player = gone.mapped().visitor.player.id;
    by_player_.erase(player);
    lobbies_->step_away(player);
}

Hub::Connection* Hub::find(ConnectionId id) {
    const auto found = connections_.find(id);
    return found == connections_.end() ? nullptr : &found->second;
}

void Hub::refuse(const Connection& connection, const Refused& refused) {
    ++context_.totals.refusals;
    connection.visitor.tell(refused);
}

void Hub::turn_out(Connection& connection, const Refused& refused) {
    refuse(connection, refused);
    if (connection.stage == Stage::Welcomed)
        context_.log(fmt::format("player {} is cut off: {}", connection.visitor.player.id, refused.message));
    hang_up(connection);
}

void Hub::hang_up(Connection& connection) {
    connection.visitor.peer->close();
    closed(connection.id);
}

template <typename Job, typename Then>
void Hub::ask(Connection& connection, Job job, Then then) {
    if (++connection.jobs > most_jobs) return turn_out(connection, {Refusal::Flood, "too many requests at once"});
    context_.worker.post([this, id = connection.id, job = std::move(job), then](Database& database) -> Worker::Then {
        return [this, id, then, result = job(database)] {
            if (!result) context_.report_storage_error(result.error());
            Connection* const asker = find(id);
            if (asker == nullptr) return;
            --asker->jobs;
            const Refused failure{Refusal::CannotStore, "the server's database has failed; try again later"};
            if (result) return then(*asker, result);
            asker->stage == Stage::Welcomed ? refuse(*asker, failure) : turn_out(*asker, failure);
        };
    });
}

void Hub::receive(ConnectionId connection, std::string_view message) {
    Connection* const from = find(connection);
    if (from == nullptr) return;
    ++context_.totals.messages;
    const Seconds now = context_.now();
    const auto flood = [&] { turn_out(*from, {Refusal::Flood, "too many messages"}); };
    if (!from->allowance.take(now, 1 + static_cast<double>(message.size()) / bytes_for_one)) return flood();
    Result<online::Request> request = online::read_request(message);
    if (!request) return turn_out(*from, {Refusal::BadMessage, request.error().message});
    if (!is_one_of<online::request::Moves, online::request::Ping>(*request) &&
        !from->allowance.take(now, cost_of_a_request))
        return flood();
    handle(*from, std::move(*request));
}

void Hub::handle(Connection& from, online::Request request) {
    namespace asks = online::request;
    const auto* hello = std::get_if<asks::Hello>(&request);
    if (from.stage != (hello != nullptr ? Stage::Silent : Stage::Welcomed))
        return turn_out(from, {Refusal::BadMessage, "say \"hello\" once, first, and wait for \"welcome\""});

    if (hello != nullptr) return greet(from, *hello);
    if (is_one_of<asks::Ping>(request))
        return from.visitor.tell(online::reply::Pong{static_cast<int>(by_player_.size())});
    if (const auto* wanted = std::get_if<asks::Rename>(&request)) return rename(from, wanted->name);
    if (is_one_of<asks::Forget>(request)) return forget(from);
    if (is_one_of<asks::AskTables, asks::AskTable, asks::AskRecord, asks::AskTicket, asks::Stamp, asks::Submit>(
            request)) {
        return ask(
            from,
            [player = from.visitor.player.id, request = std::move(request),
             date = context_.date()](Database& database) {
                const std::optional<online::Reply> reply = answer(database, player, request, date);
                return Result<std::shared_ptr<const std::string>>(reply ? packed(*reply) : nullptr);
            },
            [](Connection& asker, const auto& message) {
                if (*message) asker.visitor.peer->send(*message);
            });
    }
    if (const Verdict refused = lobbies_->handle(from.visitor, request)) refuse(from, *refused);
}

void Hub::greet(Connection& from, const online::request::Hello& hello) {
    if (hello.version != online::protocol_version) {
        const bool older = hello.version < online::protocol_version;
        return turn_out(from, {older ? Refusal::OldClient : Refusal::OldServer,
                               fmt::format("the {} is too old: the game speaks version {}, and the server version {}",
                                           older ? "game" : "server", hello.version, online::protocol_version)});
    }
    from.stage = Stage::BeingLookedUp;
    if (hello.token.empty()) return enrol(from, hello.name);
    ask(
        from, [token = hello.token](Database& database) { return database.find_player(token); },
        [this](Connection& asker, const Result<std::optional<Player>>& found) {
            const std::optional<Player>& player = *found;
            if (!player) return turn_out(asker, {Refusal::UnknownToken, "the server knows no player with that token"});
            if (player->barred) return turn_out(asker, {Refusal::Barred, "the host has barred this player"});
            welcome(asker, *player, "");
        });
}

void Hub::enrol(Connection& from, const std::string& wanted_name) {
    std::string name = formats::tidy_line(wanted_name, formats::max_player_name);
    if (name.empty()) name = "Player";
    if (!origins_.at(from.address).enrolments.take(context_.now()))
        return turn_out(from, {Refusal::ServerFull, "too many new players come from your address"});
    ask(
        from, [name, date = context_.date()](Database& database) { return database.enrol(name, date); },
        [this](Connection& asker, const Result<Database::Enrolled>& enrolled) {
            context_.log(fmt::format("player {} is new", enrolled->player.id));
            welcome(asker, enrolled->player, enrolled->token);
        });
}

void Hub::welcome(Connection& connection, const Player& player, const std::string& new_token) {
    if (const auto earlier = by_player_.find(player.id); earlier != by_player_.end())
        turn_out(*find(earlier->second), {Refusal::Replaced, "the same player has connected again"});
    connection.stage = Stage::Welcomed;
    connection.visitor.player = player;
    by_player_[player.id] = connection.id;
    tell_welcome(connection, new_token);
    lobbies_->welcome(connection.visitor);
}

void Hub::tell_welcome(const Connection& connection, const std::string& new_token) const {
    const Player& player = connection.visitor.player;
    connection.visitor.tell(
        online::reply::Welcome{new_token, player.name, shown(player.rating), static_cast<int>(by_player_.size())});
}

void Hub::rename(Connection& from, const std::string& wanted_name) {
    const std::string name = formats::tidy_line(wanted_name, formats::max_player_name);
    if (name.empty()) return refuse(from, {Refusal::NotAllowed, "a name cannot be empty"});
    const PlayerId player = from.visitor.player.id;
    ask(
        from,
        // The host may have ruled the name out, so the database has the last word.
        [player, name](Database& database) {
            return database.rename(player, name).and_then([&] { return database.player(player); });
        },
        [this](Connection& asker, const Result<std::optional<Player>>& renamed) {
            if (const std::optional<Player>& now = *renamed) asker.visitor.player.name = now->name;
            lobbies_->rename(asker.visitor.player.id, asker.visitor.player.name);
            tell_welcome(asker);
        });
}

void Hub::forget(Connection& from) {
    const PlayerId player = from.visitor.player.id;
    lobbies_->forget(player);
    from.visitor.tell(online::reply::Left{});
    ask(
        from, [player](Database& database) { return database.forget(player); },
        [this, player](Connection& asker, const Result<void>&) {
            context_.log(fmt::format("player {} is forgotten", player));
            lobbies_->forget(player);
            asker.visitor.tell(online::reply::Forgotten{});
            hang_up(asker);
        });
}

void Hub::update() {
    lobbies_->update();
    if (context_.now() - tidied_at_ >= tidying_interval) tidy_up();
}

void Hub::tidy_up() {
    const Seconds now = tidied_at_ = context_.now();
    std::vector<ConnectionId> silent;
    for (const auto& [id, connection] : connections_) {
        if (connection.stage == Stage::Silent && now - connection.opened_at > wait_for_hello) silent.push_back(id);
    }
    for (const ConnectionId id : silent) turn_out(*find(id), {Refusal::BadMessage, "no \"hello\" came"});
    std::erase_if(origins_, [now](const auto& entry) {
        const Origin& origin = entry.second;
        return origin.connections == 0 && origin.openings.full(now) && origin.enrolments.full(now);
    });

    // The host bars a player from another program, through the database.
    if (by_player_.empty()) return;
    context_.worker.post([this](Database& database) -> Worker::Then {
        return [this, barred = database.barred_players().value_or(std::vector<PlayerId>{})] {
            for (const PlayerId player : barred) {
                lobbies_->leave(player);
                if (const auto found = by_player_.find(player); found != by_player_.end())
                    turn_out(*find(found->second), {Refusal::Barred, "the host has barred this player"});
            }
        };
    });
}

bool Hub::busy() const { return context_.results_unstored > 0 || lobbies_->matches() > 0; }

std::vector<Metric> Hub::metrics() const {
    constexpr auto counter = Metric::Kind::Counter;
    constexpr auto gauge = Metric::Kind::Gauge;
    const Totals& totals = context_.totals;
    return {{"roomfall_connections", gauge, "Open WebSockets.", std::ssize(connections_)},
            {"roomfall_players", gauge, "Players who are connected.", std::ssize(by_player_)},
            {"roomfall_lobbies", gauge, "Lobbies.", lobbies_->count()},
            {"roomfall_matches", gauge, "Matches that are being played.", lobbies_->matches()},
            {"roomfall_bots", gauge, "Bots in those matches.", context_.bots_in_play},
            {"roomfall_seeking", gauge, "Players who seek a quick match.", lobbies_->seeking()},
            {"roomfall_messages_total", counter, "Messages from clients.", totals.messages},
            {"roomfall_steps_total", counter, "Steps that players have sent.", totals.steps},
            {"roomfall_rounds_total", counter, "Rounds that have begun.", totals.rounds},
            {"roomfall_matches_total", counter, "Matches that have begun.", totals.matches},
            {"roomfall_fouls_total", counter, "Players put out of a round for breaking the protocol.", totals.fouls},
            {"roomfall_refusals_total", counter, "Requests and connections that were refused.", totals.refusals},
            {"roomfall_storage_errors_total", counter, "Failures of the database.", totals.storage_errors}};
}

}  // namespace roomfall::server
