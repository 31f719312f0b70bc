#pragma once

#include <algorithm>
#include <string>

#include "core/rng.hpp"
#include "formats/names.hpp"

namespace roomfall::test {

// With one or two slips, such as a hand or a disk makes.
inline std::string mutated(std::string text, Rng& rng) {
    constexpr auto words =
        formats::name_table("0", "1", "-", "3", "64", "99999999999", "1e99", ".", ",", "[", "]", "{", "}", "\"", "'",
                            "=", "\n", "#", "\\", "\\u001b", "é", "\xff", "null", "[[piece]]\n");
    for (int edits = 1 + rng.below(2); edits > 0 && !text.empty(); --edits) {
        const int size = static_cast<int>(text.size());
        const int at = rng.below(size);
        const int length = rng.below(12);
        const int from = rng.below(size);
        const std::size_t digit = std::min(text.find_first_of("0123456789", at), text.size() - 1);
        switch (rng.below(6)) {
            case 0: text.erase(at, length); break;
            case 1: text.insert(at, text.substr(from, length)); break;
            case 2: text.replace(at, length % 2, words[from % words.size()]); break;
            case 3: text[at] = static_cast<char>(rng.below(256)); break;
            case 4: text.resize(at); break;
            default: text[digit] = static_cast<char>('0' + length % 10);
        }
    }
    return text;
}

}  // namespace roomfall::test
