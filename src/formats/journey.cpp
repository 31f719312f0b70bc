#include "formats/journey.hpp"

#include "assets/assets.hpp"

namespace roomfall::formats {

const std::vector<JourneyStage>& journey() {
    static const std::vector<JourneyStage> stages = [] {
        constexpr std::string_view folder = "data/journey/";
        std::vector<JourneyStage> found;
        for (const assets::File& file : assets::all()) {
            if (!file.path.starts_with(folder) || !file.path.ends_with(".toml")) continue;
            const Source source{std::string(file.path), std::string(file.bytes), std::nullopt};
            found.push_back({file.path[folder.size()] - '1', read_rules_file(source).value()});
        }
        return found;
    }();
    return stages;
}

}  // namespace roomfall::formats
