#pragma once

#include <cstddef>
#include <string_view>

namespace roomfall::ui {

// Words of the interface, in English, to be looked up in a catalogue. Each {} stands for a value; a translation
// may write {0} and {1} to put them in another order.
// Write them as "Resume"_t: a test finds them by that mark, and checks that every catalogue has them.
struct Phrase {
    std::string_view english;

    constexpr bool empty() const { return english.empty(); }
};

inline namespace literals {
constexpr Phrase operator""_t(const char* text, std::size_t length) { return {{text, length}}; }
}  // namespace literals

}  // namespace roomfall::ui
