#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/rules.hpp"
#include "formats/files.hpp"
#include "formats/value.hpp"

namespace roomfall::formats {

class Field;

// One reading of a parsed file. It keeps the first mistake, so a reader can go on without checking each step.
class Reading {
public:
    // Both must outlive the reading.
    Reading(const Source& source, const Value& root) : source_(source), root_(root) {}

    Field root();

    // `value`, unless there was a mistake.
    template <typename T>
    Result<T> result(T value) const {
        if (mistake_) return fail(*mistake_);
        return value;
    }

private:
    friend Field;

    const Source& source_;
    const Value& root_;
    std::optional<Error> mistake_;
};

// A place in a file, which may be absent. Reading an absent field, or any after a mistake, changes nothing.
class Field {
public:
    // Whether there is something to read.
    explicit operator bool() const { return value_ != nullptr && !failed(); }
    bool failed() const { return reading_->mistake_.has_value(); }
    const Source& source() const { return reading_->source_; }

    template <typename T>
    bool holds() const {
        return *this && value_->get<T>() != nullptr;
    }

    Field operator[](std::string_view key) const;
    Field required(std::string_view key) const;
    // Refuses any other key, with the nearest of these.
    void allow_keys(std::span<const std::string_view> keys) const;
    // Refuses a table whose "version" is later than ours. Call it first: a later version may have other keys.
    void check_version() const;
    // The same for a format that has gone past the first version.
    void check_version(int latest) const;

    // Calls visit(field) for each item of a list, until there is a mistake.
    template <typename Visit>
    void for_each(int max_items, Visit&& visit) const {
        const std::size_t count = list_size(max_items);
        for (std::size_t i = 0; i < count && !failed(); ++i) visit(item(i));
    }

    void read(bool& flag) const;
    void read(int& number) const;
    void read(int& number, Range range) const {
        std::int64_t wide = number;
        read(wide, range.low, range.high);
        number = static_cast<int>(wide);
    }
    void read(std::int64_t& number, std::int64_t low, std::int64_t high) const;
    void read(std::uint64_t& number) const;
    void read(std::string& text) const;
    void read(std::vector<int>& numbers) const;
    template <typename Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
    void read(Enum& value) const {
        if (const auto place = choice("value", names_of<Enum>)) value = static_cast<Enum>(*place);
    }

    // Empty if absent.
    std::string text() const;
    // The place among `names` of this field's text, which names a `kind` of thing.
    std::optional<std::size_t> choice(std::string_view kind, std::span<const std::string_view> names) const;
    // From [x, y, z], or with `axes` of 2 also from [x, y].
    Cell cell(std::size_t axes = 3) const;

    // Notes a mistake here, unless there has been one.
    void refuse(std::string_view cause) const;

private:
    friend Reading;
    Field(Reading* reading, const Value* value, std::string path)
        : reading_(reading), value_(value), path_(std::move(path)) {}

    // Null, with a mistake noted, if the field holds another type.
    template <typename T>
    const T* expect(std::string_view wanted) const;
    std::size_t list_size(int max_items) const;
    Field item(std::size_t index) const;

    Reading* reading_;
    const Value* value_;
    std::string path_;  // As in "piece[2].cubes".
};

}  // namespace roomfall::formats
