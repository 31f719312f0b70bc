#pragma once

#include "bot/model.hpp"
#include "bot/reach.hpp"

namespace roomfall::bot {

Family family_of(const Rules& rules, KillModes kill, Reach reach);

// With every weight zero.
Model blank_model(Family family, int height);
const Model& built_in_model(Family family);

// A line that names the format and its version, then the model's numbers in order, each as 16 bits, low byte first.
std::string encode(const Model& model);
// None if the bytes are not this version's, or not this family's size.
std::optional<Model> decode(Family family, std::string_view bytes);

}  // namespace roomfall::bot
