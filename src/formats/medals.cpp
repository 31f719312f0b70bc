#include "formats/medals.hpp"

#include "assets/assets.hpp"
#include "formats/names.hpp"
#include "formats/toml.hpp"

namespace roomfall::formats {

std::optional<Marks> read_marks(const Field& table, const Rules& rules) {
    if (!table) return std::nullopt;
    table.allow_keys(name_table("silver", "gold"));
    const auto mark = [&](std::string_view key) {
        std::int64_t value = 0;
        table.required(key).read(value, limits::goal_count.low, limits::goal_count.high);
        return static_cast<int>(value);
    };
    const Marks marks{mark("silver"), mark("gold")};
    if (rules.goal.set() && marks.gold > marks.silver)
        table["gold"].refuse("is in seconds, and cannot be more than silver");
    if (!rules.goal.set() && marks.gold < marks.silver)
        table["gold"].refuse("is in points, and cannot be less than silver");
    return marks;
}

Value marks_value(Marks marks) { return Value::Table{{"silver", marks.silver}, {"gold", marks.gold}}; }

std::optional<Marks> race_marks(std::string_view table) {
    static const Value all = parse_toml({.bytes = std::string(assets::get("data/medals.toml"))}).value();
    const Value* const marks = all.find(table);
    if (marks == nullptr || marks->get<Value::Table>() == nullptr) return std::nullopt;
    const auto mark = [&](std::string_view key) { return static_cast<int>(*marks->find(key)->get<std::int64_t>()); };
    return Marks{mark("silver"), mark("gold")};
}

}  // namespace roomfall::formats
