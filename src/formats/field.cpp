#include "formats/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/json.hpp"
#include "formats/limits.hpp"

namespace roomfall::formats {
namespace {

std::string describe(const Value& value) {
    if (const auto* text = value.get<std::string>()) return "the text " + in_quotes(*text);
    if (const auto* number = value.get<double>()) return fmt::to_string(*number);
    if (value.get<Value::List>() != nullptr) return "a list";
    if (value.get<Value::Table>() != nullptr) return "a table of keys";
    return to_json(value);
}

// Some programs write every number with a decimal point.
std::optional<std::int64_t> whole_number(const Value& value) {
    if (const auto* number = value.get<std::int64_t>()) return *number;
    constexpr double largest_exact = 0x1p53;
    const auto* number = value.get<double>();
    if (number == nullptr || std::trunc(*number) != *number || std::abs(*number) > largest_exact) return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

}  // namespace

Field Reading::root() { return {this, &root_, ""}; }

template <typename T>
const T* Field::expect(std::string_view wanted) const {
    if (!*this) return nullptr;
    const T* found = value_->get<T>();
    if (found == nullptr) refuse(fmt::format("must be {}, not {}", wanted, describe(*value_)));
    return found;
}

Field Field::operator[](std::string_view key) const {
    const Value* found = expect<Value::Table>("a table of keys") != nullptr ? value_->find(key) : nullptr;
    return {reading_, found, path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key)};
}

Field Field::required(std::string_view key) const {
    Field field = (*this)[key];
    if (*this && !field) refuse(fmt::format("the key \"{}\" is missing", key));
    return field;
}

void Field::allow_keys(std::span<const std::string_view> keys) const {
    const auto* table = expect<Value::Table>("a table of keys");
    if (table == nullptr) return;
    for (const Entry& entry : *table) {
        if (std::find(keys.begin(), keys.end(), entry.key) != keys.end()) continue;
        Field(reading_, &entry.value, path_).refuse(unknown_name("key", entry.key, keys));
        return;
    }
}

void Field::check_version() const { check_version(format_version); }

void Field::check_version(int latest) const {
    const Field field = (*this)["version"];
    std::int64_t version = format_version;
    field.read(version, 1, std::numeric_limits<std::int64_t>::max());
    if (version > latest) {
        field.refuse(fmt::format("{} is from a later Roomfall; this one reads up to {}", version, latest));
        if (reading_->mistake_) reading_->mistake_->later_version = true;
    }
}

void Field::read(bool& flag) const {
    if (const auto* found = expect<bool>("true or false")) flag = *found;
}

void Field::read(int& number) const {
    std::int64_t wide = number;
    read(wide, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
    if (wide == static_cast<int>(wide)) {
        number = static_cast<int>(wide);
    } else {
        refuse(fmt::format("{} is far out of range", wide));
    }
}

void Field::read(std::int64_t& number, std::int64_t low, std::int64_t high) const {
    if (!*this) return;
    const std::optional<std::int64_t> found = whole_number(*value_);
    if (holds<std::uint64_t>()) {
        refuse(describe(*value_) + " is far out of range");
    } else if (!found) {
        refuse("must be a whole number, not " + describe(*value_));
    } else if (*found < low || *found > high) {
        refuse(fmt::format("must be from {} to {}, not {}", low, high, *found));
    } else {
        number = *found;
    }
}

void Field::read(std::uint64_t& number) const {
    if (!*this) return;
    if (const auto* large = value_->get<std::uint64_t>()) {
        number = *large;
    } else if (const auto found = whole_number(*value_); found && *found >= 0) {
        number = *found;
    } else {
        constexpr std::uint64_t largest = std::numeric_limits<std::uint64_t>::max();
        refuse(fmt::format("must be a whole number from 0 to {}, not {}", largest, describe(*value_)));
    }
}

void Field::read(std::string& text) const {
    if (const auto* found = expect<std::string>("text in quotes")) text = *found;
}

void Field::read(std::vector<int>& numbers) const {
    if (!*this) return;
    numbers.clear();
    for_each(limits::list_length, [&](const Field& entry) { entry.read(numbers.emplace_back()); });
}

std::string Field::text() const {
    std::string found;
    read(found);
    return found;
}

std::optional<std::size_t> Field::choice(std::string_view kind, std::span<const std::string_view> names) const {
    const auto* name = expect<std::string>("a name in quotes");
    if (name == nullptr) return std::nullopt;
    const std::optional<std::size_t> place = find_name(*name, names);
    if (!place) refuse(unknown_name(kind, *name, names));
    return place;
}

Cell Field::cell(std::size_t axes) const {
    const std::string_view form = axes == 2 ? "[x, y]" : "[x, y, z]";
    const auto* list = expect<Value::List>(form);
    if (list == nullptr) return {};
    if (list->size() != axes && list->size() != 3) {
        refuse(fmt::format("must be {}, not a list of {}", form, list->size()));
        return {};
    }
    std::array<int, 3> at{};
    for (std::size_t i = 0; i < list->size(); ++i) item(i).read(at[i]);
    return {at[0], at[1], at[2]};
}

void Field::refuse(std::string_view cause) const {
    if (failed()) return;
    std::string place = source().label;
    const bool whole_file = value_ == &reading_->root_;
    if (value_ != nullptr && value_->line > 0 && !whole_file) place += fmt::format(": line {}", value_->line);
    if (!path_.empty()) place += ": " + path_;
    reading_->mistake_ = fail(place, cause).value();
}

std::size_t Field::list_size(int max_items) const {
    const auto* list = expect<Value::List>("a list");
    if (list == nullptr) return 0;
    if (list->size() <= static_cast<std::size_t>(max_items)) return list->size();
    refuse(fmt::format("may have {} entries at most, not {}", max_items, list->size()));
    return 0;
}

Field Field::item(std::size_t index) const {
    return {reading_, &(*value_->get<Value::List>())[index], fmt::format("{}[{}]", path_, index)};
}

}  // namespace roomfall::formats
