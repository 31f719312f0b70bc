#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/game.hpp"
#include "formats/text.hpp"

// How files spell the enumerations. Each table is in the order of the enumerators.
namespace roomfall::formats {

template <typename... Text>
constexpr auto name_table(Text... names) {
    return std::array<std::string_view, sizeof...(Text)>{names...};
}

template <typename Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <>
inline constexpr auto names_of<EraseOrder> = name_table("in_turn", "together");
template <>
inline constexpr auto names_of<TopOut> = name_table("layer", "blocked");
template <>
inline constexpr auto names_of<Randomizer> = name_table("bag", "uniform");
template <>
inline constexpr auto names_of<SpeedUp> = name_table("never", "cubes", "score");
template <>
inline constexpr auto names_of<Scoring> = name_table("speed", "table", "chain", "arcade", "modern");
template <>
inline constexpr auto names_of<Spawn> = name_table("ceiling", "top_layer", "above");
template <>
inline constexpr auto names_of<SetRooms> = name_table("any", "one_deep", "deep");
template <>
inline constexpr auto names_of<Status> = name_table("playing", "erasing", "over", "won");
template <>
inline constexpr auto names_of<GoalKind> = name_table("none", "units", "score", "dig", "empty", "cross", "chain",
                                                      "at_once", "tuck", "fill", "planes", "chains", "combo");

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    static_assert(!names_of<Enum>.empty());
    return names_of<Enum>[static_cast<std::size_t>(value)];
}

// In any letter case.
template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
    static_assert(!names_of<Enum>.empty());
    if (const auto place = find_name(name, names_of<Enum>)) return static_cast<Enum>(*place);
    return std::nullopt;
}

}  // namespace roomfall::formats
