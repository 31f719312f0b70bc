#include "play/library/world_library.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "play/storage/stored_file.hpp"

namespace roomfall::play {

WorldLibrary list_worlds(const Storage& storage) {
    WorldLibrary library;
    const Result<std::vector<std::string>> names = storage.list(worlds_folder);
    if (!names) library.broken.push_back(names.error());
    for (const std::string& name : names.value_or(std::vector<std::string>{})) {
        if (!has_ending(name, ".toml")) continue;
        const Place file = worlds_folder / name;
        if (Result<formats::World> world =
                stored_source(storage, file, formats::CodeKind::World).and_then(formats::read_world)) {
            library.own.push_back(std::move(*world));
            library.files.push_back(file);
        } else {
            library.broken.push_back(world.error());
        }
    }
    return library;
}

Result<WorldFile> load_world_file(const Storage& storage, const Place& file) {
    return stored_source(storage, file, formats::CodeKind::World).and_then([](const formats::Source& source) {
        return read_world(source).map([&](const formats::World& world) {
            return WorldFile{world.name, formats::decode_text(source.bytes).value_or("")};
        });
    });
}

Result<std::string> keep_world(Storage& storage, const std::string& name, const std::string& text) {
    for (int number = formats::find_world(name) != nullptr ? 2 : 1;; ++number) {
        std::string free_name = number == 1 ? name : fmt::format("{}-{}", name, number);
        const Place file = worlds_folder / (free_name + ".toml");
        const Result<std::optional<std::string>> there = storage.read(file, formats::max_toml_bytes);
        if (!there) return fail(there.error());
        if (*there == text) return free_name;
        if (!*there) return storage.write(file, text).map([&] { return free_name; });
    }
}

}  // namespace roomfall::play
