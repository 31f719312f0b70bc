#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

namespace roomfall::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xfffd;
constexpr std::size_t longest_quote = 60;
constexpr std::size_t longest_choice = 32;  // Of names that a message lists.

void append(std::string& text, char32_t character) {
    const bool valid = character < 0xd800 || (character > 0xdfff && character <= 0x10ffff);
    utf8::unchecked::append(valid ? character : replacement, std::back_inserter(text));
}

// Takes the first character off `text`. A byte that starts none counts as one replacement character.
char32_t take_character(std::string_view& text) {
    if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
        text.remove_prefix(1);
        return byte;
    }
    const std::string_view start = text.substr(0, 4);
    auto next = start.begin();
    const bool valid = utf8::find_invalid(start.begin(), start.end()) != start.begin();
    const char32_t character = valid ? utf8::unchecked::next(next) : replacement;
    text.remove_prefix(valid ? next - start.begin() : 1);
    return character;
}

// With the line separators, and the marks that reverse the text which follows them.
bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

const utf8proc_property_t& properties_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_accent(char32_t character) {
    const int category = properties_of(character).category;
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

struct WideEncoding {
    std::size_t unit_bytes = 2;
    bool big_endian = false;
};

// With no byte-order mark, the zero bytes of the first character give the encoding away: our files start in ASCII.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
    if (bytes.size() < 2) return std::nullopt;
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return WideEncoding{4, false};
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return WideEncoding{4, true};
    if (bytes.starts_with("\xff\xfe") || bytes[1] == 0) return WideEncoding{2, false};
    if (bytes.starts_with("\xfe\xff") || bytes[0] == 0) return WideEncoding{2, true};
    return std::nullopt;
}

template <typename Unit>
std::basic_string<Unit> units_of(std::string_view bytes, bool big_endian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t at = 0; at < units.size() * sizeof(Unit); ++at) {
        const std::size_t place = big_endian ? sizeof(Unit) - 1 - at % sizeof(Unit) : at % sizeof(Unit);
        units[at / sizeof(Unit)] |= static_cast<Unit>(char32_t{static_cast<unsigned char>(bytes[at])} << 8 * place);
    }
    return units;
}

std::optional<std::string> from_wide(std::string_view bytes, WideEncoding encoding) try {
    if (encoding.unit_bytes == 2) return utf8::utf16to8(units_of<char16_t>(bytes, encoding.big_endian));
    return utf8::utf32to8(units_of<char32_t>(bytes, encoding.big_endian));
} catch (const utf8::exception&) {
    return std::nullopt;
}

void append_windows_1252(std::string& text, std::string_view bytes) {
    // It differs from Unicode only in the bytes 0x80 to 0x9f.
    constexpr std::u16string_view differing = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    static_assert(differing.size() == 32);
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        append(text, code >= 0x80 && code < 0xa0 ? differing[code - 0x80] : code);
    }
}

// Line by line, so that one stray byte in a UTF-8 file does not garble the names in all the rest.
std::string from_narrow(std::string_view bytes) {
    std::string text;
    text.reserve(3 * bytes.size());
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
        bytes.remove_prefix(line.size());
        if (utf8::is_valid(line.begin(), line.end())) {
            text += line;
        } else {
            append_windows_1252(text, line);
        }
    }
    return text;
}

std::string with_plain_line_ends(std::string text) {
    if (text.find('\r') == std::string::npos) return text;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
    return text;
}

// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
    const auto between = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * (b.size() + 1) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& edits = between(i, j);
            edits = i + j;
            if (i == 0 || j == 0) continue;
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            edits = std::min(std::min(between(i - 1, j), between(i, j - 1)) + 1, between(i - 1, j - 1) + change);
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) edits = std::min(edits, between(i - 2, j - 2) + 1);
        }
    }
    return table.back();
}

