#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/files.hpp"
#include "ui/text/phrase.hpp"

namespace roomfall::ui {

// One language's words, from data/lang/CODE.toml. Whatever it lacks is shown in English.
class Catalogue {
public:
    Catalogue() = default;  // English.
    static formats::Result<Catalogue> read(const formats::Source& source);
    // English if there is no such catalogue.
    static Catalogue built_in(std::string_view code);

    const std::string& language() const { return language_; }
    const std::map<std::string, std::string, std::less<>>& phrases() const { return phrases_; }

    std::string tr(Phrase phrase, std::initializer_list<std::string> values = {}) const;

private:
    std::string language_ = "English";
    std::map<std::string, std::string, std::less<>> phrases_;
};

// "en" first, then those of the built-in catalogues.
std::vector<std::string> language_codes();
// "vi" for "vi_VN.UTF-8" or "vi-VN".
std::string language_of_locale(std::string_view locale);

}  // namespace roomfall::ui
