#include "online/lobby_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/rules/modes.hpp"

namespace roomfall::online {
namespace {

constexpr int most_columns = 256;
constexpr int most_layers = 40;
constexpr std::size_t most_pieces = 64;
constexpr std::size_t most_cubes = 8;
constexpr int longest_lock_limit = 8 * ticks_per_second;

}  // namespace

formats::Result<formats::RulesFile> lobby_rules(const formats::RulesFile& chosen) {
    const auto refuse = [](const std::string& cause) { return formats::fail("these rules", cause); };
    std::optional<Rules> rules = with_mode(chosen.rules, play::Mode::Versus);
    if (!rules) return refuse("they erase nothing, so nobody could attack");

    const std::vector<PieceDefinition>& pieces = rules->pieces.pieces;
    const auto too_large = [](const PieceDefinition& piece) { return piece.first_cubes().size() > most_cubes; };
    if (rules->size.columns() > most_columns || rules->size.height > most_layers)
        return refuse(
            fmt::format("online, a floor has {} cells at most, and a room {} layers", most_columns, most_layers));
    if (pieces.size() > most_pieces || std::any_of(pieces.begin(), pieces.end(), too_large))
        return refuse(fmt::format("online, a set has {} pieces at most, of up to {} cubes", most_pieces, most_cubes));

    if (rules->lock_limit == 0 || rules->lock_limit > longest_lock_limit) rules->lock_limit = longest_lock_limit;
    return formats::RulesFile{chosen.name, std::move(*rules), without_paths(chosen.look)};
}

}  // namespace roomfall::online
