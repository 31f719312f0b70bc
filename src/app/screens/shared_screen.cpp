#include "app/screens/shared_screen.hpp"

#include <algorithm>

#include "play/round/ghost.hpp"

namespace roomfall::app {

using namespace ui::literals;

SharedScreen::SharedScreen(Services& services, MenuState& menus)
    : MenuScreen(services, menus),
      subscription_(services.online.listen([this](const online::Reply& reply) { hear(reply); })) {
    list({});
    ask();
}

ui::Phrase SharedScreen::name() const { return "Shared tables"_t; }

// Only the earlier days are not known beforehand.
void SharedScreen::list(const std::vector<std::string>& names) {
    tables_ = {online::daily_table(formats::day_of(services_.host.date()))};
    for (const std::string& name : names) {
        std::optional<online::SharedTable> table = online::find_shared_table(name);
        if (table && table->day && table->day < tables_.front().day) tables_.push_back(std::move(*table));
    }
    tables_.insert(tables_.end(), online::standing_tables().begin(), online::standing_tables().end());
    table_ = shown().name;
}

const online::SharedTable& SharedScreen::shown() const {
    const auto found =
        std::find_if(tables_.begin(), tables_.end(), [&](const auto& each) { return each.name == table_; });
    return found != tables_.end() ? *found : tables_.front();
}

void SharedScreen::ask() {
    wanted_.reset();
    if (!services_.online.up()) return;
    services_.online.send(online::request::AskTable{table_, page_number_});
    if (shown().day) services_.online.send(online::request::AskTables{});
}

void SharedScreen::hear(const online::Reply& reply) {
    std::visit(Overloaded{[&](const online::reply::Welcome&) { ask(); }, [&](const online::reply::Ranked&) { ask(); },
                          [&](const online::reply::Tables& tables) { list(tables.names); },
                          [&](const online::reply::Table& page) {
                              if (page.table == table_ && page.page == page_number_) page_ = page;
                          },
                          [&](const online::reply::RecordText& served) {
                              if (wanted_ && wanted_->id == served.record)
                                  open(served, std::exchange(wanted_, {})->race);
                          },
                          // As when a row has been bettered since it was shown.
                          [&](const online::reply::Refused&) {
                              if (wanted_) ask();
                          },
                          [](const auto&) {}},
               reply);
}

void SharedScreen::open(const online::reply::RecordText& served, bool race) {
    formats::Result<formats::Record> record = formats::read_record({served.record, served.text});
    if (!record) return services_.notifier.report_error(record.error().message);
    record->summary.received = !(page_ && page_->own && page_->own->record == served.record);
    // One that cannot be raced can still be watched.
    if (race && play::can_race(*record)) return go(route::Start{play::Plan::race(std::move(*record))});
    go(route::Watch{std::move(*record)});
}

void SharedScreen::draw_card() {
    const online::Client* const client = services_.online.client();
    choice_ = ui::shared_page(gui(), {.tables = tables_,
                                      .shown = shown(),
                                      .page = page_ && page_->table == table_ ? &*page_ : nullptr,
                                      .server = client != nullptr ? client->address().authority() : "",
                                      .connected = services_.online.up(),
                                      .today = formats::day_of(services_.host.date())});
}

void SharedScreen::act() {
    const ui::SharedChoice choice = std::exchange(choice_, {});
    if (choice.table || choice.page) {
        table_ = choice.table.value_or(table_);
        page_number_ = choice.page.value_or(1);
        ask();
    }
    if (const std::optional<std::string> id = choice.row.race ? choice.row.race : choice.row.watch) {
        if (!services_.online.up()) return services_.notifier.notify(gui().tr("The server cannot be reached."_t));
        wanted_ = {*id, choice.row.race.has_value()};
        services_.online.send(online::request::AskRecord{*id});
    }
    if (choice.play) {
        const online::SharedTable& table = shown();
        wanted_.reset();
        go(route::Start{table.day ? play::Plan::daily(*table.day)
                                  : play::Plan::game(table.rules, services_.next_seed())});
    }
    if (choice.back) go(route::Back{});
}

}  // namespace roomfall::app
