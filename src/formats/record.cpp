#include "formats/record.hpp"

#include <limits>

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/position.hpp"
#include "formats/rule_keys.hpp"
#include "formats/state.hpp"

namespace roomfall::formats {
namespace {

constexpr std::string_view format_name = "roomfall-record";

void read_count(const Field& table, std::string_view key, std::int64_t& count) {
    table.required(key).read(count, 0, std::numeric_limits<std::int64_t>::max());
}

Outcome read_outcome(const Field& table, const Rules& rules) {
    table.allow_keys(name_table("ending", "score", "ticks", "placed", "cubes_placed", "cubes_erased", "erased",
                                "best_chain", "ranked_rules"));
    Outcome outcome;
    Tally& tally = outcome.tally;
    table.required("ending").read(outcome.ending);
    table.required("ticks").read(outcome.ticks, 0, max_ticks);
    read_count(table, "score", tally.score);
    read_count(table, "placed", tally.placed);
    read_count(table, "cubes_placed", tally.cubes_placed);
    read_count(table, "cubes_erased", tally.cubes_erased);
    table.required("best_chain").read(tally.best_chain);
    const Field erased = table.required("erased");
    erased.allow_keys(name_table("x", "z", "plane"));
    read_count(erased, "x", tally.erased.x);
    read_count(erased, "z", tally.erased.z);
    read_count(erased, "plane", tally.erased.plane);
    const Field live = table.required("ranked_rules");
    if (!live.holds<std::monostate>()) outcome.ranked_rules = read_live_rules(live, rules);
    return outcome;
}

Value outcome_value(const Outcome& outcome) {
    const Tally& tally = outcome.tally;
    return Value::Table{{"ending", outcome.ending},
                        {"score", tally.score},
                        {"ticks", outcome.ticks},
                        {"placed", tally.placed},
                        {"cubes_placed", tally.cubes_placed},
                        {"cubes_erased", tally.cubes_erased},
                        {"erased", unit_counts_value(tally.erased)},
                        {"best_chain", tally.best_chain},
                        {"ranked_rules", outcome.ranked_rules ? live_rules_value(*outcome.ranked_rules) : Value()}};
}

void check_keys(const Field& table, const Value& root) {
    if (!is_record(root)) table.refuse("is not a Roomfall record");
    table.check_version(latest_record_version);
    table.required("version");
    table.allow_keys(name_table("format", "version", "name", "date", "rules_name", "ranked", "result", "rules", "look",
                                "seed", "cubes", "queue", "rule_changes", "edits", "commands", "daily", "puzzle",
                                "versus", "rival", "received", "began", "save", "stage", "online", "generated", "run",
                                "legs"));
}

Date read_date(const Field& field) {
    const std::optional<Date> date = parse_date(field.text());
    if (!date) field.refuse("must be a date such as \"2026-03-14T09:26:53Z\"");
    return date.value_or(0);
}

Summary read_summary(const Field& table, const Rules& rules) {
    Summary summary{.player = tidy_line(table["name"].text(), max_player_name),
                    .rules_name = tidy_line(table["rules_name"].text(), max_title)};
    summary.date = read_date(table.required("date"));
    if (const Field began = table["began"]) summary.began = read_date(began);
    table["received"].read(summary.received);
    table.required("ranked").read(summary.ranked);
    summary.result = read_outcome(table.required("result"), rules);
    summary.occasion = read_occasion(table);
    return summary;
}

// Not on top of a preset, which a later release may change.
Rules read_rules(const Field& table) {
    Rules rules;
    table.required("pieces");
    read_rule_keys(table, {}, rules);
    return rules;
}

void read_rival(const Field& table, Record& record) {
    record.setup.versus = record.summary.as<occasion::Versus>() != nullptr;
    if (record.setup.versus) {
        const Field rival = table.required("rival");
        rival.allow_keys(name_table("commands"));
        record.rival_steps = read_steps(rival, record.setup.rules, record.summary.result.ticks);
    } else if (table["rival"]) {
        table["rival"].refuse("only a round of versus has one");
    }
}

void read_online(const Field& table, Record& record) {
    const Tick own_ticks = record.summary.result.ticks;
    record.setup.versus = true;
    record.online = read_online_round(table["online"]);
    record.steps = read_online_steps(table, own_ticks);
    if (record.summary.occasion != Occasion(occasion::Versus{})) table["online"].refuse("needs \"versus\": 0");
    if (record.online->ticks < own_ticks) table["online"]["ticks"].refuse("the round cannot end before its game");
    for (const std::string_view key : name_table("rival", "rule_changes", "edits", "save")) {
        if (table[key]) table[key].refuse("an online round has none");
    }
}

void read_run_of(const Field& table, Record& record) {
    if (record.summary.as<occasion::Run>() == nullptr) {
        if (table["legs"]) table["legs"].refuse("only a timed run has them");
        return;
    }
    if (!record.steps.empty()) table["commands"].refuse("those of a timed run are in its legs");
    record.legs = read_legs(table.required("legs"), record.summary.result.ticks);
}

bool is_of_the_generator(const Summary& summary) {
    return summary.as<occasion::Generated>() != nullptr || summary.as<occasion::Run>() != nullptr;
}

SaveState read_save(const Field& table, const Record& record) {
    constexpr std::int64_t most_rounds = 1'000'000;
    table.allow_keys(name_table("order", "practice", "opening", "ghost", "rival_on_pad", "rounds", "wins", "keys",
                                "medals", "challenge"));
    SaveState save{.ghost = table["ghost"].text()};
    table["order"].read(save.order, 0, std::numeric_limits<std::int64_t>::max() / 2);
    table["practice"].read(save.practice);
    table["keys"].read(save.keys, 0, std::numeric_limits<std::int64_t>::max() / 2);
    save.marks = read_marks(table["medals"], record.setup.rules);

    save.challenge = read_challenge(table["challenge"]);
    table["rival_on_pad"].read(save.rival_on_pad);
    std::int64_t count = 0;
    table["opening"].read(count, 0, std::ssize(record.steps));
    save.opening = static_cast<std::size_t>(std::exchange(count, 0));
    table["rounds"].read(count, 0, most_rounds);
    save.rounds = static_cast<int>(count);
    table["wins"].for_each(2, [&](const Field& wins) {
        wins.read(count, 0, save.rounds);
        save.wins.push_back(static_cast<int>(count));
    });
    return save;
}

Value save_value(const SaveState& save) {
    Value::Table table{{"order", save.order}};
    if (save.practice) table.push_back({"practice", true});
    if (save.opening > 0) table.push_back({"opening", static_cast<std::int64_t>(save.opening)});
    if (!save.ghost.empty()) table.push_back({"ghost", save.ghost});
    if (save.rival_on_pad) table.push_back({"rival_on_pad", true});
    if (save.rounds > 0) table.push_back({"rounds", save.rounds});
    if (!save.wins.empty()) table.push_back({"wins", save.wins});
    if (save.keys > 0) table.push_back({"keys", save.keys});
    if (save.marks) table.push_back({"medals", marks_value(*save.marks)});
    if (save.challenge) table.push_back({"challenge", challenge_value(*save.challenge)});
    return table;
}

void check_ranked(const Field& table, const Record& record) {
    const Summary& summary = record.summary;
    if (record.setup.prepared() && summary.as<occasion::Puzzle>() == nullptr &&
        summary.as<occasion::Stage>() == nullptr && !is_of_the_generator(summary)) {
        table["ranked"].refuse("a prepared position cannot be ranked");
    }
    if (table["edits"]) table["ranked"].refuse("a game with edits cannot be ranked");
    if (table["rule_changes"] && summary.occasion != Occasion{}) {
        table["ranked"].refuse("the rules of a daily game, a puzzle, a stage or versus cannot change");
    }
}

// The later rules that are as they were before they had a key.
std::vector<std::string> unused_keys(const Rules& rules) {
    static const Value defaults = rules_table(Rules{}, BuiltInPieces::InFull);
    std::vector<std::string> keys;
    for_each_later_rule(rules, [&](const char* key, const auto& rule) {
        if (to_json(rule) == to_json(*defaults.find(key))) keys.emplace_back(key);
    });
    return keys;
}

Value::Table rules_in_a_record(const Rules& rules) {
    Value::Table table = rules_table(rules, BuiltInPieces::InFull);
    for (const std::string& key : unused_keys(rules))
        std::erase_if(table, [&](const Entry& entry) { return entry.key == key; });
    return table;
}

int version_for(const Record& record) {
    static const std::size_t later_keys = unused_keys(Rules{}).size();
    const Summary& summary = record.summary;
    const Rules& rules = record.setup.rules;
    const auto scores_anew = [](const LiveRules& live) { return live.scoring > Scoring::Chain; };
    const auto changes_so = [&](const Step& step) {
        const auto* live = std::get_if<LiveRules>(&step.action);
        return live != nullptr && scores_anew(*live);
    };
    const bool later = summary.received || summary.began || record.save || record.online ||
                       !record.look.worlds.empty() || summary.as<occasion::Stage>() != nullptr ||
                       is_of_the_generator(summary) || unused_keys(rules).size() < later_keys ||
                       rules.goal.kind > GoalKind::Fill || scores_anew(rules.live) ||
                       std::any_of(record.steps.begin(), record.steps.end(), changes_so);
    return later ? latest_record_version : format_version;
}

std::shared_ptr<const Rules> parse_rules(std::string_view text) {
    const Source source{.bytes = std::string(text)};
    const Result<Value> root = parse_json(source);
    if (!root) return nullptr;
    Reading reading(source, *root);
    return reading.result(std::make_shared<const Rules>(read_rules(reading.root()))).value_or(nullptr);
}

}  // namespace

bool is_record(const Value& root) {
    const Value* format = root.find("format");
    return format != nullptr && format->get<std::string>() != nullptr && *format->get<std::string>() == format_name;
}

Result<Record> read_record(const Source& source) {
    const Result<Value> root = parse_json(source);
    if (!root) return fail(root.error());
    const Source with_no_folder{.label = source.label};  // So that it can name no file.
    Reading reading(with_no_folder, *root);
    const Field table = reading.root();
    check_keys(table, *root);

    Record record;
    Setup& setup = record.setup;
    setup.rules = read_rules(table.required("rules"));
    record.summary = read_summary(table, setup.rules);
    read_look(table["look"], setup.rules.size, record.look);
    table.required("seed").read(setup.seed);
    read_position(table, setup);
    if (table["online"]) {
        read_online(table, record);
    } else {
        record.steps = read_steps(table, setup.rules, record.summary.result.ticks);
        read_rival(table, record);
    }
    read_run_of(table, record);
    if (const Field save = table["save"]) record.save = read_save(save, record);
    if (record.summary.ranked) check_ranked(table, record);
    return reading.result(std::move(record));
}

std::string write_record(const Record& record) {
    const Summary& summary = record.summary;
    // HeaderReader relies on this order: the summary, the rules, the look.
    Value::Table table{{"format", format_name},
                       {"version", version_for(record)},
                       {"name", tidy_line(summary.player, max_player_name)},
                       {"date", date_text(summary.date)},
                       {"rules_name", summary.rules_name},
                       {"ranked", summary.ranked},
                       {"result", outcome_value(summary.result)}};
    if (summary.received) table.push_back({"received", true});
    if (summary.began) table.push_back({"began", date_text(*summary.began)});
    write_occasion(summary.occasion, table);
    table.insert(table.end(), {{"rules", rules_in_a_record(record.setup.rules)},
                               {"look", look_value(record.look)},
                               {"seed", record.setup.seed}});
    write_position(record.setup, table);
    write_steps(record.steps, table);
    if (record.online) {
        table.push_back({"online", online_round_value(*record.online)});
    } else if (record.setup.versus) {
        Value::Table rival;
        write_steps(record.rival_steps, rival);
        table.push_back({"rival", std::move(rival)});
    }
    if (!record.legs.empty()) table.push_back({"legs", legs_value(record.legs)});
    if (record.save) table.push_back({"save", save_value(*record.save)});
    return to_json_lines(std::move(table));
}

std::optional<RecordHeader> HeaderReader::read(std::string_view head) {
    constexpr std::string_view rules_mark = ",\n \"rules\": ";
    const std::size_t summary_end = head.find(rules_mark);
    const std::size_t rules_end = head.find(",\n \"look\": ", summary_end);
    if (rules_end == std::string_view::npos) return std::nullopt;

    const std::string_view rules_text = head.substr(0, rules_end).substr(summary_end + rules_mark.size());
    auto known = rules_by_text_.find(rules_text);
    if (known == rules_by_text_.end()) known = rules_by_text_.emplace(rules_text, parse_rules(rules_text)).first;
    const std::shared_ptr<const Rules>& rules = known->second;

    const Source source{.bytes = std::string(head.substr(0, summary_end)) + '}'};
    const Result<Value> root = parse_json(source);
    if (!rules || !root) return std::nullopt;
    Reading reading(source, *root);
    check_keys(reading.root(), *root);
    Result<Summary> summary = reading.result(read_summary(reading.root(), *rules));
    if (!summary) return std::nullopt;
    return RecordHeader{std::move(*summary), rules};
}

}  // namespace roomfall::formats
