#include "ui/text/catalogue.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/toml.hpp"

namespace roomfall::ui {
namespace {

constexpr std::string_view language_folder = "data/lang/";
constexpr std::string_view language_ending = ".toml";

}  // namespace

formats::Result<Catalogue> Catalogue::read(const formats::Source& source) {
    const auto root = formats::parse_toml(source);
    if (!root) return formats::fail(root.error());
    const formats::Value* language = root->find("language");
    const formats::Value* phrases = root->find("phrases");
    if (language == nullptr || language->get<std::string>() == nullptr || phrases == nullptr ||
        phrases->get<formats::Value::Table>() == nullptr) {
        return formats::fail(source.label, "a catalogue needs `language` and a [phrases] table");
    }
    Catalogue catalogue;
    catalogue.language_ = *language->get<std::string>();
    for (const formats::Entry& entry : *phrases->get<formats::Value::Table>()) {
        const auto* words = entry.value.get<std::string>();
        if (words == nullptr) return formats::fail(source.label, formats::in_quotes(entry.key) + " must be text");
        if (!words->empty()) catalogue.phrases_[entry.key] = *words;
    }
    return catalogue;
}

Catalogue Catalogue::built_in(std::string_view code) {
    const std::string path = std::string(language_folder).append(code).append(language_ending);
    const auto bytes = assets::find(path);
    return bytes ? read({path, std::string(*bytes)}).value_or(Catalogue{}) : Catalogue{};
}

std::string Catalogue::tr(Phrase phrase, std::initializer_list<std::string> values) const {
    const auto found = phrases_.find(phrase.english);
    const std::string_view words = found != phrases_.end() ? found->second : phrase.english;
    // A phrase with no values may be a title from a player's file, whose braces are only text.
    if (values.size() == 0) return std::string(words);
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string& value : values) arguments.push_back(value);
    return fmt::vformat(words, arguments);
}

std::vector<std::string> language_codes() {
    std::vector<std::string> codes{"en"};
    for (const assets::File& file : assets::all()) {
        if (!file.path.starts_with(language_folder) || !file.path.ends_with(language_ending)) continue;
        codes.emplace_back(file.path.substr(language_folder.size(),
                                            file.path.size() - language_folder.size() - language_ending.size()));
    }
    return codes;
}

std::string language_of_locale(std::string_view locale) {
    return formats::lower_case(locale.substr(0, locale.find_first_of("_-.@:")));
}

}  // namespace roomfall::ui
