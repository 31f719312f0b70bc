#include "play/standings.hpp"

#include <algorithm>

#include "formats/rules_file.hpp"
#include "play/table_name.hpp"

namespace roomfall::play {
namespace {

std::size_t place_in_menu(const ScoreTable& table) {
    std::size_t place = 0;
    for (const std::string_view name : formats::preset_names) {
        if (table.rules && !table.custom && formats::find_preset(name)->look.title == table.title) break;
        ++place;
    }
    return table.rules ? place : place + 1;
}

ScoreTable heading_for(const std::string& name, const formats::RecordHeader& header) {
    const formats::Summary& summary = header.summary;
    if (!summary.result.ranked_rules)
        return {.name = name, .title = "Mixed", .description = "Games whose rules changed during play"};
    Rules rules = *header.rules;
    rules.live = *summary.result.ranked_rules;
    const formats::RulesFile* preset = preset_behind(rules);
    return {.name = name,
            .title = preset != nullptr ? preset->look.title : "Custom",
            .custom = preset == nullptr,
            .mode = mode_of(rules, summary.occasion),
            .occasion = summary.occasion,
            .by_time = ranked_by_time(rules, summary.occasion),
            .description = describe(rules),
            .rules = std::make_shared<const Rules>(rules)};
}

template <typename Rows>
std::vector<ScoreRow> best_of(const Rows& rows) {
    std::vector<ScoreRow> best;
    for (auto row = rows.begin(); row != rows.end() && best.size() < table_rows; ++row) best.push_back(row->second);
    return best;
}

}  // namespace

void Standings::add(const std::string& id, const formats::RecordHeader& header) {
    remove(id);
    const formats::Summary& summary = header.summary;
    if (summary.result.ending == formats::Ending::Unfinished) return;
    StoredGame& game = games_[id] = {summary};
    const std::optional<std::int64_t> cost = rank_cost(*header.rules, summary);
    if (!cost) return;
    const Seat seat{table_for(header), {*cost, summary.date, id}};
    const auto [table, is_new] = tables_.try_emplace(seat.table);
    if (is_new) table->second.heading = heading_for(seat.table, header);
    table->second.rows[seat.order] = {id, summary};
    seats_[id] = seat;
    game.table = seat.table;
}

void Standings::remove(const std::string& id) {
    ++version_;
    games_.erase(id);
    const auto seat = seats_.extract(id);
    if (!seat) return;
    Table& table = tables_.at(seat.mapped().table);
    table.rows.erase(seat.mapped().order);
    table.mismatched.erase(seat.mapped().order);
    if (table.rows.empty() && table.mismatched.empty()) tables_.erase(seat.mapped().table);
}

void Standings::set_verdict(const std::string& id, Verdict verdict) {
    ScoreRow* const judged = row(id);
    if (judged == nullptr) return;
    judged->verdict = verdict;
    const Seat& seat = seats_.at(id);
    Table& table = tables_.at(seat.table);
    if (verdict != Verdict::Mismatch) return;
    table.mismatched.insert(table.rows.extract(seat.order));
    games_.erase(id);
    ++version_;
}

void Standings::set_player(const std::string& id, const std::string& player) {
    ++version_;
    if (ScoreRow* const renamed = row(id)) renamed->summary.player = player;
}

const ScoreRow* Standings::next_unchecked() const {
    for (const auto& [name, table] : tables_) {
        auto row = table.rows.begin();
        for (int rank = 1; rank <= table_rows && row != table.rows.end(); ++rank, ++row) {
            if (row->second.verdict == Verdict::Unchecked) return &row->second;
        }
    }
    return nullptr;
}

std::optional<int> Standings::rank_of(const std::string& id) const {
    const auto seat = seats_.find(id);
    if (seat == seats_.end()) return std::nullopt;
    const auto& rows = tables_.at(seat->second.table).rows;
    const auto found = rows.find(seat->second.order);
    if (found == rows.end()) return std::nullopt;
    return static_cast<int>(std::distance(rows.begin(), found)) + 1;
}

std::vector<ScoreTable> Standings::tables() const {
    std::vector<ScoreTable> shown;
    for (const auto& [name, all] : tables_) shown.push_back(table(name).value());
    std::stable_sort(shown.begin(), shown.end(), [](auto& a, auto& b) {
        const auto place = [](const ScoreTable& table) {
            return std::pair(table.mode, table.mode == Mode::Daily ? 0 : place_in_menu(table));
        };
        return place(a) < place(b);
    });
    return shown;
}

std::optional<ScoreTable> Standings::table(const std::string& name) const {
    const auto all = tables_.find(name);
    if (all == tables_.end()) return std::nullopt;
    ScoreTable table = all->second.heading;
    table.rows = best_of(all->second.rows);
    table.mismatched = best_of(all->second.mismatched);
    const std::string own_name = table.rows.empty() ? "" : table.rows.front().summary.rules_name;
    // A preset that was changed in the panel still has the preset's name.
    const bool named = !own_name.empty() && (table.mode == Mode::Puzzle || formats::find_preset(own_name) == nullptr);
    if (table.custom && named) table.title = own_name;
    return table;
}

const std::string& Standings::table_for(const formats::RecordHeader& header) {
    const std::optional<LiveRules>& ranked = header.summary.result.ranked_rules;
    const formats::Occasion& occasion = header.summary.occasion;
    for (auto [known, end] = namings_.equal_range(header.rules.get()); known != end; ++known) {
        if (known->second.ranked == ranked && known->second.occasion == occasion) return known->second.table;
    }
    Naming naming{header.rules, ranked, occasion, table_name(*header.rules, ranked, occasion)};
    return namings_.emplace(header.rules.get(), std::move(naming))->second.table;
}

ScoreRow* Standings::row(const std::string& id) {
    const auto seat = seats_.find(id);
    if (seat == seats_.end()) return nullptr;
    auto& rows = tables_.at(seat->second.table).rows;
    const auto found = rows.find(seat->second.order);
    return found != rows.end() ? &found->second : nullptr;
}

}  // namespace roomfall::play
