#include "play/scores/standings.hpp"

#include "play/rules/generated.hpp"
#include "play/rules/table_name.hpp"

namespace roomfall::play {
namespace {

std::pair<Mode, std::size_t> place_in_menu(const ScoreTable& table) {
    if (table.mode == Mode::Stage)
        return {table.mode, place_in_journey(table.occasion).value_or(formats::journey().size())};
    std::size_t place = 0;
    for (const std::string_view name : formats::preset_names) {
        if (table.mode == Mode::Daily ||
            (table.rules && !table.custom && formats::find_preset(name)->look.title == table.title))
            break;
        ++place;
    }
    return {table.mode, table.rules ? place : place + 1};
}

}  // namespace

const ScoreTable& Standings::heading_for(const formats::RecordHeader& header) {
    static const ScoreTable mixed{
        .name = std::string(mixed_table), .title = "Mixed", .description = "Games whose rules changed during play"};
    const std::optional<LiveRules>& ranked = header.summary.result.ranked_rules;
    if (!ranked) return mixed;
    if (header.summary.as<formats::occasion::Run>() != nullptr) {
        static const ScoreTable run{.name = std::string(run_table),
                                    .title = look_of_a_run().title,
                                    .description = "Twelve generated puzzles in five minutes",
                                    .rules = std::make_shared<const Rules>(blank_puzzle().rules)};
        return run;
    }
    for (auto [known, end] = known_.equal_range(header.rules.get()); known != end; ++known) {
        if (known->second.ranked == ranked) return known->second.heading;
    }
    Rules rules = *header.rules;
    rules.live = *ranked;
    const formats::RulesFile* preset = preset_behind(rules);
    const ScoreTable heading{.name = table_name(rules),
                             .title = preset != nullptr ? preset->look.title : "Custom",
                             .custom = preset == nullptr,
                             .description = describe(rules),
                             .rules = std::make_shared<const Rules>(rules)};
    return known_.emplace(header.rules.get(), Known{header.rules, *ranked, heading})->second.heading;
}

void Standings::add(const std::string& id, const formats::RecordHeader& header, Verdict verdict) {
    remove(id);
    const formats::Summary& summary = header.summary;
    if (summary.result.ending == formats::Ending::Unfinished) return;
    ScoreRow& game = games_[id] = {id, summary, verdict, mode_of(*header.rules, summary.occasion)};
    const std::optional<std::int64_t> cost = rank_cost(*header.rules, summary);
    if (!cost && game.mode != Mode::Stage) return;

    const ScoreTable& heading = heading_for(header);
    if (const std::optional<Marks> marks = built_in_marks(heading.name, summary.occasion))
        game.medal = medal_of(*marks, *header.rules, summary);
    if (!cost) return;
    game.by_time = heading.rules && ranked_by_time(*header.rules, summary.occasion);
    game.table = heading.rules ? table_name(heading.name, summary.occasion) : heading.name;
    const auto [place, is_new] = tables_.try_emplace(game.table);
    Table& table = place->second;
    if (is_new) table.heading = heading;
    if (is_new && heading.rules) {
        table.heading.name = game.table;
        table.heading.mode = game.mode;
        table.heading.occasion = summary.occasion;
        table.heading.by_time = game.by_time;
    }
    (verdict == Verdict::Sound ? table.rows : table.mismatched).insert({*cost, summary.date, id});
    costs_[id] = *cost;
}

void Standings::remove(const std::string& id) {
    ++version_;
    const auto game = games_.extract(id);
    const auto cost = costs_.extract(id);
    if (!cost) return;
    const Order order{cost.mapped(), game.mapped().summary.date, id};
    Table& table = tables_.at(game.mapped().table);
    table.rows.erase(order);
    table.mismatched.erase(order);
    if (table.rows.empty() && table.mismatched.empty()) tables_.erase(game.mapped().table);
}

std::optional<int> Standings::rank_of(const std::string& id) const {
    const auto cost = costs_.find(id);
    if (cost == costs_.end()) return std::nullopt;
    const ScoreRow& game = games_.at(id);
    const std::set<Order>& rows = tables_.at(game.table).rows;
    const auto found = rows.find({cost->second, game.summary.date, id});
    if (found == rows.end()) return std::nullopt;
    return static_cast<int>(std::distance(rows.begin(), found)) + 1;
}

std::vector<ScoreTable> Standings::tables() const {
    std::multimap<std::pair<Mode, std::size_t>, ScoreTable> in_order;
    for (const auto& [name, all] : tables_) {
        ScoreTable each = table(name).value();
        const auto place = place_in_menu(each);
        in_order.emplace(place, std::move(each));
    }
    std::vector<ScoreTable> shown;
    shown.reserve(in_order.size());
    std::map<std::tuple<Mode, std::string, int>, int> titles;
    const auto title_of = [](const ScoreTable& each) {
        const auto* versus = std::get_if<formats::occasion::Versus>(&each.occasion);
        return std::tuple(each.mode, each.title, versus != nullptr ? versus->rival : 0);
    };
    for (const auto& [place, each] : in_order) ++titles[title_of(each)];
    for (auto& [place, each] : in_order) {
        each.has_namesake = titles[title_of(each)] > 1;
        shown.push_back(std::move(each));
    }
    return shown;
}

std::vector<ScoreRow> Standings::best_of(const std::set<Order>& rows) const {
    std::vector<ScoreRow> best;
    for (auto row = rows.begin(); row != rows.end() && best.size() < table_rows; ++row)
        best.push_back(games_.at(row->id));
    return best;
}

std::optional<ScoreTable> Standings::table(const std::string& name) const {
    const auto all = tables_.find(name);
    if (all == tables_.end()) return std::nullopt;
    ScoreTable table = all->second.heading;
    table.rows = best_of(all->second.rows);
    table.mismatched = best_of(all->second.mismatched);
    if (!table.custom || table.rows.empty()) return table;
    // A preset that was changed in the panel still has the preset's name.
    const std::string& own_name = table.rows.front().summary.rules_name;
    if (const auto stage = place_in_journey(table.occasion)) {
        table.title = formats::journey()[*stage].file.look.title;
        return table;
    }
    if (table.mode != Mode::Puzzle && table.mode != Mode::Stage) table.made_from = formats::find_preset(own_name);
    if (table.made_from == nullptr && !own_name.empty()) table.title = own_name;
    return table;
}

}  // namespace roomfall::play
