#include "formats/legs.hpp"

#include "formats/occasion.hpp"

namespace roomfall::formats {

std::vector<Leg> read_legs(const Field& list, Tick ticks) {
    std::vector<Leg> legs;
    list.for_each(max_legs, [&](const Field& item) {
        item.allow_keys(name_table("goal", "draft", "ticks", "commands"));
        Leg& leg = legs.emplace_back();
        read_draft(item, leg.goal, leg.draft);
        item.required("ticks").read(leg.ticks, 0, ticks);
        leg.steps = read_steps(item, {}, leg.ticks);
        ticks -= leg.ticks;
    });
    if (legs.empty()) list.refuse("a run has one at least");
    if (ticks != 0) list.refuse("their ticks do not add up to the run's");
    return legs;
}

Value legs_value(const std::vector<Leg>& legs) {
    Value::List list;
    for (const Leg& leg : legs) {
        Value::Table table{{"goal", leg.goal}, {"draft", leg.draft}, {"ticks", leg.ticks}};
        write_steps(leg.steps, table);
        list.emplace_back(std::move(table));
    }
    return list;
}

}  // namespace roomfall::formats
