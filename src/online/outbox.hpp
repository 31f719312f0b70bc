#pragma once

#include "online/messages.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::online {

// A ticket that the player holds, and in the end the result that goes with it.
struct Slip {
    std::string server;  // Its address.
    std::string holder;  // A digest of the player's token.
    reply::Ticket ticket;
    formats::Date date = 0;  // When its game began.
    std::string record;      // The text of its file. Empty until the game has ended.

    // Whether they are of one ticket.
    friend bool operator==(const Slip& a, const Slip& b) { return a.file().name == b.file().name; }
    play::Place file() const;
};

// The slips that a server has yet to answer for. Each is a file, so two running copies never lose each other's; at
// worst both send one, which is harmless.
class Outbox {
public:
    static constexpr int version = 1;
    static constexpr std::chrono::days slips_kept{30};
    // Of those with no result. Most are of games that were begun again.
    static constexpr int most_open = 20;

    explicit Outbox(play::Storage& storage) : storage_(storage) {}

    // Reads the files again. A damaged one is set aside, with a notice, and one of a later release is left alone.
    void refresh(formats::Date now);
    // The oldest first.
    const std::vector<Slip>& slips() const { return slips_; }
    // One that cannot be written is kept for as long as the program runs, with a notice.
    void put(Slip slip);
    void remove(const Slip& slip);

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    play::Storage& storage_;
    std::vector<Slip> slips_;
    play::Notices notices_;
};

}  // namespace roomfall::online
