#include "assets/assets.hpp"

#include <cassert>

namespace roomfall::assets {

std::optional<std::string_view> find(std::string_view path) {
    for (const File& file : all()) {
        if (file.path == path) return file.bytes;
    }
    return std::nullopt;
}

std::string_view get(std::string_view path) {
    const auto bytes = find(path);
    assert(bytes);
    return bytes.value_or("");
}

}  // namespace roomfall::assets
