#include "settings/settings_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace roomfall::formats {

template <>
inline constexpr auto names_of<scene::Colouring> = name_table("game", "height", "piece", "random", "single");
template <>
inline constexpr auto names_of<scene::Palette> = name_table("vivid", "protan", "deutan", "tritan");
template <>
inline constexpr auto names_of<render::Quality> = name_table("automatic", "fast", "fine");

}  // namespace roomfall::formats

namespace roomfall::settings {
namespace {

using formats::Value;

struct Bounded {
    float& value;
    float low;
    float high;
    bool in_ticks = false;  // Then a whole number is written as one.
};

Bounded within(float& value, Range range) {
    return {value, static_cast<float>(range.low), static_cast<float>(range.high), true};
}
Bounded within(float& value, float low = 0, float high = 1) { return {value, low, high}; }

// The one list of the file's keys: calls visit(section, key, setting) for each.
template <typename Visit>
void for_each_setting(Settings& settings, const Visit& visit) {
    const char* section = "player";
    const auto key = [&](std::string_view name, auto&& setting) { visit(section, name, setting); };
    key("name", settings.last_name);
    key("lesson_offered", settings.lesson_offered);
    key("web_page", settings.web_page);

    section = "cubes";
    key("colouring", settings.look.cubes.colouring);
    key("colour", settings.look.cubes.colour);
    key("alpha", within(settings.look.cubes.alpha, ranges::least_alpha));
    key("textures", settings.look.cubes.textures);
    key("blending", settings.look.cubes.blending);
    key("picture", settings.pictures.cubes);

    section = "room";
    key("world", settings.world);
    key("floor", settings.look.room.floor);
    key("walls", settings.look.room.walls);
    key("background", settings.look.room.background);
    key("entry_marker", settings.look.room.spawn_marker);
    key("floor_picture", settings.pictures.floor);
    key("wall_picture", settings.pictures.walls);
    key("background_picture", settings.pictures.background);

    section = "light";
    constexpr float reach = ranges::light_reach;
    key("on", settings.look.light.on);
    key("right", within(settings.look.light.position.x, -reach, reach));
    key("above", within(settings.look.light.position.y, 0, reach));
    key("front", within(settings.look.light.position.z, -reach, reach));
    key("colour", settings.look.light.colour);

    section = "aids";
    scene::Aids& aids = settings.aids;
    key("ghost", aids.ghost);
    key("shadow", aids.shadow);
    key("guides", aids.guides);
    key("show_through", aids.see_through);
    key("completions", aids.completions);
    key("new_holes", aids.new_holes);
    key("gaps", aids.gaps);
    key("holes", aids.holes);
    key("refusals", aids.refusals);
    key("warning", aids.warning);
    key("maps", aids.maps);
    key("gauge", aids.gauge);
    key("turn_guide", aids.gizmo);
    key("floor_arrows", aids.arrows);
    key("key_strip", aids.key_strip);
    key("close_framing", aids.close_framing);

    section = "figures";
    key("pieces_a_second", settings.figures.pace);
    key("keys_a_piece", settings.figures.keys);
    key("erasures", settings.figures.kinds);
    key("splits", settings.figures.splits);
    key("attack", settings.figures.attack);
    key("against_best", settings.figures.best);

    section = "display";
    key("palette", settings.comfort.palette);
    key("patterns", settings.comfort.patterns);
    key("reduced_motion", settings.comfort.reduced_motion);
    key("quality", settings.display.quality);
    key("scale", within(settings.display.ui_scale, ranges::least_ui_scale, ranges::most_ui_scale));
    key("language", settings.display.language);
    key("full_screen", settings.display.full_screen);

    section = "sound";
    key("volume", within(settings.volumes.master));
    key("effects", within(settings.volumes.effects));
    key("music", within(settings.volumes.music));
    key("muted", settings.volumes.muted);

    section = "mouse";
    key("steers", settings.controls.pointer_steers);
    key("invert_orbit", settings.controls.invert_orbit);

    for (const input::Layout layout : {input::Layout::Deep, input::Layout::Flat}) {
        section = layout == input::Layout::Deep ? "handling" : "flat_handling";
        input::Handling& handling = settings.controls.handling(layout);
        key("repeat_delay", within(handling.repeat_delay, ranges::repeat_delay));
        key("repeat_period", within(handling.repeat_period, ranges::repeat_period));
        key("soft_drop_period", within(handling.soft_drop_period, ranges::soft_drop_period));
        key("repeat_cut", within(handling.repeat_cut, ranges::repeat_cut));
    }

    section = "keys";
    for (int i = 0; i < input::action_count; ++i) {
        const auto action = static_cast<input::Action>(i);
        key(input::name_of(action), settings.controls.bindings[action]);
    }
    for (const int side : {0, 1}) {
        section = side == 0 ? "left_keys" : "right_keys";
        for (int i = 0; i < input::action_count; ++i) {
            const auto action = static_cast<input::Action>(i);
            if (is_personal(action)) key(input::name_of(action), settings.controls.halves[side][action]);
        }
    }
}

// The double with the float's own shortest digits: 0.7, not 0.699999988.
Value as_value(float number) { return std::stod(fmt::format("{}", number)); }
Value as_value(Bounded number) {
    const auto whole = static_cast<int>(number.value);
    return number.in_ticks && static_cast<float>(whole) == number.value ? Value(whole) : as_value(number.value);
}

Value as_value(const scene::Colour& colour) {
    return Value::List{as_value(colour.r), as_value(colour.g), as_value(colour.b)};
}
Value as_value(const input::Slots& slots) {
    return Value::List{name_of(slots[0]), name_of(slots[1]), name_of(slots[2])};
}
template <typename Plain>
Value as_value(const Plain& setting) {
    return setting;
}

// A file from before an action existed may have given its default keys another use, which they keep.
void keep_earlier_keys(const Value& root, Controls& controls) {
    const auto lacks = [&](const char* section, input::Action action) {
        return root.find(section) == nullptr || root.find(section)->find(name_of(action)) == nullptr;
    };
    for (int i = 0; i < input::action_count; ++i) {
        const auto action = static_cast<input::Action>(i);
        if (action != input::Action::Freeze && action != input::Action::WholeRoom && !is_half_turn(action)) continue;
        if (lacks("keys", action)) controls.bindings.give_way(action);
        for (const int side : {0, 1}) {
            if (!lacks(side == 0 ? "left_keys" : "right_keys", action)) continue;
            controls.halves[side].give_way(action);
            input::Button& key = controls.halves[side][action].front();
            if (controls.halves[1 - side].conflict(action, key)) key = input::Button::None;
        }
    }
}

// Each returns what the value should have been, or nothing if it was read.
using Wanted = std::optional<std::string>;

std::optional<double> number_in(const Value& value) {
    if (const auto* whole = value.get<std::int64_t>()) return static_cast<double>(*whole);
    return value.get<double>() != nullptr ? std::optional(*value.get<double>()) : std::nullopt;
}

Wanted read_into(const Value& value, Bounded number) {
    constexpr double rounding = 1e-6;
    const std::optional<double> found = number_in(value);
    if (!found || !(*found >= number.low - rounding && *found <= number.high + rounding)) {
        return fmt::format("a number from {} to {}", number.low, number.high);
    }
    number.value = static_cast<float>(*found);
    return std::nullopt;
}

Wanted read_into(const Value& value, bool& flag) {
    if (value.get<bool>() == nullptr) return "true or false";
    flag = *value.get<bool>();
    return std::nullopt;
}

Wanted read_into(const Value& value, std::string& text) {
    if (value.get<std::string>() == nullptr) return "text in quotes";
    text = *value.get<std::string>();
    return std::nullopt;
}

Wanted read_into(const Value& value, scene::Colour& colour) {
    const auto* levels = value.get<Value::List>();
    scene::Colour found{0};
    for (int i = 0; i < 3; ++i) {
        if (levels == nullptr || levels->size() != 3 || read_into((*levels)[i], within(found[i])))
            return "[red, green, blue], each from 0 to 1";
    }
    colour = found;
    return std::nullopt;
}

Wanted read_into(const Value& value, input::Slots& slots) {
    constexpr const char* wanted =
        R"(a key, or a list of two keys and a pad button at most, as in ["Left", "J", "Pad Left"])";
    const Value::List names = value.get<Value::List>() != nullptr ? *value.get<Value::List>() : Value::List{value};
    if (names.size() > slots.size()) return wanted;
    input::Slots found{};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto* name = names[i].get<std::string>();
        if (name == nullptr) return wanted;
        const std::optional<input::Button> button = input::button_named(formats::trimmed(*name));
        if (!button) return "the name of a key, which " + formats::in_quotes(*name) + " is not";
        if (*button != input::Button::None)
            found[input::on_pad(*button) ? input::pad_slot : std::min<std::size_t>(i, 1)] = *button;
    }
    slots = found;
    return std::nullopt;
}

template <typename Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
Wanted read_into(const Value& value, Enum& choice) {
    const std::string name = value.get<std::string>() != nullptr ? *value.get<std::string>() : "";
    const auto found = formats::from_name<Enum>(name);
    if (!found)
        return "a known name, such as " + formats::in_quotes(formats::nearest_name(name, formats::names_of<Enum>));
    choice = *found;
    return std::nullopt;
}

}  // namespace

std::vector<SettingsEntry> settings_entries(Settings settings) {
    std::vector<SettingsEntry> entries;
    for_each_setting(settings, [&](const char* section, std::string_view key, const auto& setting) {
        entries.push_back({section, std::string(key), as_value(setting)});
    });
    return entries;
}

std::vector<std::string> read_settings(const Value& root, Settings& settings) {
    std::vector<std::string> complaints;
    for_each_setting(settings, [&](const char* section, std::string_view key, auto& setting) {
        const Value* table = root.find(section);
        const Value* value = table != nullptr ? table->find(key) : nullptr;
        if (value == nullptr) return;
        if (const Wanted wanted = read_into(*value, setting))
            complaints.push_back(fmt::format("{}.{} must be {}", section, key, *wanted));
    });
    keep_earlier_keys(root, settings.controls);
    return complaints;
}

}  // namespace roomfall::settings
