#include "play/library/file_stem.hpp"

#include <algorithm>

#include "formats/names.hpp"
#include "formats/text.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::play {
namespace {

constexpr std::size_t longest_file_stem = 40;  // Characters, each of up to four bytes.

// Windows takes these for devices, whatever ending they have.
bool names_a_device(std::string_view stem) {
    const bool numbered = stem.size() == 4 && stem.back() >= '0' && stem.back() <= '9';
    if (numbered) return formats::find_name(stem.substr(0, 3), formats::name_table("com", "lpt")).has_value();
    return formats::find_name(stem, formats::name_table("con", "prn", "aux", "nul")).has_value();
}

}  // namespace

std::string file_stem_for(const std::string& title) {
    std::string stem = formats::first_characters(title, longest_file_stem);
    const auto unsafe = [](char c) { return std::string_view("/\\:*?\"<>|.").find(c) != std::string_view::npos; };
    std::replace_if(stem.begin(), stem.end(), unsafe, '_');
    if (stem != title || stem.empty() || names_a_device(stem)) stem += '-' + digest(title);
    return stem;
}

}  // namespace roomfall::play
