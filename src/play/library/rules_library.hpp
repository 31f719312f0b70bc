#pragma once

#include <vector>

#include "formats/remarks.hpp"
#include "formats/rules_file.hpp"
#include "play/storage/storage.hpp"

// The games on the menu: the presets, and the player's own rules files in the data folder's "rules".
namespace roomfall::play {

inline const Place rules_folder{Area::Data, "rules"};

struct LibraryEntry {
    formats::RulesFile rules;
    std::optional<Place> file;  // None for a preset.
};

struct RulesLibrary {
    std::vector<LibraryEntry> entries;  // The presets, then the player's own by file name.
    std::vector<Error> broken;          // These files are left as they are.
    formats::Remarks remarks;
};

RulesLibrary list_rules(const Storage& storage);

// The title may be any text that is not blank; if it is taken, it gets a number. The pieces go into the file, and its
// pictures are copied beside it.
Result<LibraryEntry> save_rules(Storage& storage, formats::RulesFile rules, std::string_view title);
// The same in place of one of the player's files, whose comments are kept.
Result<LibraryEntry> replace_rules(Storage& storage, formats::RulesFile rules, const Place& file);
// Someone else's rules join the menu, unless they are on it or in the Journey. Returns them as they are there.
Result<formats::RulesFile> keep_rules(Storage& storage, const formats::RulesFile& rules);

}  // namespace roomfall::play
