#pragma once

#include <gmock/gmock.h>

#include <stdexcept>

#include "formats/rules_file.hpp"
#include "support/scratch_folder.hpp"

// Reading results and files in tests.
namespace roomfall::test {

// Fails the test with the error's own message.
template <typename T>
T must(formats::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <typename T>
T must(std::optional<T> value) {
    if (!value) throw std::runtime_error("there is no value");
    return std::move(*value);
}

template <typename T>
std::string error_of(const formats::Result<T>& result) {
    return result ? "(no error)" : result.error().message;
}

inline formats::RulesFile preset(std::string_view name) { return must(formats::load_rules(std::string(name))); }

inline formats::Result<formats::RulesFile> rules_from(std::string toml) {
    return formats::read_rules_file({"mine.toml", std::move(toml)});
}

inline std::string project_path(const std::string& name) { return ROOMFALL_SOURCE_DIR "/" + name; }
inline std::string sample(const std::string& name) { return contents_of(project_path("tests/samples/" + name)); }

// `text` with the first `from` changed to `to`.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) text += part;
    return text;
}

}  // namespace roomfall::test
