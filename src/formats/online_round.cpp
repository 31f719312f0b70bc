#include "formats/online_round.hpp"

#include "core/referee.hpp"
#include "formats/limits.hpp"
#include "formats/occasion.hpp"

namespace roomfall::formats {
namespace {

constexpr Range bot_levels{occasion::Versus::person, occasion::Versus::strongest};
constexpr Range places{1, max_online_rivals + 1};

}  // namespace

std::vector<Step> read_online_steps(const Field& table, Tick last_tick) {
    const Field commands = table.required("commands");
    Result<std::vector<Step>> steps = read_online_steps(commands.text(), last_tick);
    if (!steps) commands.refuse(steps.error().message);
    return std::move(steps).value_or(std::vector<Step>{});
}

OnlineRound read_online_round(const Field& table) {
    table.allow_keys(name_table("ticks", "bot", "place", "rivals"));
    OnlineRound round;
    table.required("ticks").read(round.ticks, 0, longest_round);
    table["bot"].read(round.bot, bot_levels);
    table.required("place").read(round.place, places);
    table.required("rivals").for_each(max_online_rivals, [&](const Field& item) {
        item.allow_keys(name_table("name", "bot", "place", "commands"));
        OnlineRival& rival = round.rivals.emplace_back();
        rival.name = tidy_line(item["name"].text(), max_player_name);
        item["bot"].read(rival.bot, bot_levels);
        item.required("place").read(rival.place, places);
        rival.steps = read_online_steps(item, round.ticks);
    });
    if (round.rivals.empty()) table["rivals"].refuse("must have at least one");
    return round;
}

Value online_round_value(const OnlineRound& round) {
    Value::List rivals;
    for (const OnlineRival& rival : round.rivals) {
        rivals.emplace_back(Value::Table{{"name", rival.name},
                                         {"bot", rival.bot},
                                         {"place", rival.place},
                                         {"commands", write_online_steps(rival.steps)}});
    }
    return Value::Table{
        {"ticks", round.ticks}, {"bot", round.bot}, {"place", round.place}, {"rivals", std::move(rivals)}};
}

}  // namespace roomfall::formats
