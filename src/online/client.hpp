#pragma once

#include "online/live_round.hpp"
#include "online/socket.hpp"

namespace roomfall::online {

// Who a player is on one server.
struct Identity {
    std::string token;  // Empty until the server has given one.
    std::string name;

    friend bool operator==(const Identity&, const Identity&) = default;
};

enum class Link : std::uint8_t {
    Connecting,  // For the first time, or again after a cut. It keeps trying.
    Up,
    Ended,  // The server will not have this client, or has forgotten the player.
};

// A player's connection to one server, and what is known of their lobby and its round. It comes back by itself after a
// cut, and the server then puts the player where they were. It reads no clock.
class Client {
public:
    Client(Dialer dialer, Address address, Identity identity);

    // Sends, receives, and runs the round's ticks up to `now`. Call it before each command, and at the end of each
    // frame; outside a round, ten times a second will do. A moment that has already passed counts as the latest.
    void update(Seconds now);
    // It waits for the link to be up, but is lost if the link is cut while it is on its way.
    void send(Request request);
    // Whatever has come that is not about the state below: Welcome, Refused, Greeted, tables, tickets and the like.
    std::vector<Reply> take_replies();

    const Address& address() const { return address_; }
    Link link() const { return link_; }
    // What last went wrong with the connection, in English. Empty while it is up, or has yet to fail.
    const std::string& trouble() const { return trouble_; }
    // Why the link has Ended, unless the player asked to be forgotten.
    std::optional<Refusal> refusal() const { return refusal_; }
    // To be kept whenever it changes.
    const Identity& identity() const { return identity_; }
    int rating() const { return rating_; }
    int players_online() const { return players_online_; }

    // At most one of these two is there.
    const std::optional<reply::Seeking>& seeking() const { return seeking_; }
    const std::optional<reply::Lobby>& lobby() const { return lobby_; }
    // In a lobby. They are as they will be played: with no goal, and with a last moment to lock.
    const formats::RulesFile& rules() const { return rules_; }
    // The lobby's latest, which stays after its end until the next begins. Null if there has been none.
    const std::shared_ptr<LiveRound>& round() const { return round_; }

private:
    void dial();
    void listen();
    void watch_link();
    void hang_up(std::string trouble);
    void end(std::optional<Refusal> why, std::string trouble);
    void leave_lobby();

    void handle(Reply reply);
    void pass_on(Reply reply);
    void hear(reply::Seeking seeking);
    void hear(const reply::Welcome& welcome);
    void hear(const reply::Refused& refused);
    void hear(reply::Lobby lobby);
    void hear(reply::RoundBegins begins);

    Dialer dialer_;
    Address address_;
    Identity identity_;
    int rating_ = 0;
    int players_online_ = 0;

    std::unique_ptr<Socket> socket_;
    Link link_ = Link::Connecting;
    std::string trouble_;
    std::optional<Refusal> refusal_;
    Seconds now_ = Seconds::min();
    Seconds dial_at_ = Seconds::min();
    Seconds heard_at_{};
    std::optional<Seconds> asked_at_;  // Hello or Ping has been sent, and nothing has come since.
    int failures_ = 0;                 // In a row.
    std::vector<Request> unsent_;
    std::vector<Reply> replies_;

    std::optional<reply::Seeking> seeking_;
    std::optional<reply::Lobby> lobby_;
    formats::RulesFile rules_;
    std::shared_ptr<LiveRound> round_;
};

}  // namespace roomfall::online
