#pragma once

#include <functional>
#include <memory>

#include "online/client.hpp"
#include "online/outbox.hpp"
#include "play/session/session.hpp"

namespace roomfall::online {

// Where a game stands with the shared tables.
struct SharedStatus {
    enum class Kind : std::uint8_t {
        None,  // The player is offline, or the game has no rank at home either.
        Playing,
        Sending,
        Waiting,  // For the server to be reached.
        Ranked,
        // The rest rank at home only.
        NoTable,
        OldDaily,
        KnownSeed,
        NoTicket,
        RulesChanged,
        TooLong,
        TooLate,
        Refused,
    };

    Kind kind = Kind::None;
    std::int64_t rank = 0;  // These two are as in reply::Ranked.
    bool best = false;
    std::string cause;  // Of Refused, in English.
};

// The player's side of the shared tables. online/shared_table.hpp has the rule that it plays by.
//
// A ticket is asked for only as its game begins: its clock runs from then, and a seed that came any sooner could be
// rehearsed. The game is then followed, and stamped. Its result goes into the Outbox before it is sent, and is sent
// again and again, one at a time, until the server answers for it.
class SharedGames {
public:
    // After which a game begins without one.
    static constexpr Seconds ticket_wait{2};
    static constexpr Seconds resend_wait{20};

    // `client` gives null while the player is offline. The storage must outlive it.
    SharedGames(play::Storage& storage, std::function<Client*()> client, std::function<formats::Date()> clock);

    // A seed that the player has chosen is not given up for a ticket's.
    void keep_seed(std::optional<std::uint64_t> seed) { kept_seed_ = seed; }
    // Returns whether it has asked. Then hold the game back for as long as awaits_ticket().
    bool ask_ticket(const play::Plan& plan);
    bool awaits_ticket() const { return asked_ && !ticket_ && waited() < ticket_wait; }
    Seconds waited() const { return asked_ ? now_ - asked_->at.value_or(now_) : Seconds(0); }
    // Gives the plan its ticket's seed, if the ticket has come.
    void use_ticket(play::Plan& plan);

    // After anything that may have changed the session in play, which may be null.
    void update(const std::shared_ptr<const play::Session>& session, Seconds now);
    // For every reply that the client gives.
    void hear(const Reply& reply);

    // Of the session in play.
    SharedStatus status() const;
    // Whether it is still on its way to a shared table.
    bool in_play() const;
    // What has become of results other than that session's, by their tables.
    using News = std::vector<std::pair<std::string, SharedStatus>>;
    News take_news() { return std::exchange(news_, {}); }
    std::vector<std::string> take_notices() { return outbox_.take_notices(); }

private:
    struct Asked {
        std::string table;
        std::optional<Seconds> at;  // Of the next update, since there may have been none yet.
    };
    struct Sent {
        Slip slip;
        Seconds at{0};
    };

    SharedStatus::Kind prospect(const play::Plan& plan) const;
    // Whether the link is up, to its server and as its holder.
    bool reaches(const Slip& slip) const;
    void begin(const play::Session& session);
    void stamp(const play::Session& session, const Slip& slip);
    void finish(const play::Session& session);
    void send_next();
    void settle(TicketId ticket, SharedStatus status);

    Outbox outbox_;
    std::function<Client*()> client_;
    std::function<formats::Date()> clock_;
    Seconds now_{0};
    std::optional<std::uint64_t> kept_seed_;
    std::optional<Asked> asked_;
    std::optional<Slip> ticket_;  // That has come, until its game begins.

    std::weak_ptr<const play::Session> followed_;
    std::optional<Slip> slip_;  // The followed session's.
    SharedStatus status_;
    Tick stamped_ = 0;
    std::optional<Seconds> ended_at_;

    std::optional<Sent> sent_;
    News news_;
};

}  // namespace roomfall::online
