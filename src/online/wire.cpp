#include "online/wire.hpp"

#include <algorithm>
#include <limits>

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/rule_keys.hpp"

namespace roomfall::online {
namespace {

using formats::Field;
using formats::Value;

constexpr int longest_list = 1000;

template <typename T>
constexpr bool is_optional = false;
template <typename T>
constexpr bool is_optional<std::optional<T>> = true;

template <typename T>
concept HasFields = requires(T& value) {
    T::fields(value, [](auto&&...) {});
};

// Calls each(key, member) for the pairs that `fields` lists.
template <typename Each, typename Member, typename... Rest>
void for_each_pair(Each& each, const char* key, Member& member, Rest&&... rest) {
    each(key, member);
    if constexpr (sizeof...(rest) > 0) for_each_pair(each, rest...);
}

template <typename Message, typename Each>
void for_each_field(Message& message, Each each) {
    Message::fields(message, [&](auto&&... pairs) { for_each_pair(each, pairs...); });
}

template <typename T>
Value value_of(const T& member);

template <typename T>
Value::Table table_of(const T& message, Value::Table table = {}) {
    for_each_field(message, [&](const char* key, const auto& member) { table.push_back({key, value_of(member)}); });
    return table;
}

template <typename T>
Value value_of(const T& member) {
    if constexpr (std::is_same_v<T, formats::RulesFile>) {
        return Value::Table{{"name", member.name},
                            {"rules", rules_table(member.rules, formats::BuiltInPieces::InFull)},
                            {"look", look_value(without_paths(member.look))}};
    } else if constexpr (is_optional<T>) {
        return member ? value_of(*member) : Value();
    } else if constexpr (HasFields<T>) {
        return table_of(member);
    } else if constexpr (std::is_class_v<T> && !std::is_same_v<T, std::string>) {
        Value::List items;
        items.reserve(member.size());
        for (const auto& item : member) items.push_back(value_of(item));
        return items;
    } else {
        return member;
    }
}

void read_rules(const Field& table, formats::RulesFile& file) {
    file.name = formats::tidy_line(table["name"].text(), formats::max_title);
    const Field rules = table.required("rules");
    rules.required("pieces");
    read_rule_keys(rules, {}, file.rules);
    read_look(table["look"], file.rules.size, file.look);
}

// A key that is absent leaves its member as it is, so that a later version may add some. No number is negative.
template <typename T>
void read_member(const Field& field, T& member) {
    if constexpr (is_optional<T>) {
        if (field && !field.holds<std::monostate>()) read_member(field, member.emplace());
    } else if constexpr (HasFields<T>) {
        for_each_field(member, Overloaded{[&](const char* key, formats::RulesFile& rules) {
                                              read_rules(field.required(key), rules);
                                          },
                                          [&](const char* key, auto& inner) { read_member(field[key], inner); }});
    } else if constexpr (std::is_class_v<T> && !std::is_same_v<T, std::string>) {
        field.for_each(longest_list, [&](const Field& item) { read_member(item, member.emplace_back()); });
    } else if constexpr (std::is_same_v<T, int>) {
        field.read(member, {0, std::numeric_limits<int>::max()});
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        field.read(member, 0, std::numeric_limits<std::int64_t>::max());
    } else {
        field.read(member);
    }
}

template <typename... Kinds>
std::string write_message(const std::variant<Kinds...>& message) {
    return std::visit([](const auto& kind) { return to_json(table_of(kind, {{"type", kind.type}})); }, message);
}

template <typename... Kinds>
formats::Result<std::variant<Kinds...>> read_message(std::string_view text, std::size_t limit,
                                                     std::variant<Kinds...> message) {
    constexpr std::string_view label = "the message";
    if (text.size() > limit) return formats::fail(label, "is longer than " + std::to_string(limit) + " bytes");
    const formats::Source source{.label = std::string(label), .bytes = std::string(text)};
    const formats::Result<Value> root = parse_json(source);
    if (!root) return formats::fail(root.error());

    formats::Reading reading(source, *root);
    const Field table = reading.root();
    const std::string type = table.required("type").text();
    const bool known = ((type == Kinds::type && (read_member(table, message.template emplace<Kinds>()), true)) || ...);
    if (!known) table.refuse("has the unknown type " + formats::in_quotes(type));
    return reading.result(std::move(message));
}

}  // namespace

const Member* reply::Lobby::find(MemberId id) const {
    const auto found = std::find_if(members.begin(), members.end(), [id](const Member& each) { return each.id == id; });
    return found == members.end() ? nullptr : &*found;
}

std::string write_request(const Request& message) { return write_message(message); }
std::string write_reply(const Reply& message) { return write_message(message); }

formats::Result<Request> read_request(std::string_view text) {
    return read_message(text, max_request_bytes, Request{});
}
formats::Result<Reply> read_reply(std::string_view text) { return read_message(text, max_reply_bytes, Reply{}); }

}  // namespace roomfall::online
