#include "app/services/online.hpp"

#include "online/lobby_rules.hpp"
#include "ui/kit/online_words.hpp"

namespace roomfall::app {

using namespace ui::literals;

Online::Online(Host& host, Profile& profile, Notifier& notifier, const ui::Gui& gui)
    : host_(host), profile_(profile), notifier_(notifier), gui_(gui) {
    const formats::Result<KnownServers> known = load_known_servers(profile.storage);
    if (!known) {
        notifier.report_error(known.error().message);
    } else if (known->connect && !known->entries.empty()) {
        connect(known->entries.front().address, known->entries.front().identity);
    }
}

void Online::send(online::Request request) {
    if (client_) client_->send(std::move(request));
}

Online::Subscription Online::listen(Listener listener) {
    Subscription subscription = std::make_shared<const Listener>(std::move(listener));
    listeners_.push_back(subscription);
    return subscription;
}

const online::reply::Lobby* Online::lobby() const {
    if (!client_ || client_->link() == online::Link::Ended) return nullptr;
    const std::optional<online::reply::Lobby>& lobby = client_->lobby();
    return lobby ? &*lobby : nullptr;
}

bool Online::take_summons() {
    const std::shared_ptr<online::LiveRound> latest = round();
    if (!latest || latest->result() || !latest->own_seat() || summoned_to_.lock() == latest) return false;
    summoned_to_ = latest;
    return true;
}

ui::Phrase Online::greeting_of(online::MemberId member) const {
    constexpr online::Seconds shown_for(4);
    const auto found = greetings_.find(member);
    if (found == greetings_.end() || now_ - found->second.second > shown_for) return {};
    return ui::phrase_for(found->second.first);
}

bool Online::set_rules(const formats::RulesFile& rules) {
    const formats::Result<formats::RulesFile> played = online::lobby_rules(rules.room());
    if (played) {
        send(online::request::SetRules{*played});
    } else {
        notifier_.report_error(ui::refusal_words(gui_, online::Refusal::CostlyRules, played.error().message));
    }
    return played.has_value();
}

void Online::copy_link() {
    if (lobby() == nullptr) return;
    const std::string link = client_->address().link_to(lobby()->code);
    host_.set_clipboard(link);
    notifier_.notify(gui_.tr("Copied: {}"_t, {link}));
}

void Online::leave() {
    leaving_ = lobby() != nullptr;
    up() ? send(online::request::Leave{}) : go_offline();
}

// Nothing is written until the server has welcomed the player, so a mistyped address or token replaces nothing.
void Online::connect(const online::Address& server, online::Identity identity) {
    disconnect();
    client_ = std::make_unique<online::Client>([this](const online::Address& address) { return host_.dial(address); },
                                               server, std::move(identity));
}

void Online::go_offline() {
    disconnect();
    change_known([](KnownServers& known) { known.connect = false; });
}

// Otherwise a lobby would wait for the player to come back.
void Online::disconnect() {
    if (up() && (client_->lobby() || client_->seeking())) {
        client_->send(online::request::Leave{});
        client_->update(now_);
    }
    client_.reset();
}

void Online::change_known(const std::function<void(KnownServers&)>& change) {
    if (const formats::Result<void> changed = change_known_servers(profile_.storage, change); !changed)
        notifier_.report_error(gui_.tr("The list of servers could not be saved. {}"_t, {changed.error().message}));
}

void Online::update(double now) {
    now_ = online::Seconds(now);
    show_lobby();
    if (!client_) return;
    client_->update(now_);
    keep_round();
    for (const online::Reply& reply : client_->take_replies()) {
        if (!client_) break;
        std::erase_if(listeners_, [](const auto& listener) { return listener.expired(); });
        // A copy, since a listener may add another.
        for (const std::weak_ptr<const Listener>& each : std::vector(listeners_)) {
            if (const Subscription listener = each.lock()) (*listener)(reply);
        }
        handle(reply);
    }
}

void Online::handle(const online::Reply& reply) {
    if (std::holds_alternative<online::reply::Welcome>(reply)) {
        change_known([&](KnownServers& known) {
            known.put_first({client_->address(), client_->identity()});
            known.connect = true;
        });
        host_.ask_to_keep_data();
    } else if (std::holds_alternative<online::reply::Forgotten>(reply)) {
        change_known([&](KnownServers& known) { known.remove(client_->address()); });
        client_.reset();
        notifier_.notify(gui_.tr("The server has deleted all that it held of you."_t));
    } else if (const auto* greeted = std::get_if<online::reply::Greeted>(&reply)) {
        greetings_[greeted->member] = {greeted->greeting, now_};
    } else if (const auto* refused = std::get_if<online::reply::Refused>(&reply)) {
        notifier_.report_error(ui::refusal_words(gui_, refused->why, refused->message));
        if (refused->why == online::Refusal::Removed) leaving_ = lobby_shown_.has_value();
    }
}

// A page keeps the link that it was opened with until the player has been in a lobby.
void Online::show_lobby() {
    std::optional<online::Invitation> here;
    if (lobby() != nullptr) here = online::Invitation{client_->address(), lobby()->code};
    if (std::exchange(lobby_shown_, here) == here) return;
    host_.show_lobby(here);
    greetings_.clear();
    if (!std::exchange(leaving_, false) && !here && up())
        notifier_.report_error(gui_.tr("The lobby has closed, or has given up your place."_t));
}

void Online::keep_round() {
    const std::shared_ptr<online::LiveRound>& round = client_->round();
    if (!round || !round->result() || !round->own_seat() || kept_round_.lock() == round) return;
    kept_round_ = round;
    if (const formats::Result<std::string> stored = profile_.scores.store(round->record()); !stored)
        notifier_.report_error(gui_.tr("The round could not be saved. {}"_t, {stored.error().message}));
}

std::optional<double> Online::changes_in() const {
    if (!client_ || client_->link() == online::Link::Ended) return std::nullopt;
    return client_->round() && !client_->round()->result() ? 1.0 / ticks_per_second : 0.1;
}

}  // namespace roomfall::app
