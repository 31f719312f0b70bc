#pragma once

#include "formats/world.hpp"
#include "play/storage/storage.hpp"

// The player's own world files, in the data folder's "worlds".
namespace roomfall::play {

inline const Place worlds_folder{Area::Data, "worlds"};

// It has been read without fault.
struct WorldFile {
    std::string name;
    std::string text;
};

struct WorldLibrary {
    std::vector<formats::World> own;  // By file name.
    std::vector<Place> files;         // Of each of those.
    std::vector<Error> broken;        // These files are left as they are.
};

WorldLibrary list_worlds(const Storage& storage);

// In UTF-8.
Result<WorldFile> load_world_file(const Storage& storage, const Place& file);

// Keeps a world file's text under a name that is not yet taken, or finds it there already. Returns the world's name.
Result<std::string> keep_world(Storage& storage, const std::string& name, const std::string& text);

}  // namespace roomfall::play
