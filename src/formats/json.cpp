#include "formats/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "formats/limits.hpp"

namespace roomfall::formats {
namespace {

using Json = nlohmann::json;

// Feeds the parser and counts the lines that it has read, which it does not tell. Between values it gives a space for
// each line end or tab: in an error the parser spells out all that it has just read, at a great cost for those.
struct Feed {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    const char* at;
    int* line;
    bool line_ended = false;
    bool in_string = false;
    bool escaped = false;

    char operator*() const { return !in_string && (*at == '\n' || *at == '\t') ? ' ' : *at; }
    Feed& operator++() {
        // A line end counts only once the next line has begun, since the parser reads one byte past a number.
        if (std::exchange(line_ended, *at == '\n')) ++*line;
        if (*at == '"' && !escaped) in_string = !in_string;
        escaped = *at == '\\' && !escaped;
        ++at;
        return *this;
    }
    bool operator==(const Feed& other) const { return at == other.at; }
};

// What the library says after its own code and position, without the quoted text, which may be of any length.
std::string plain_cause(std::string_view what) {
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find(' ') + 1);
    return first_characters(what.substr(0, what.find("; last read")), 160);
}

// Between values, a no-break space that came with text pasted from a page is a plain one.
void tidy_spaces(std::string& text) {
    constexpr std::string_view no_break = "\u00a0";
    if (text.find(no_break) == std::string::npos) return;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (in_string && text[at] == '\\') {
            ++at;
        } else if (text[at] == '"') {
            in_string = !in_string;
        } else if (!in_string && text.compare(at, no_break.size(), no_break) == 0) {
            text[at] = text[at + 1] = ' ';
        }
    }
}

std::string_view word_at(std::string_view text, std::size_t at) {
    constexpr std::string_view gaps = " \t\n,:[]{}";
    at = std::min(at, text.size() - 1);
    if (at > 0 && gaps.find(text[at]) != std::string_view::npos) --at;
    const std::size_t start = text.find_last_of(gaps, at) + 1;
    return text.substr(start, text.find_first_of(gaps, start) - start);
}

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Value root;
    int line = 1;
    std::string mistake;

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_unsigned(std::uint64_t number) override { return add(number); }
    bool number_float(double number, const std::string&) override { return add(number); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(binary_t&) override { return false; }
    bool start_array(std::size_t) override { return open(Value::List{}); }
    bool end_array() override { return close(); }
    bool start_object(std::size_t) override { return open(Value::Table{}); }
    bool end_object() override { return keys_differ(std::get<Value::Table>(open_.back().data)) && close(); }

    bool key(std::string& name) override {
        auto& table = std::get<Value::Table>(open_.back().data);
        table.push_back({std::move(name), {}});
        return table.size() <= max_json_keys || refuse(fmt::format("too many keys: the limit is {}", max_json_keys));
    }

    bool parse_error(std::size_t bytes_read, const std::string&, const Json::exception& error) override {
        std::string cause = plain_cause(error.what());
        // That is all that it says of a comment, NaN, single quotes or a word with none.
        if (cause == "invalid literal") cause = "unexpected " + in_quotes(word_at(text_, bytes_read - 1));
        if (cause.find("U+000A") != std::string::npos) {
            cause =
                "the line ends inside quotes. If the file came in the text of an e-mail, which wraps long lines, ask "
                "for it as an attachment";
        }
        return refuse("not valid JSON: " + cause);
    }

private:
    bool refuse(std::string cause) {
        mistake = std::move(cause);
        return false;
    }

    bool add(Value value) {
        if (++count_ > max_values) return refuse(fmt::format("too many values: the limit is {}", max_values));
        if (value.line == 0) value.line = line;
        if (open_.empty()) {
            root = std::move(value);
        } else if (auto* list = std::get_if<Value::List>(&open_.back().data)) {
            list->push_back(std::move(value));
        } else {
            std::get<Value::Table>(open_.back().data).back().value = std::move(value);
        }
        return true;
    }

    bool open(Value container) {
        if (open_.size() == max_nesting) return refuse(fmt::format("nested too deeply: the limit is {}", max_nesting));
        container.line = line;
        open_.push_back(std::move(container));
        return true;
    }

    bool close() {
        Value finished = std::move(open_.back());
        open_.pop_back();
        return add(std::move(finished));
    }

    bool keys_differ(const Value::Table& table) {
        std::vector<std::pair<std::string_view, int>> keys;
        keys.reserve(table.size());
        for (const Entry& entry : table) keys.emplace_back(entry.key, entry.value.line);
        std::sort(keys.begin(), keys.end());
        const auto twice =
            std::adjacent_find(keys.begin(), keys.end(), [](auto a, auto b) { return a.first == b.first; });
        if (twice == keys.end()) return true;
        line = std::next(twice)->second;
        return refuse(fmt::format("the key {} is given twice", in_quotes(twice->first)));
    }

    std::string_view text_;
    std::vector<Value> open_;
    int count_ = 0;
};

// JSON allows some control characters to stand bare. A terminal would obey them, and TOML forbids one.
std::string json_string(const std::string& text) {
    const auto spelt = [&](bool in_ascii) {
        return Json(text).dump(-1, ' ', in_ascii, Json::error_handler_t::replace);
    };
    const std::string plain = spelt(false);
    return printable(plain) == plain ? plain : spelt(true);
}

void write(std::string& out, const Value& value, std::string_view between) {
    std::string_view gap;
    const Overloaded cases{
        [&](std::monostate) { out += "null"; },
        [&](double number) { out += Json(number).dump(); },
        [&](const std::string& text) { out += json_string(text); },
        [&](const Value::List& list) {
            out += '[';
            for (const Value& item : list) write(out += std::exchange(gap, between), item, ", ");
            out += ']';
        },
        [&](const Value::Table& table) {
            out += '{';
            for (const Entry& entry : table) {
                out += std::exchange(gap, between);
                write(out += json_string(entry.key) + ": ", entry.value, ", ");
            }
            out += '}';
        },
        [&](auto flag_or_whole_number) { out += fmt::to_string(flag_or_whole_number); },
    };
    std::visit(cases, value.data);
}

}  // namespace

Result<Value> parse_json(const Source& source) {
    if (source.bytes.size() > max_json_bytes) return fail(source.label, "is too large");
    std::optional<std::string> text = decode_text(source.bytes);
    if (!text) return fail(source.label, "is not a text file");
    if (text->size() > max_json_bytes) return fail(source.label, "is too large");
    if (trimmed(*text).empty()) return fail(source.label, "is empty");
    tidy_spaces(*text);
    TreeBuilder builder(*text);
    const Feed first{text->data(), &builder.line};
    const Feed last{text->data() + text->size(), &builder.line};
    if (Json::sax_parse(first, last, &builder)) return std::move(builder.root);
    return fail(source.label, fmt::format("line {}: {}", builder.line, builder.mistake));
}

std::string to_json(const Value& value) {
    std::string text;
    write(text, value, ", ");
    return text;
}

std::string to_json_lines(const Value& value) {
    std::string text;
    write(text, value, ",\n ");
    return text + '\n';
}

}  // namespace roomfall::formats
