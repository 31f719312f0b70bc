#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "formats/text.hpp"

namespace roomfall::formats {

// What went wrong, for the player: the file, the line or key, and the cause. It is safe to print.
struct Error {
    std::string message;
    bool later_version = false;  // The file may be sound, for a newer release: leave it where it is.

    friend bool operator==(const Error&, const Error&) = default;
};

template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) { return tl::unexpected<Error>(std::move(error)); }

// "place: cause", where the place is a file, a flag or the like.
inline tl::unexpected<Error> fail(std::string_view place, std::string_view cause) {
    return fail(Error{printable(place) + ": " + printable(cause)});
}

}  // namespace roomfall::formats
