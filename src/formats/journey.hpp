#pragma once

#include "formats/rules_file.hpp"

namespace roomfall::formats {

struct JourneyStage {
    int world = 0;  // From 0.
    RulesFile file;
};

// Those of data/journey/WORLD-NUMBER-name.toml, in the order of play.
const std::vector<JourneyStage>& journey();

}  // namespace roomfall::formats
