#include "formats/code_text.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <cstdint>

#include "formats/limits.hpp"

namespace roomfall::formats {
namespace {

constexpr std::string_view code_mark = "RFcode";
constexpr std::string_view code_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t length_digits = 3;  // It counts blocks.
constexpr std::size_t head_digits = 1 + length_digits;
constexpr std::size_t block_bytes = 8;
constexpr std::size_t block_digits = 11;
constexpr std::size_t checksum_bytes = 4;

// Both of these put the least first.
std::string in_base_62(std::uint64_t number, std::size_t count) {
    std::string digits;
    for (; digits.size() < count; number /= code_digits.size()) digits += code_digits[number % code_digits.size()];
    return digits;
}

std::string in_bytes(std::uint64_t number, std::size_t count) {
    std::string bytes;
    for (; bytes.size() < count; number >>= 8) bytes += static_cast<char>(number);
    return bytes;
}

std::uint64_t from_base_62(std::string_view digits) {
    std::uint64_t number = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit)
        number = number * code_digits.size() + code_digits.find(*digit);
    return number;
}

std::uint64_t from_bytes(std::string_view bytes) {
    std::uint64_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
        number = number << 8 | static_cast<unsigned char>(*byte);
    return number;
}

std::string checksum_of(std::string_view bytes) {
    return in_bytes(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), checksum_bytes);
}

bool is_code_digit(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z');
}

// An address bar spells a line end or a ">" as in "%0A", and a web page's source has "&gt;".
std::string letters_and_digits(std::string_view text) {
    constexpr std::string_view quote = "&gt;";
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_code_digit(text[at])) {
            kept += text[at];
        } else if (text[at] == '%') {
            at += 2;
        } else if (text.substr(at).starts_with(quote)) {
            at += quote.size() - 1;
        }
    }
    return kept;
}

}  // namespace

std::string spell_code(std::string_view bytes) {
    const std::size_t blocks = (checksum_bytes + bytes.size() + block_bytes - 1) / block_bytes;
    std::string body(bytes);
    body.resize(blocks * block_bytes - checksum_bytes);
    body.insert(0, checksum_of(body));
    std::string code = std::string(code_mark) + in_base_62(code_version, 1) + in_base_62(blocks, length_digits);
    for (std::size_t at = 0; at < body.size(); at += block_bytes)
        code += in_base_62(from_bytes(std::string_view(body).substr(at, block_bytes)), block_digits);
    return code;
}

bool mentions_code(std::string_view text) {
    return text.find(code_mark) != std::string_view::npos ||
           letters_and_digits(text).find(code_mark) != std::string::npos;
}

Result<std::string> read_code_text(std::string_view text) {
    // Wrapping may have split the mark too.
    const std::size_t whole_mark = text.find(code_mark);
    const std::string kept = letters_and_digits(text.substr(whole_mark == std::string_view::npos ? 0 : whole_mark));
    const std::string_view code = std::string_view(kept).substr(kept.find(code_mark) + code_mark.size());
    if (code.size() < head_digits) return fail({"the code was cut short. Copy the whole of it"});
    if (const std::uint64_t version = from_base_62(code.substr(0, 1)); version > code_version)
        return fail({fmt::format("the code is of version {}, from a later Roomfall", version), true});
    const auto length =
        head_digits + static_cast<std::size_t>(from_base_62(code.substr(1, length_digits))) * block_digits;
    if (code.size() < length) {
        return fail({fmt::format("the code was cut short: it has {} of its {} characters. Copy the whole of it",
                                 code_mark.size() + code.size(), code_mark.size() + length)});
    }
    std::string body;
    for (std::size_t at = head_digits; at < length; at += block_digits)
        body += in_bytes(from_base_62(code.substr(at, block_digits)), block_bytes);
    if (code.front() == '0' || body.empty() ||
        !body.starts_with(checksum_of(std::string_view(body).substr(checksum_bytes))))
        return fail({"the code is damaged or cut short: its checksum does not match. Copy it again"});
    return body.substr(checksum_bytes);
}

}  // namespace roomfall::formats
