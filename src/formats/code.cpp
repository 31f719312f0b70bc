#include "formats/code.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <numeric>

#include "assets/assets.hpp"
#include "formats/code_text.hpp"
#include "formats/fumen.hpp"
#include "formats/json.hpp"
#include "formats/legs.hpp"
#include "formats/limits.hpp"
#include "formats/step_coder.hpp"
#include "formats/text.hpp"

// Inside a code are its kind, in one byte, and its file, deflated. In a record each "commands" is replaced by the
// number of its steps, and the steps themselves follow the file.
namespace roomfall::formats {
namespace {

constexpr int bare_window = -MAX_WBITS;  // With no header of zlib's own.

// What files have in common, so that a code holds only the rest. It can never change: a new one is a new version.
std::string_view code_dictionary() { return assets::get("data/codes-1.dictionary"); }

const Bytef* zlib_bytes(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

void aim(z_stream& stream, std::string_view from, std::string& to) {
    stream.next_in = zlib_bytes(from);
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = reinterpret_cast<Bytef*>(to.data());
    stream.avail_out = static_cast<uInt>(to.size());
}

std::string deflated(std::string_view text) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, bare_window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, zlib_bytes(code_dictionary()), static_cast<uInt>(code_dictionary().size()));
    std::string packed(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
    aim(stream, text, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

tl::unexpected<Error> no_sense() { return fail({"the code is damaged: it does not unpack"}); }

// Leaves in `bytes` whatever follows.
Result<std::string> inflated(std::string_view& bytes) {
    z_stream stream{};
    inflateInit2(&stream, bare_window);
    inflateSetDictionary(&stream, zlib_bytes(code_dictionary()), static_cast<uInt>(code_dictionary().size()));
    std::string text(max_code_bytes + 1, '\0');
    aim(stream, bytes, text);
    const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.remove_prefix(stream.total_in);
    text.resize(stream.total_out);
    inflateEnd(&stream);
    if (text.size() > max_code_bytes)
        return fail({fmt::format("the code unpacks to too much: the limit is {} MB", max_code_bytes >> 20)});
    if (!ended) return no_sense();
    return text;
}

// Each player's, in the file's order.
void find_commands(Value& value, std::vector<Value*>& found) {
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) find_commands(item, found);
    } else if (auto* table = std::get_if<Value::Table>(&value.data)) {
        for (Entry& entry : *table)
            entry.key == "commands" ? found.push_back(&entry.value) : find_commands(entry.value, found);
    }
}

std::vector<Value*> commands_in(Value& record) {
    std::vector<Value*> found;
    find_commands(record, found);
    return found;
}

tl::unexpected<Error> too_much_for_a_code() { return fail({"it is too long for a code. Send it as a file"}); }

Result<std::string> packed_text(std::string_view text) {
    if (text.size() > max_code_bytes) return too_much_for_a_code();
    return deflated(text);
}

Result<std::string> packed_record(std::string_view text) {
    Result<Value> record = parse_json({"", std::string(text)});
    if (!record) return too_much_for_a_code();
    std::vector<std::string> players;
    std::size_t steps = 0;
    for (Value* const commands : commands_in(*record)) {
        const std::size_t count = count_steps(players.emplace_back(std::get<std::string>(commands->data)));
        *commands = static_cast<std::int64_t>(count);
        steps += count;
    }
    if (steps > max_code_steps) return too_much_for_a_code();
    return packed_text(to_json(*record)).map([&](const std::string& head) { return head + pack_steps(players); });
}

Result<std::string> with_steps(std::string text, std::string_view steps) {
    constexpr std::size_t most_lists = 1 + max_legs;  // A timed run has more than any round has players.
    Result<Value> record = parse_json({"", std::move(text)});
    const std::vector<Value*> places = record ? commands_in(*record) : std::vector<Value*>{};
    if (places.empty() || places.size() > most_lists) return no_sense();
    std::vector<std::size_t> counts;
    for (const Value* const place : places) {
        const auto* count = place->get<std::int64_t>();
        if (count == nullptr || *count < 0) return no_sense();
        counts.push_back(static_cast<std::size_t>(std::min<std::int64_t>(*count, max_code_steps + 1)));
    }
    if (std::reduce(counts.begin(), counts.end()) > max_code_steps)
        return fail({fmt::format("the code unpacks to too much: the limit is {} steps", max_code_steps)});
    std::optional<std::vector<std::string>> players = unpack_steps(steps, counts);
    if (!players) return no_sense();
    for (std::size_t i = 0; i < places.size(); ++i) *places[i] = std::move((*players)[i]);
    return to_json_lines(*record);
}

Result<Unpacked> unpacked_bytes(std::string_view bytes) {
    const auto kind = static_cast<CodeKind>(bytes.front());
    if (kind > CodeKind::World) return fail({"the code holds something that needs a later Roomfall", true});
    bytes.remove_prefix(1);
    Result<std::string> text = inflated(bytes);
    if (text && kind == CodeKind::Record) text = with_steps(std::move(*text), bytes);
    return text.map([&](std::string& file) { return Unpacked{kind, {.bytes = std::move(file)}}; });
}

// As in `width = 7`. A line of a wrapped link may start with "d=" or end with "=", and is neither.
bool has_key_line(std::string_view text) {
    constexpr std::string_view key_letters = "abcdefghijklmnopqrstuvwxyz_.";
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = trimmed(text.substr(start, end - start));
        const std::size_t key_end = std::min(line.find_first_not_of(key_letters), line.size());
        const std::string_view rest = trimmed(line.substr(key_end));
        if (key_end > 1 && rest.starts_with('=') && rest.size() > 1) return true;
        start = end + 1;
    }
    return false;
}

bool is_file_text(std::string_view text) { return trimmed(text).starts_with('{') || has_key_line(text); }

}  // namespace

Result<std::string> pack_code(CodeKind kind, std::string_view text) {
    const Result<std::string> packed = kind == CodeKind::Record ? packed_record(text) : packed_text(text);
    if (!packed) return fail(packed.error());
    // With room for a link's address, and for wrapping, in a file that is held to the limit of TOML.
    if (packed->size() > max_code_bytes / 2) return too_much_for_a_code();
    return spell_code(static_cast<char>(kind) + *packed);
}

bool written_as_file(std::string_view bytes) { return is_file_text(decode_text(bytes).value_or("")); }

bool holds_code(std::string_view bytes) {
    if (bytes.starts_with('{')) return false;  // As thousands of records do.
    const std::string text = decode_text(bytes).value_or("");
    return !is_file_text(text) && (mentions_code(text) || mentions_fumen(text));
}

Result<Unpacked> unpack_code(const Source& source) {
    const std::string text = decode_text(source.bytes).value_or("");
    Result<Unpacked> found = mentions_code(text)
                                 ? read_code_text(text).and_then(unpacked_bytes)
                                 : read_fumen(text).map([](const Fumen& fumen) {
                                       return Unpacked{CodeKind::Script, {.bytes = script_text_of(fumen)}};
                                   });
    if (!found) return fail({fail(source.label, found.error().message).value().message, found.error().later_version});
    found->file.label = source.label;
    return found;
}

Result<Source> unpacked(CodeKind wanted, Source source) {
    if (!holds_code(source.bytes)) return source;
    Result<Unpacked> found = unpack_code(source);
    if (!found) return fail(found.error());
    if (found->kind != wanted)
        return fail(source.label, fmt::format("holds a {}, not a {}", name_of(found->kind), name_of(wanted)));
    return std::move(found->file);
}

}  // namespace roomfall::formats
