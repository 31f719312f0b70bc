#pragma once

#include <algorithm>
#include "bot/player.hpp"
#include "online/wire.hpp"
#include "support/fake_network.hpp"

// People on a FakeNetwork, with the bot for hands.
namespace roomfall::test {

struct Guest {
    std::shared_ptr<Weather> weather = std::make_shared<Weather>();
    std::optional<bot::Player> hands;
    double clock_rate = 1;
    bool frozen = false;  // No frames come, as in a hidden tab.
    // For a cheat. The second says whether the client is to hear that reply.
    std::function<void(online::Request&)> tamper = [](online::Request&) {};
    std::function<bool(const online::Reply&)> censor = [](const online::Reply&) { return true; };

    std::unique_ptr<online::Client> client;
    Seconds clock{};
    std::vector<online::Reply> replies;
    std::vector<std::shared_ptr<online::LiveRound>> rounds;
    std::int64_t commands = 0;
    std::int64_t commands_unanswered = 0;
    std::int64_t frames_in_play = 0;
    std::int64_t frames_waiting = 0;
    std::int64_t times_moved_back = 0;

    online::Client* operator->() const { return client.get(); }
    online::LiveRound& round() const { return *rounds.at(rounds.size() - 1); }
    int seat() const { return round().own_seat().value(); }
    const Game& game() const { return round().game(seat()); }
    bool in_a_match() const { return client->lobby() && client->lobby()->phase != online::LobbyPhase::Waiting; }
    std::optional<online::Refusal> take_refusal() {
        std::optional<online::Refusal> why;
        for (const online::Reply& reply : std::exchange(replies, {})) {
            if (const auto* refused = std::get_if<online::reply::Refused>(&reply)) why = refused->why;
        }
        return why;
    }

    void frame() {
        clock += online::seconds_in(1) * clock_rate;
        if (frozen) return;
        const std::shared_ptr<online::LiveRound> before = client->round();
        const auto progress = [&] {
            if (!before || !before->own_seat()) return std::pair<Tick, std::int64_t>();
            const Game& own = before->game(before->own_seat().value());
            return std::pair(own.ticks(), own.tally().placed);
        };
        const auto had = progress();
        client->update(clock);
        times_moved_back += progress().first < had.first || progress().second < had.second ? 1 : 0;
        for (online::Reply& reply : client->take_replies()) replies.push_back(std::move(reply));

        const std::shared_ptr<online::LiveRound>& now = client->round();
        if (now && (rounds.empty() || rounds.back() != now)) rounds.push_back(now);
        if (!now || !(now->steerable() || now->waiting())) return;
        ++frames_in_play;
        frames_waiting += now->waiting() ? 1 : 0;
        if (!hands || !now->steerable()) return;
        for (const Command command : hands->commands(game())) {
            const bool possible = game().allows(command);
            ++commands;
            commands_unanswered += now->apply(command).empty() && possible ? 1 : 0;
        }
    }
};

class Crowd {
public:
    explicit Crowd(std::uint64_t seed = 1, server::Limits limits = {}) : network(seed, limits) {}

    // With level 0 they press nothing.
    Guest& add(const std::string& name, int level = 0, const Weather& weather = {}) {
        Guest& guest = guests.emplace_back();
        *guest.weather = weather;
        if (level > 0) guest.hands.emplace(level);
        open(guest, {.name = name});
        return guest;
    }
    // As after a reload, when nothing is left but the token.
    void open(Guest& guest, online::Identity identity) {
        const auto dial = [&guest, inner = network.dialer(guest.weather)](const online::Address& address) {
            return std::make_unique<Tapped>(inner(address), guest);
        };
        guest.client = std::make_unique<online::Client>(dial, FakeNetwork::address(), std::move(identity));
    }

    // Returns whether it came about in that time.
    template <typename Condition>
    bool run_until(Condition condition, Seconds most = Seconds(3600)) {
        for (const Seconds end = network.now() + most; !condition();) {
            if (network.now() >= end) return false;
            network.run_to(network.now() + online::seconds_in(1));
            for (Guest& guest : guests) guest.frame();
        }
        return true;
    }
    void run(double seconds) {
        run_until([] { return false; }, Seconds(seconds));
    }

    // The first makes a lobby, and the others join it in their order.
    void gather(const formats::RulesFile& rules, int seats = online::max_players) {
        for (Guest& guest : guests) {
            guest->send(online::request::MakeLobby{rules, "ROOM", seats});
            run_until([&] { return guest->lobby().has_value(); }, Seconds(30));
        }
    }
    bool begin_match() {
        for (Guest& guest : guests) guest->send(online::request::Ready{});
        return run_until(
            [&] {
                return std::all_of(guests.begin(), guests.end(), [](Guest& each) {
                    return each.in_a_match() && each->round() && !each->round()->result();
                });
            },
            Seconds(30));
    }
    bool finish_match() {
        return run_until([&] { return std::none_of(guests.begin(), guests.end(), std::mem_fn(&Guest::in_a_match)); });
    }

    FakeNetwork network;
    std::list<Guest> guests;

private:
    class Tapped final : public online::Socket {
    public:
        Tapped(std::unique_ptr<online::Socket> inner, const Guest& guest) : inner_(std::move(inner)), guest_(&guest) {}

        void send(std::string message) override {
            online::Request request = online::read_request(message).value();
            guest_->tamper(request);
            inner_->send(online::write_request(request));
        }
        std::vector<std::string> receive() override {
            std::vector<std::string> all = inner_->receive();
            std::erase_if(all,
                          [&](const std::string& text) { return !guest_->censor(online::read_reply(text).value()); });
            return all;
        }
        std::optional<std::string> failure() const override { return inner_->failure(); }

    private:
        std::unique_ptr<online::Socket> inner_;
        const Guest* guest_;
    };
};

}  // namespace roomfall::test
