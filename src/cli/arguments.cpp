#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <charconv>

#include "formats/files.hpp"

namespace roomfall::cli {
namespace {

std::optional<std::uint64_t> number_within(std::string_view text, std::uint64_t low, std::uint64_t high) {
    text = formats::trimmed(text);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < low || number > high) return std::nullopt;
    return number;
}

}  // namespace

std::string Arguments::text(const std::string& name) const { return has(name) ? values_.at(name) : ""; }

formats::Result<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t otherwise, std::uint64_t low,
                                                 std::uint64_t high) const {
    if (!has(name)) return otherwise;
    if (const auto found = number_within(text(name), low, high)) return *found;
    return formats::fail(
        name, fmt::format("must be a whole number from {} to {}, not {}", low, high, formats::in_quotes(text(name))));
}

formats::Result<WindowSize> Arguments::window_size(const std::string& name, WindowSize otherwise) const {
    if (!has(name)) return otherwise;
    const std::string typed = text(name);
    if (const std::size_t cross = typed.find_first_of("xX"); cross != std::string::npos) {
        const auto width = number_within(typed.substr(0, cross), 1, max_window_side);
        const auto height = number_within(typed.substr(cross + 1), 1, max_window_side);
        if (width && height) return WindowSize{static_cast<int>(*width), static_cast<int>(*height)};
    }
    return formats::fail(name, fmt::format("must be a size such as 1280x720, each side from 1 to {}, not {}",
                                           max_window_side, formats::in_quotes(typed)));
}

formats::Result<online::Invitation> Arguments::invitation() const {
    formats::Result<online::Invitation> invitation = online::read_invitation(text("--server"));
    if (!invitation) return formats::fail("--server", invitation.error().message);
    if (has("--lobby")) {
        const formats::Result<std::string> code = online::read_lobby_code(text("--lobby"));
        if (!code) return formats::fail("--lobby", code.error().message);
        invitation->lobby = *code;
    }
    return invitation;
}

std::optional<std::filesystem::path> Arguments::data_dir() const {
    if (!has("--data-dir")) return std::nullopt;
    return formats::path_of(text("--data-dir"));
}

}  // namespace roomfall::cli
