#include "bot/model_library.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "bot/pit_net.hpp"
#include "bot/surface.hpp"

namespace roomfall::bot {
namespace {

constexpr std::string_view heading = "roomfall weights 1\n";

Family narrow_family(const PieceSet& set) {
    Family family = Family::NarrowFlat;
    for (const PieceDefinition& piece : set.pieces) {
        const Cell size = bounds(piece.first_cubes()).size();
        if (piece.first_cubes().size() > 4) return Family::NarrowWild;
        if (std::min({size.x, size.y, size.z}) > 1) family = Family::NarrowSolid;
    }
    return family;
}

// Each is decoded when it is first needed.
template <Family family>
const Model& embedded() {
    static const Model model = [] {
        const std::string name(family_names[static_cast<int>(family)]);
        return decode(family, assets::get("data/bot/" + name + ".weights")).value_or(blank_model(family, 1));
    }();
    return model;
}

}  // namespace

Family family_of(const Rules& rules, KillModes kill, Reach reach) {
    if (rules.size.one_deep()) return reach == Reach::Drops ? Family::OneDeepStraight : Family::OneDeep;
    if (kill.x || kill.z) return kill.x && kill.z ? Family::Crosses : Family::Lines;
    const bool narrow = kill.plane && rules.size.width == pit_side && rules.size.depth == pit_side;
    return narrow ? narrow_family(rules.pieces) : Family::Planes;
}

Model blank_model(Family family, int height) {
    return {family, height, doubling, Weights(is_narrow(family) ? PitNet::weight_count : feature::count)};
}

const Model& built_in_model(Family family) {
    constexpr std::array loaders{embedded<Family::OneDeep>,     embedded<Family::OneDeepStraight>,
                                 embedded<Family::Lines>,       embedded<Family::Crosses>,
                                 embedded<Family::Planes>,      embedded<Family::NarrowFlat>,
                                 embedded<Family::NarrowSolid>, embedded<Family::NarrowWild>};
    static_assert(loaders.size() == family_names.size());
    return loaders[static_cast<int>(family)]();
}

std::string encode(const Model& model) {
    std::string bytes(heading);
    const auto put = [&](int value) {
        bytes.push_back(static_cast<char>(value & 0xff));
        bytes.push_back(static_cast<char>(value >> 8 & 0xff));
    };
    put(model.height);
    put(model.careless);
    for (const Weight weight : model.weights) put(weight);
    return bytes;
}

std::optional<Model> decode(Family family, std::string_view bytes) {
    Model model = blank_model(family, 0);
    if (!bytes.starts_with(heading) || bytes.size() != heading.size() + 2 * (2 + model.weights.size())) {
        return std::nullopt;
    }
    std::size_t at = heading.size();
    const auto take = [&] {
        at += 2;
        return static_cast<Weight>(static_cast<std::uint8_t>(bytes[at - 2]) | static_cast<std::uint8_t>(bytes[at - 1])
                                                                                  << 8);
    };
    model.height = take();
    model.careless = take();
    std::generate(model.weights.begin(), model.weights.end(), take);
    return model;
}

}  // namespace roomfall::bot
