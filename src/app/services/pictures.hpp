#pragma once

#include <map>

#include "formats/look.hpp"
#include "play/storage/storage.hpp"
#include "settings/settings.hpp"

namespace roomfall::app {

// Decodes each picture once. A file that is missing or broken gives the built-in picture, and one notice.
class Pictures {
public:
    // The player's settings come before the game's own look, and that before the world's.
    scene::Style style(const settings::Settings& settings, const formats::RulesLook& look,
                       std::shared_ptr<const formats::World> world);
    // Files are read again when they are next needed.
    void forget_files() { files_.clear(); }

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    scene::ImagePtr built_in(const std::string& name);
    scene::ImagePtr file(const std::string& path, int longest_side);
    scene::ImagePtr first_of(const std::string& own, const formats::Picture& game, int longest_side);

    std::map<std::string, scene::ImagePtr> built_in_;
    std::map<std::pair<std::string, int>, scene::ImagePtr> files_;
    play::Notices notices_;
};

}  // namespace roomfall::app
