#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "formats/result.hpp"

// Fumen strings of version 115, in which players of flat games pass boards around.
namespace roomfall::formats {

struct Fumen {
    static constexpr int width = 10;
    static constexpr int height = 23;
    static constexpr std::string_view piece_letters = "ILOZTJS";  // In the order of their numbers, from 1.

    Cells cubes;  // Line by line, from the floor.
    std::optional<char> held;
    std::string queue;  // From the piece in play.

    friend bool operator==(const Fumen&, const Fumen&) = default;
};

bool mentions_fumen(std::string_view text);
// The first page's board, with the pieces that its quiz lists or else those that the pages place. The text may be a
// link, and may be wrapped. An error has only the cause.
Result<Fumen> read_fumen(std::string_view text);
// One page, of grey cubes. Any pieces make it a quiz.
std::string write_fumen(const Fumen& fumen);
// A script of standard-2d.
std::string script_text_of(const Fumen& fumen);

}  // namespace roomfall::formats
