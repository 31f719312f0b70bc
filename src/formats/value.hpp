#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/geometry.hpp"
#include "formats/names.hpp"

namespace roomfall::formats {

struct Entry;

// The contents of a TOML or JSON file. One tree for both lets rules and pieces be read by the same code wherever
// they stand.
struct Value {
    using List = std::vector<Value>;
    using Table = std::vector<Entry>;  // In the file's order.

    // Only a number too large for int64_t is a uint64_t.
    std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, List, Table> data;
    int line = 0;  // From 1; 0 if it was not read from a file.

    // Defined where Entry is complete, as clang needs.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    Value();
    Value(bool flag);
    Value(int number);
    Value(std::int64_t number);
    Value(std::uint64_t number);
    Value(double number);
    Value(const char* text);
    Value(std::string_view text);
    Value(std::string text);
    Value(Cell cell);
    Value(List list);
    Value(Table table);
    template <typename Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
    Value(Enum value) : Value(name_of(value)) {}
    template <typename Item>
    Value(const std::vector<Item>& items) : Value(List(items.begin(), items.end())) {}

    template <typename T>
    const T* get() const {
        return std::get_if<T>(&data);
    }
    // Null unless this is a table with that key.
    const Value* find(std::string_view key) const;
    // To write to. The key is added if it is not there, and whatever is no table becomes one.
    Value& operator[](std::string_view key);
};

struct Entry {
    std::string key;
    Value value;
};

}  // namespace roomfall::formats
