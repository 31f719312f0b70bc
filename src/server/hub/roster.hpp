#pragma once

#include <list>

#include "server/hub/context.hpp"

namespace roomfall::server {

// A person or a bot in a lobby.
struct Attendee : online::Member {
    PlayerId player = 0;
    std::shared_ptr<Peer> peer;  // Null for a bot, and while they are absent.
    Seconds absent_since{};
    Seconds greeted_at = Seconds::min();

    void tell(const online::Reply& reply) const {
        if (peer) peer->send(packed(reply));
    }
};

// Who is in a lobby, in the order of their coming, which is that of their seats.
class Roster {
public:
    explicit Roster(int seats) : seats_(seats) {}

    Attendee& add(const Visitor& visitor, bool watching);
    void add_bot(int level);
    void remove(online::MemberId id);

    // Null if there is none.
    Attendee* find(online::MemberId id);
    Attendee* find_player(PlayerId player);

    auto begin() { return all_.begin(); }
    auto end() { return all_.end(); }
    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }
    int seats() const { return seats_; }
    bool full() const { return all_.size() == online::max_members; }
    bool has_free_seat() const;
    // The person who has been here longest, or 0 if only bots are left.
    online::MemberId senior() const;

    void tell_all(const online::Reply& reply) const;

private:
    int seats_;
    online::MemberId last_id_ = 0;
    std::list<Attendee> all_;  // So that whoever has made a request stays where they are while it adds another.
};

}  // namespace roomfall::server
