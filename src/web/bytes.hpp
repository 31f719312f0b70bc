#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>

namespace roomfall::web {

// A Uint8Array over our own memory, good until the call that it is passed to returns. A std::string would cross
// as UTF-8 text.
inline emscripten::val view_of(std::string_view bytes) {
    return emscripten::val(
        emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace roomfall::web
