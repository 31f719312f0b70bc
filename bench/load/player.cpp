#include "player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "loopback_socket.hpp"
#include "online/wire.hpp"

namespace roomfall::load {
namespace {

// Between commands: five a second, on average.
constexpr int shortest_pause_ms = 80;
constexpr int longest_pause_ms = 300;
constexpr int placements_tried = 12;

bool is_a(std::string_view type, std::string_view message) {
    constexpr std::string_view start = R"({"type": ")";
    return message.substr(start.size()).starts_with(type) && message[start.size() + type.size()] == '"';
}

std::int64_t number_after(std::string_view key, std::string_view message) {
    std::int64_t number = 0;
    const std::size_t place = message.find(key);
    if (place == std::string_view::npos) throw std::runtime_error(fmt::format("{} lacks {}", message, key));
    std::from_chars(message.data() + place + key.size(), message.data() + message.size(), number);
    return number;
}

bool has_steps(std::string_view message) { return message.find(R"("steps": "")") == std::string_view::npos; }

// Times the relays. The client never sees the rivals' moves: to parse and play them all would take several cores.
class TimedSocket final : public online::Socket {
public:
    explicit TimedSocket(Crowd& crowd)
        : crowd_(crowd), socket_(crowd.epoll, crowd.port, [this](std::string_view message) { hear(message); }) {}
    ~TimedSocket() override { ++crowd_.measures.mishaps; }

    void send(std::string message) override {
        const Seconds now = clock_now();
        const bool counts = crowd_.measures.counts(now);
        crowd_.measures.requests += counts;
        if (postmarks_ && is_a("moves", message) && has_steps(message)) {
            (*postmarks_)[seat_].push_back({number_after(R"("tick": )", message), now});
            if (counts) crowd_.measures.relays_due += std::ssize(*postmarks_) - 1;
        }
        socket_.send(message);
    }

    std::vector<std::string> receive() override { return std::exchange(received_, {}); }

    std::optional<std::string> failure() const override {
        if (socket_.open() || !received_.empty()) return std::nullopt;
        return "closed";
    }

private:
    void hear(std::string_view message) {
        const Seconds now = clock_now();
        Measures& measures = crowd_.measures;
        measures.replies += measures.counts(now);
        if (is_a("moved", message)) return time_relay(message, now);
        if (is_a("round_begins", message))
            begin(std::get<online::reply::RoundBegins>(online::read_reply(message).value()));
        if (is_a("round_ends", message) && seat_ == 0) measures.rounds += measures.counts(now);
        if (is_a("refused", message)) ++measures.mishaps;
        if (is_a("out", message) && number_after(R"("seat": )", message) == seat_) {
            const online::Exit exit = std::get<online::reply::Out>(online::read_reply(message).value()).standing.exit;
            measures.mishaps += exit != online::Exit::Lost && exit != online::Exit::Won;
        }
        received_.emplace_back(message);
    }

    void begin(const online::reply::RoundBegins& begins) {
        postmarks_ = crowd_.rounds[begins.round].lock();
        if (!postmarks_)
            crowd_.rounds[begins.round] = postmarks_ = std::make_shared<RoundPostmarks>(begins.entrants.size());
        seat_ = begins.seat.value_or(0);
        relayed_ = {};
    }

    void time_relay(std::string_view moved, Seconds now) {
        if (!has_steps(moved)) return;
        const std::int64_t seat = number_after(R"("seat": )", moved);
        const Tick tick = number_after(R"("tick": )", moved);
        if (seat == seat_) return;
        const std::vector<Postmark>& marks = postmarks_->at(seat);
        std::vector<std::int64_t>& bins = crowd_.measures.relays_by_delay;
        for (std::size_t& next = relayed_.at(seat); next < marks.size() && marks[next].tick <= tick; ++next) {
            const auto bin = static_cast<std::size_t>((now - marks[next].sent) / Measures::bin);
            if (crowd_.measures.counts(marks[next].sent)) ++bins[std::min(bin, bins.size() - 1)];
        }
    }

    Crowd& crowd_;
    LoopbackSocket socket_;
    std::vector<std::string> received_;
    std::shared_ptr<RoundPostmarks> postmarks_;
    int seat_ = 0;
    std::array<std::size_t, online::max_players> relayed_{};  // Of each seat's postmarks.
};

}  // namespace

Player::Player(Crowd& crowd, int number)
    : crowd_(crowd),
      lobby_(fmt::format("LOAD{}", number / crowd.seats)),
      client_([&crowd](const online::Address&) { return std::make_unique<TimedSocket>(crowd); }, {},
              {.name = fmt::format("Load {}", number)}),
      rng_(number, Stream::Bot) {}

void Player::frame(Seconds now) {
    client_.update(now);
    if (now >= attend_at_) attend(now);
    online::LiveRound* const round = client_.round().get();
    if (!round || !round->steerable() || now < command_at_) return;
    const Game& game = round->game(round->own_seat().value_or(0));
    if (!game.piece()) return;
    if (plan_.empty()) plan(game);
    round->apply(plan_.back());
    plan_.pop_back();
    crowd_.measures.commands += crowd_.measures.counts(now);
    command_at_ = now + std::chrono::milliseconds(shortest_pause_ms + rng_.below(longest_pause_ms - shortest_pause_ms));
}

void Player::attend(Seconds now) {
    attend_at_ = now + Seconds(1);
    if (client_.link() != online::Link::Up) return;
    const std::optional<online::reply::Lobby>& lobby = client_.lobby();
    if (!lobby) {
        client_.send(online::request::MakeLobby{formats::main_preset(), lobby_, crowd_.seats});
        attend_at_ = now + Seconds(5);
    } else if (lobby->phase == online::LobbyPhase::Waiting && std::ssize(lobby->members) == crowd_.seats &&
               !lobby->find(lobby->you)->ready) {
        client_.send(online::request::Ready{});
    }
}

// The lowest of a few placements at random. That is cheap, and still erases and attacks now and then.
void Player::plan(const Game& game) {
    int lowest = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < placements_tried; ++attempt) {
        std::vector<Command> commands;
        for (int turn = rng_.below(3); turn > 0; --turn) commands.push_back(command_for(all_turns[rng_.below(6)]));
        for (const int axis : {0, 2}) {
            const Command move = side_moves[axis + rng_.below(2)];
            commands.insert(commands.end(), rng_.below(4), move);
        }
        Game trial = game;
        std::erase_if(commands, [&](Command command) {
            const bool allowed = trial.allows(command);
            trial.apply(command);
            return !allowed;
        });
        int height = 0;
        for (const Cell& cell : trial.ghost_cells()) height += cell.y;
        if (height >= lowest) continue;
        lowest = height;
        commands.push_back(Command::Drop);
        plan_.assign(commands.rbegin(), commands.rend());
    }
}

}  // namespace roomfall::load
