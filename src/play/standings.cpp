#include "play/standings.hpp"

#include <algorithm>

#include "formats/rules_file.hpp"
#include "play/table_name.hpp"

namespace roomfall::play {
namespace {

std::size_t place_in_menu(const ScoreTable& table) {
    constexpr std::size_t presets = formats::preset_names.size();
    return formats::find_name(table.name, formats::preset_names).value_or(table.rules ? presets : presets + 1);
}

std::string title_of(const ScoreTable& table) {
    if (!table.rules) return "Mixed";
    if (const formats::RulesFile* preset = formats::find_preset(table.name)) return preset->look.title;
    const std::string name = table.rows.empty() ? "" : table.rows.front().summary.rules_name;
    // A preset that was changed in the panel still has the preset's name.
    return name.empty() || formats::find_preset(name) != nullptr ? "Custom" : name;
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
    if (!summary.ranked || summary.result.ending == formats::Ending::Unfinished) return;
    const Seat seat{table_for(header), {-summary.result.tally.score, summary.date, id}};
    Table& table = tables_[seat.table];
    if (const auto& ranked = summary.result.ranked_rules; ranked && !table.rules) {
        Rules rules = *header.rules;
        rules.live = *ranked;
        table.rules = std::make_shared<const Rules>(std::move(rules));
    }
    table.rows[seat.order] = {id, summary};
    seats_[id] = seat;
}

void Standings::remove(const std::string& id) {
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
    if (verdict == Verdict::Mismatch) table.mismatched.insert(table.rows.extract(seat.order));
}

void Standings::set_player(const std::string& id, const std::string& player) {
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
    for (const auto& [name, all] : tables_) {
        ScoreTable table{
            .name = name, .rules = all.rules, .rows = best_of(all.rows), .mismatched = best_of(all.mismatched)};
        table.title = title_of(table);
        table.description = all.rules ? describe(*all.rules) : "Games whose rules changed during play";
        shown.push_back(std::move(table));
    }
    std::stable_sort(shown.begin(), shown.end(), [](auto& a, auto& b) { return place_in_menu(a) < place_in_menu(b); });
    return shown;
}

const std::string& Standings::table_for(const formats::RecordHeader& header) {
    const std::optional<LiveRules>& ranked = header.summary.result.ranked_rules;
    for (auto [known, end] = namings_.equal_range(header.rules.get()); known != end; ++known) {
        if (known->second.ranked == ranked) return known->second.table;
    }
    Naming naming{header.rules, ranked, table_name(*header.rules, ranked)};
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
