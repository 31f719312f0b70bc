#include "play/storage/end_mark.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace roomfall::play {
namespace {

constexpr std::string_view opening_line =
    "# Written by Roomfall. Keep the line \"# End\": it shows that the file is whole.";
constexpr std::string_view closing_line = "\n# End";

}  // namespace

std::string with_end_mark(std::string_view toml) {
    return std::string(opening_line).append("\n").append(toml).append(closing_line).append("\n");
}

bool cut_short(std::string_view bytes) {
    if (opening_line.starts_with(formats::trimmed(bytes))) return true;
    return bytes.starts_with(opening_line) && bytes.find(closing_line) == std::string_view::npos;
}

std::size_t end_mark_at(std::string_view text) {
    return text.starts_with(opening_line) ? std::min(text.rfind(closing_line), text.size()) : text.size();
}

bool is_end_mark(std::string_view line) { return line == opening_line || line == closing_line.substr(1); }

}  // namespace roomfall::play
