#include "online/client.hpp"

#include <utility>

#include "formats/limits.hpp"
#include "online/wire.hpp"

namespace roomfall::online {
namespace {

constexpr Seconds quiet_before_a_ping{2};
// Longer than a stall each way.
constexpr Seconds longest_wait_for_an_answer{6};
constexpr Seconds first_pause{0.25};
// Between tries. A round waits only half a minute.
constexpr Seconds longest_pause_in_a_lobby{2};
constexpr Seconds longest_pause{15};
constexpr std::size_t most_kept_messages = 32;

void tidy_name(std::string& name) { name = formats::tidy_line(name, formats::max_player_name); }

template <typename Message>
void keep_latest(std::vector<Message>& kept, Message message) {
    if (kept.size() == most_kept_messages) kept.erase(kept.begin());
    kept.push_back(std::move(message));
}

template <typename News>
concept AboutTheRound = requires(LiveRound& round, const News& news) {
    round.hear(news);
};

bool is_final(Refusal why) {
    return why == Refusal::OldClient || why == Refusal::OldServer || why == Refusal::UnknownToken ||
           why == Refusal::Barred || why == Refusal::Replaced;
}

}  // namespace

Client::Client(Dialer dialer, Address address, Identity identity)
    : dialer_(std::move(dialer)),
      address_(std::move(address)),
      identity_(std::move(identity)),
      rules_(formats::main_preset()) {}

void Client::update(Seconds now) {
    now_ = std::max(now_, now);
    if (!socket_ && link_ == Link::Connecting && now_ >= dial_at_) dial();
    if (socket_) listen();
    if (socket_) watch_link();
    if (!round_) return;
    round_->run_to(now_);
    if (std::optional<request::Moves> moves = round_->take_moves()) send(std::move(*moves));
}

void Client::send(Request request) {
    if (link_ == Link::Up) {
        socket_->send(write_request(request));
    } else if (link_ == Link::Connecting) {
        keep_latest(unsent_, std::move(request));
    }
}

std::vector<Reply> Client::take_replies() { return std::exchange(replies_, {}); }

void Client::dial() {
    socket_ = dialer_(address_);
    socket_->send(write_request(request::Hello{.token = identity_.token, .name = identity_.name}));
    asked_at_ = now_;
}

void Client::listen() {
    for (const std::string& text : socket_->receive()) {
        heard_at_ = now_;
        asked_at_.reset();
        formats::Result<Reply> reply = read_reply(text);
        if (reply) {
            handle(std::move(*reply));
        } else {
            hang_up("the server is not understood: " + reply.error().message);
        }
        if (!socket_) return;
    }
}

void Client::watch_link() {
    if (const std::optional<std::string> failure = socket_->failure()) {
        hang_up(*failure);
    } else if (asked_at_ && now_ - *asked_at_ > longest_wait_for_an_answer) {
        hang_up("the server does not answer");
    } else if (!asked_at_ && now_ - heard_at_ > quiet_before_a_ping) {
        socket_->send(write_request(request::Ping{}));
        asked_at_ = now_;
    }
}

void Client::hang_up(std::string trouble) {
    socket_.reset();
    link_ = Link::Connecting;
    trouble_ = std::move(trouble);
    dial_at_ = now_ + std::min(first_pause * (1 << failures_), lobby_ ? longest_pause_in_a_lobby : longest_pause);
    failures_ = std::min(failures_ + 1, 10);
    if (round_) round_->lose_touch();
}

void Client::end(std::optional<Refusal> why, std::string trouble) {
    hang_up(std::move(trouble));
    link_ = Link::Ended;
    refusal_ = why;
    leave_lobby();
}

void Client::leave_lobby() {
    seeking_.reset();
    lobby_.reset();
    round_.reset();
}

void Client::handle(Reply reply) {
    const Overloaded cases{[this](AboutTheRound auto& news) {
                               if (round_) round_->hear(news);
                           },
                           [this](reply::RoundBegins& begins) { hear(std::move(begins)); },
                           [this](reply::Lobby& lobby) { hear(std::move(lobby)); },
                           [this](reply::LobbyRules& changed) { rules_ = std::move(changed.rules); },
                           [this](reply::Left&) { leave_lobby(); },
                           [this](reply::Seeking& seeking) { hear(seeking); },
                           [this](reply::Pong& pong) { players_online_ = pong.online; },
                           [this](auto& other) { pass_on(std::move(other)); }};
    std::visit(cases, reply);
}

void Client::pass_on(Reply reply) {
    if (const auto* welcome = std::get_if<reply::Welcome>(&reply)) hear(*welcome);
    if (const auto* refused = std::get_if<reply::Refused>(&reply)) hear(*refused);
    if (std::holds_alternative<reply::Forgotten>(reply)) {
        identity_.token.clear();
        end(std::nullopt, "");
    }
    keep_latest(replies_, std::move(reply));
}

void Client::hear(reply::Seeking seeking) {
    leave_lobby();
    seeking_ = {std::min(seeking.bot, formats::occasion::Versus::strongest)};
}

void Client::hear(const reply::Welcome& welcome) {
    if (!welcome.token.empty()) identity_.token = welcome.token;
    identity_.name = welcome.name;
    tidy_name(identity_.name);
    rating_ = welcome.rating;
    players_online_ = welcome.online;
    link_ = Link::Up;
    trouble_.clear();
    failures_ = 0;
    for (Request& request : std::exchange(unsent_, {})) send(std::move(request));
}

void Client::hear(const reply::Refused& refused) {
    std::string trouble = formats::printable(refused.message);
    if (is_final(refused.why)) {
        end(refused.why, std::move(trouble));
    } else if (link_ != Link::Up) {
        hang_up(std::move(trouble));
    }
}

void Client::hear(reply::Lobby lobby) {
    const formats::Result<std::string> code = read_lobby_code(lobby.code);
    if (!code || lobby.find(lobby.you) == nullptr || lobby.members.size() > max_members)
        return hang_up("the server told of a lobby that cannot be");
    lobby.code = *code;
    if (!lobby_ || lobby_->code != lobby.code) leave_lobby();
    for (Member& member : lobby.members) {
        tidy_name(member.name);
        member.bot = std::min(member.bot, formats::occasion::Versus::strongest);
        if (lobby.rated && member.id == lobby.you) rating_ = member.rating;
    }
    lobby_ = std::move(lobby);
}

void Client::hear(reply::RoundBegins begins) {
    const auto seats = std::ssize(begins.entrants);
    if (seats < 2 || seats > max_players || begins.seat.value_or(0) >= seats)
        return hang_up("the server told of a round that cannot be");
    if (round_ && round_->id() == begins.round && round_->own_seat() == begins.seat) return;
    for (Entrant& entrant : begins.entrants) {
        tidy_name(entrant.name);
        entrant.bot = std::min(entrant.bot, formats::occasion::Versus::strongest);
    }
    round_ = std::make_shared<LiveRound>(rules_, begins, now_);
}

}  // namespace roomfall::online