// What starts with the typed text counts as one edit away: "pit" is nearer to "pit-flat" than to "room".
std::pair<std::size_t, std::size_t> unlikeness(std::string_view name, std::string_view known) {
    const std::string typed = lower_case(name.substr(0, longest_quote));
    const std::string lower = lower_case(known);
    const std::size_t edits = edit_distance(typed, lower);
    return {lower.starts_with(typed) ? std::min<std::size_t>(edits, 1) : edits, edits};
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
    std::string text;
    if (const auto wide = wide_encoding(bytes)) {
        std::optional<std::string> converted = from_wide(bytes, *wide);
        if (!converted) return std::nullopt;
        text = std::move(*converted);
    } else {
        text = utf8::is_valid(bytes.begin(), bytes.end()) ? std::string(bytes) : from_narrow(bytes);
    }
    if (text.find('\0') != std::string::npos) return std::nullopt;
    // The second is the mark as it reads when the rest of the file is not UTF-8.
    for (const std::string_view mark : {"\ufeff"sv, "ï»¿"sv}) {
        if (text.starts_with(mark)) text.erase(0, mark.size());
    }
    if (text.ends_with('\x1a')) text.pop_back();  // The end-of-file mark that DOS tools add.
    return with_plain_line_ends(std::move(text));
}

bool is_unicode(std::string_view bytes) { return wide_encoding(bytes) || utf8::is_valid(bytes.begin(), bytes.end()); }

std::string composed(std::string_view text) {
    std::string valid = utf8::replace_invalid(std::string(text));
    if (count_characters(valid) == valid.size()) return valid;
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> normal(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
    return normal ? reinterpret_cast<const char*>(normal.get()) : valid;
}

bool reads_right_to_left(std::string_view text) {
    while (!text.empty()) {
        const unsigned direction = properties_of(take_character(text)).bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) return true;
    }
    return false;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const auto code = static_cast<std::uint32_t>(character);
        if (!is_control(character)) {
            append(shown, character);
        } else {
            shown += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        }
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    const std::string start = first_characters(text, longest_quote);
    return '"' + printable(start) + (start.size() < text.size() ? "...\"" : "\"");
}

std::string tidy_line(std::string_view text, std::size_t max_characters) {
    std::string line;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character == '\t' || character == '\n') line += ' ';
        if (!is_control(character)) append(line, character);
    }
    // No letter is made of more parts than this, and sorting a long run of accents takes quadratic time.
    constexpr std::size_t most_parts = 4;
    const std::string start = first_characters(trimmed(line), std::min(line.size(), max_characters) * most_parts);
    return std::string(trimmed(first_characters(composed(start), max_characters)));
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::string first_characters(std::string_view text, std::size_t count) {
    std::string kept;
    std::size_t last_letter = 0;
    for (; count > 0 && !text.empty(); --count) {
        const char32_t character = take_character(text);
        if (!is_accent(character)) last_letter = kept.size();
        append(kept, character);
    }
    if (!text.empty() && is_accent(take_character(text))) kept.resize(last_letter);
    return kept;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<std::size_t> find_name(std::string_view name, std::span<const std::string_view> names) {
    auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        const std::string wanted = lower_case(trimmed(name));
        found = std::find_if(names.begin(), names.end(), [&](auto known) { return lower_case(known) == wanted; });
    }
    if (found == names.end()) return std::nullopt;
    return found - names.begin();
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> names) {
    std::vector<std::pair<std::size_t, std::size_t>> distances;
    distances.reserve(names.size());
    for (const std::string_view known : names) distances.push_back(unlikeness(name, known));
    return names[std::min_element(distances.begin(), distances.end()) - distances.begin()];
}

std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string_view> names) {
    const std::string_view nearest = nearest_name(name, names);
    const bool alike = 2 * unlikeness(name, nearest).first <= nearest.size();
    if (alike || names.size() > longest_choice) {
        return fmt::format("unknown {} {}; did you mean {}?", kind, in_quotes(name), in_quotes(nearest));
    }
    return fmt::format("unknown {} {}; the choices are {}", kind, in_quotes(name), fmt::join(names, ", "));
}

}  // namespace roomfall::formats
