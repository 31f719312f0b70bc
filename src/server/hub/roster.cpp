#include "server/hub/roster.hpp"

#include <algorithm>

namespace roomfall::server {

Attendee& Roster::add(const Visitor& visitor, bool watching) {
    const online::Member member{
        .id = ++last_id_, .name = visitor.player.name, .watching = watching || !has_free_seat()};
    return all_.emplace_back(Attendee{member, visitor.player.id, visitor.peer});
}

// It has no name: each client words its level in the player's language.
void Roster::add_bot(int level) { all_.push_back({{.id = ++last_id_, .bot = level, .ready = true}}); }

void Roster::remove(online::MemberId id) {
    std::erase_if(all_, [id](const Attendee& each) { return each.id == id; });
}

Attendee* Roster::find(online::MemberId id) {
    const auto found = std::find_if(begin(), end(), [id](const Attendee& each) { return each.id == id; });
    return found == end() ? nullptr : &*found;
}

Attendee* Roster::find_player(PlayerId player) {
    const auto found = std::find_if(begin(), end(), [player](const Attendee& each) { return each.player == player; });
    return found == end() ? nullptr : &*found;
}

bool Roster::has_free_seat() const {
    return std::count_if(begin(), end(), [](const Attendee& each) { return !each.watching; }) < seats_;
}

online::MemberId Roster::senior() const {
    const auto found = std::find_if(begin(), end(), [](const Attendee& each) { return each.bot == 0; });
    return found == end() ? 0 : found->id;
}

void Roster::tell_all(const online::Reply& reply) const {
    const auto message = packed(reply);
    for (const Attendee& each : all_) {
        if (each.peer) each.peer->send(message);
    }
}

}  // namespace roomfall::server
