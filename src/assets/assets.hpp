#pragma once

#include <optional>
#include <string_view>
#include <vector>

// The files under data/, shaders/ and textures/, and the fonts, compiled into the program.
namespace roomfall::assets {

struct File {
    std::string_view path;  // From the project's root, as in "shaders/cube.vert".
    std::string_view bytes;
};

// Sorted by path.
const std::vector<File>& all();

std::optional<std::string_view> find(std::string_view path);

// For a file that the program cannot be built without.
std::string_view get(std::string_view path);

}  // namespace roomfall::assets
