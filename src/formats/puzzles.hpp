#pragma once

#include <string>
#include <vector>

#include "formats/script.hpp"

namespace roomfall::formats {

struct Puzzle {
    // Its file's name without the number and the ending, so that it stays the same when the order changes.
    std::string name;
    Script script;
};

// Those of data/puzzles/NN-name.json, easiest first.
const std::vector<Puzzle>& built_in_puzzles();

}  // namespace roomfall::formats
