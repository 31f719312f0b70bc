#include "formats/puzzles.hpp"

#include "assets/assets.hpp"
#include "formats/files.hpp"

namespace roomfall::formats {

const std::vector<Puzzle>& built_in_puzzles() {
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> found;
        for (const assets::File& file : assets::all()) {
            if (!file.path.starts_with("data/puzzles/") || !file.path.ends_with(".json")) continue;
            const std::string_view stem = file.path.substr(0, file.path.rfind('.'));
            const Source source{std::string(file.path), std::string(file.bytes), std::nullopt};
            found.push_back({std::string(stem.substr(stem.find('-') + 1)), read_script(source).value()});
        }
        return found;
    }();
    return puzzles;
}

}  // namespace roomfall::formats
