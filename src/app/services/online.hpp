#pragma once

#include <map>
#include "app/services/known_servers.hpp"
#include "app/services/notifier.hpp"
#include "app/services/profile.hpp"

namespace roomfall::app {

// The connection to the server that the player has chosen. Until they have chosen one, nothing is contacted; from then
// on it connects at each start, until they go offline.
//
// It keeps the player's token, stores the rounds that they finish, and tells them of what the server refuses. The App
// updates it before each input event and each tick, and after each frame.
class Online {
public:
    using Listener = std::function<void(const online::Reply&)>;
    // Its listener is called for as long as it lives.
    using Subscription = std::shared_ptr<const Listener>;

    // All must outlive it.
    Online(Host& host, Profile& profile, Notifier& notifier, const ui::Gui& gui);

    // Null while the player is offline. Do not keep it: it is replaced when they change server.
    online::Client* client() const { return client_.get(); }
    bool up() const { return client_ && client_->link() == online::Link::Up; }
    // As Client::send. It is dropped while the player is offline.
    void send(online::Request request);
    // For all that Client::take_replies gives. Each connection, and each return after a cut, begins with a Welcome.
    [[nodiscard]] Subscription listen(Listener listener);

    // Null unless the player is in one, and the server will still have them.
    const online::reply::Lobby* lobby() const;
    // That lobby's latest, or null.
    std::shared_ptr<online::LiveRound> round() const { return lobby() != nullptr ? client_->round() : nullptr; }
    // True once for each round in which the player has a seat: it does not wait for them.
    bool take_summons();
    // Empty unless that member has just greeted.
    ui::Phrase greeting_of(online::MemberId member) const;
    // The lobby's. False, with the player told, if no lobby can have them.
    bool set_rules(const formats::RulesFile& rules);
    void copy_link();
    // The lobby, or the search for a match. With the connection cut, the only way out is to go offline.
    void leave();

    // As the file is now. Empty if it cannot be read.
    KnownServers known() const { return load_known_servers(profile_.storage).value_or(KnownServers{}); }
    // With no token, as a new player.
    void connect(const online::Address& server, online::Identity identity);
    void go_offline();

    void update(double now);
    // The seconds until it needs the next update.
    std::optional<double> changes_in() const;

private:
    void handle(const online::Reply& reply);
    void disconnect();
    void keep_round();
    void show_lobby();
    void change_known(const std::function<void(KnownServers&)>& change);

    Host& host_;
    Profile& profile_;
    Notifier& notifier_;
    const ui::Gui& gui_;
    std::unique_ptr<online::Client> client_;
    online::Seconds now_{0};
    std::weak_ptr<online::LiveRound> kept_round_;
    std::weak_ptr<online::LiveRound> summoned_to_;
    std::optional<online::Invitation> lobby_shown_;
    bool leaving_ = false;  // The player has asked to, or has been told why.
    std::map<online::MemberId, std::pair<online::Greeting, online::Seconds>> greetings_;  // And when each came.
    std::vector<std::weak_ptr<const Listener>> listeners_;
};

}  // namespace roomfall::app
