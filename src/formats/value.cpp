#include "formats/value.hpp"

#include <limits>

namespace roomfall::formats {

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value() = default;
Value::Value(bool flag) : data(flag) {}
Value::Value(int number) : data(std::int64_t{number}) {}
Value::Value(std::int64_t number) : data(number) {}
Value::Value(double number) : data(number) {}
Value::Value(const char* text) : data(std::string(text)) {}
Value::Value(std::string_view text) : data(std::string(text)) {}
Value::Value(std::string text) : data(std::move(text)) {}
Value::Value(Cell cell) : data(List{cell.x, cell.y, cell.z}) {}
Value::Value(List list) : data(std::move(list)) {}
Value::Value(Table table) : data(std::move(table)) {}

Value::Value(std::uint64_t number) : data(number) {
    if (number <= std::numeric_limits<std::int64_t>::max()) data = static_cast<std::int64_t>(number);
}

const Value* Value::find(std::string_view key) const {
    if (const auto* table = get<Table>()) {
        for (const Entry& entry : *table) {
            if (entry.key == key) return &entry.value;
        }
    }
    return nullptr;
}

Value& Value::operator[](std::string_view key) {
    if (get<Table>() == nullptr) data = Table{};
    auto& table = std::get<Table>(data);
    for (Entry& entry : table) {
        if (entry.key == key) return entry.value;
    }
    return table.emplace_back(Entry{std::string(key), {}}).value;
}

}  // namespace roomfall::formats
