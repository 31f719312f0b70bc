#include "formats/built_in.hpp"

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/limits.hpp"
#include "formats/names.hpp"

namespace roomfall::formats {

Source built_in_source(std::string_view folder, std::string_view name) {
    const std::string path = fmt::format("data/{}/{}.toml", folder, name);
    return {path, std::string(assets::get(path)), std::nullopt};
}

bool meant_as_path(std::string_view word, const std::filesystem::path& folder) {
    std::error_code ignored;
    return word.find_first_of("./\\") != std::string_view::npos ||
           (!word.empty() && std::filesystem::exists(folder / path_of(word), ignored));
}

Result<Source> source_instead_of(std::string_view kind, std::span<const std::string_view> names,
                                 const std::string& argument) {
    if (argument == "-" || meant_as_path(argument, u8".")) return argument_source(argument, max_toml_bytes);
    return fail(Error{unknown_name(kind, argument, names)});
}

std::string name_from_label(const Source& source) {
    const std::filesystem::path stem = path_of(source.label).stem();
    // Some editors add ".txt" to the name that was typed.
    const bool ending_left = find_name(stem.extension().string(), name_table(".toml", ".json")).has_value();
    return tidy_line((ending_left ? stem.stem() : stem).string(), max_title);
}

}  // namespace roomfall::formats
