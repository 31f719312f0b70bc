#include "online/shared_games.hpp"

#include <algorithm>

#include "online/shared_table.hpp"
#include "online/wire.hpp"
#include "play/rules/table_name.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::online {
namespace {

using Prospect = SharedStatus::Kind;

// Puzzles, stages and versus have no shared tables, and nothing is said of it.
bool is_contest(const play::Plan& plan) {
    return plan.ranked && (plan.mode == play::Mode::Daily || plan.occasion == formats::Occasion{});
}

std::string table_of(const play::Plan& plan) {
    return play::table_name(play::table_name(plan.setup.rules), plan.occasion);
}

Slip slip_from(const Client& client, reply::Ticket ticket = {}) {
    return {client.address().text(), play::digest(client.identity().token), std::move(ticket)};
}

bool same_holder(const Slip& a, const Slip& b) { return a.server == b.server && a.holder == b.holder; }

}  // namespace

SharedGames::SharedGames(play::Storage& storage, std::function<Client*()> client, std::function<formats::Date()> clock)
    : outbox_(storage), client_(std::move(client)), clock_(std::move(clock)) {}

// NoTicket means that nothing else is in its way.
Prospect SharedGames::prospect(const play::Plan& plan) const {
    if (client_() == nullptr || !is_contest(plan)) return Prospect::None;
    const std::optional<SharedTable> table = find_shared_table(table_of(plan));
    if (!table) return Prospect::NoTable;
    if (table->day) return table->day == formats::day_of(clock_()) ? Prospect::NoTicket : Prospect::OldDaily;
    return plan.chases() || plan.setup.seed == kept_seed_ ? Prospect::KnownSeed : Prospect::NoTicket;
}

bool SharedGames::ask_ticket(const play::Plan& plan) {
    asked_.reset();
    ticket_.reset();
    if (plan.so_far || prospect(plan) != Prospect::NoTicket) return false;
    Client& client = *client_();
    // As when the program starts straight into a game.
    const bool about_to_be_up = client.link() == Link::Connecting && client.trouble().empty();
    if (client.link() != Link::Up && !about_to_be_up) return false;
    asked_ = {table_of(plan)};
    client.send(request::AskTicket{table_of(plan)});
    return true;
}

void SharedGames::use_ticket(play::Plan& plan) {
    asked_.reset();
    if (ticket_ && plan.mode != play::Mode::Daily) plan.setup.seed = ticket_->ticket.seed;
}

bool SharedGames::reaches(const Slip& slip) const {
    const Client* const client = client_();
    return client != nullptr && client->link() == Link::Up && same_holder(slip, slip_from(*client));
}

void SharedGames::update(const std::shared_ptr<const play::Session>& session, Seconds now) {
    now_ = now;
    if (asked_ && !asked_->at) asked_->at = now;
    if (followed_.lock() != session || !session) {
        slip_.reset();
        status_ = {};
        followed_.reset();
        if (session && !session->loading()) {
            followed_ = session;
            begin(*session);
        }
    }
    if (slip_ && in_play()) stamp(*session, *slip_);
    if (!followed_.expired() && session->finished() && !ended_at_) finish(*session);
    send_next();
}

void SharedGames::begin(const play::Session& session) {
    const play::Plan& plan = session.plan();
    const std::optional<Slip> fresh = std::exchange(ticket_, std::nullopt);
    status_ = {prospect(plan)};
    stamped_ = 0;
    ended_at_.reset();
    if (!is_contest(plan) || (!fresh && !plan.so_far)) return;

    const std::string table = table_of(plan);
    const auto fits = [&](const Slip& slip) {
        return slip.record.empty() && slip.ticket.table == table && slip.ticket.seed == plan.setup.seed;
    };
    // A day's games all have one seed, and are told apart by when they began.
    const std::optional<formats::Date> began = session.saved_record(0).summary.began;
    outbox_.refresh(clock_());
    if (plan.so_far) {
        for (const Slip& slip : outbox_.slips()) {
            if (fits(slip) && slip.date == began.value_or(slip.date)) slip_ = slip;
        }
    } else if (fresh && fits(*fresh)) {
        slip_ = fresh;
        slip_->date = began.value_or(clock_());
        outbox_.put(*slip_);
    }
    if (slip_) status_ = {Prospect::Playing};
}

void SharedGames::stamp(const play::Session& session, const Slip& slip) {
    const Tick tick = session.game().ticks();
    if (tick < stamped_ + stamp_interval || !reaches(slip)) return;
    stamped_ = tick;
    client_()->send(request::Stamp{slip.ticket.ticket, tick, stamp_digest(session.round()[0].steps(), tick)});
}

void SharedGames::finish(const play::Session& session) {
    ended_at_ = now_;
    if (status_.kind == Prospect::None) return;
    const formats::Record record = session.record(clock_());
    const formats::Summary& summary = record.summary;
    if (!play::rank_cost(record.setup.rules, summary) || summary.result.tally.placed == 0) status_ = {};
    if (!slip_) return;

    slip_->record = write_record(record);
    if (status_.kind == Prospect::None) {
        outbox_.remove(*slip_);
    } else if (play::table_name(record.setup.rules, summary.result.ranked_rules, summary.occasion) !=
               slip_->ticket.table) {
        status_ = {Prospect::RulesChanged};
        outbox_.remove(*slip_);
    } else if (record.ticks() > longest_shared_game ||
               write_request(request::Submit{slip_->ticket.ticket, slip_->record}).size() > max_request_bytes) {
        status_ = {Prospect::TooLong};
        outbox_.remove(*slip_);
    } else {
        status_ = {Prospect::Sending};
        outbox_.put(*slip_);
    }
}

void SharedGames::send_next() {
    if (sent_ && now_ < sent_->at + resend_wait) return;
    for (const Slip& slip : outbox_.slips()) {
        if (slip.record.empty() || !reaches(slip)) continue;
        client_()->send(request::Submit{slip.ticket.ticket, slip.record});
        sent_ = {slip, now_};
        return;
    }
}

void SharedGames::settle(TicketId ticket, SharedStatus status) {
    if (!sent_ || sent_->slip.ticket.ticket != ticket) return;
    if (slip_ == sent_->slip) {
        status_ = std::move(status);
    } else {
        news_.emplace_back(sent_->slip.ticket.table, std::move(status));
    }
    outbox_.remove(sent_->slip);
    sent_.reset();
}

void SharedGames::hear(const Reply& reply) {
    const Client* const client = client_();
    if (client == nullptr) return;
    std::visit(Overloaded{[&](const reply::Welcome&) {
                              outbox_.refresh(clock_());
                              sent_.reset();
                          },
                          [&](const reply::Ticket& ticket) {
                              if (asked_ && asked_->table == ticket.table) ticket_ = slip_from(*client, ticket);
                          },
                          [&](const reply::Refused&) { asked_.reset(); },
                          [&](const reply::Ranked& ranked) {
                              settle(ranked.ticket, {Prospect::Ranked, ranked.rank, ranked.best});
                          },
                          [&](const reply::NotRanked& no) {
                              const Prospect kind = no.why == Refusal::TooLate ? Prospect::TooLate : Prospect::Refused;
                              if (no.why != Refusal::CannotStore)
                                  settle(no.ticket, {.kind = kind, .cause = no.message});
                          },
                          [&](const reply::Forgotten&) {
                              for (const Slip& slip : std::vector(outbox_.slips())) {
                                  if (slip.server == client->address().text()) outbox_.remove(slip);
                              }
                          },
                          [](const auto&) {}},
               reply);
}

bool SharedGames::in_play() const {
    const std::shared_ptr<const play::Session> session = followed_.lock();
    return status_.kind == Prospect::Playing && session && session->ranked() && session->game().ranked_rules();
}

SharedStatus SharedGames::status() const {
    constexpr Seconds prompt_answer{5};
    if (status_.kind != Prospect::Sending) return status_;
    const bool on_its_way = slip_ && reaches(*slip_) && now_ < ended_at_.value_or(now_) + prompt_answer;
    return {on_its_way ? Prospect::Sending : Prospect::Waiting};
}

}  // namespace roomfall::online
