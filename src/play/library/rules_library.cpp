#include "play/library/rules_library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/pieces.hpp"
#include "play/storage/digest.hpp"
#include "play/storage/end_mark.hpp"

namespace roomfall::play {
namespace {

constexpr std::size_t longest_file_stem = 40;  // Characters, each of up to four bytes.
constexpr int most_namesakes = 999;

constexpr auto menu_order = formats::name_table("marathon", "room", "starter", "cross", "pit-flat", "pit-soma",
                                                "pit-wild", "modern-2d", "standard-2d", "wide-2d", "mosaic-2d");
static_assert(menu_order.size() == formats::preset_names.size());

Place folder() { return {Area::Data, "rules"}; }

// Windows takes these for devices, whatever ending they have.
bool names_a_device(std::string_view stem) {
    const bool numbered = stem.size() == 4 && stem.back() >= '0' && stem.back() <= '9';
    if (numbered) return formats::find_name(stem.substr(0, 3), formats::name_table("com", "lpt")).has_value();
    return formats::find_name(stem, formats::name_table("con", "prn", "aux", "nul")).has_value();
}

// A title that had to be changed gets a digest, so that two titles never share a file.
Place file_for(const std::string& title) {
    std::string stem = formats::first_characters(title, longest_file_stem);
    const auto unsafe = [](char c) { return std::string_view("/\\:*?\"<>|.").find(c) != std::string_view::npos; };
    std::replace_if(stem.begin(), stem.end(), unsafe, '_');
    if (stem != title || names_a_device(stem)) stem += '-' + digest(title);
    return folder() / (stem + ".toml");
}

bool exists(const Storage& storage, const Place& file) {
    const Result<std::optional<std::string>> bytes = storage.read(file, 0);
    return !bytes || bytes->has_value();
}

Result<formats::Source> source_of(const Storage& storage, const Place& file) {
    const Result<std::optional<std::string>> bytes = storage.read(file, formats::max_toml_bytes);
    if (!bytes) return fail(bytes.error());
    const std::string label = storage.real_path(file).string();
    const std::optional<std::string>& found = *bytes;
    if (!found) return fail(label, "is no longer there");
    if (cut_short(*found)) return fail(label, "is empty or cut short");
    return formats::Source{label, *found, storage.real_path(folder())};
}

Result<void> copy_in(Storage& storage, formats::Picture& picture) {
    if (picture.file.empty()) return {};
    const Result<std::string> bytes = formats::read_file(picture.file, formats::max_picture_bytes);
    if (!bytes) return fail(bytes.error());
    // Readers go by a picture's contents; the ending only has to be one that a rules file allows.
    const std::string ending = formats::is_picture_path(picture.file) ? picture.file.extension().string() : ".png";
    const Place copy = folder() / ("pictures/" + digest(*bytes) + ending);
    picture.file = storage.real_path(copy);
    return storage.write(copy, *bytes);
}

// `claim` keeps another running copy from choosing the same.
Result<std::string> free_title(Storage& storage, const std::string& wanted, std::unique_ptr<Claim>& claim) {
    std::string title = wanted;
    for (int number = 2;; ++number) {
        if (!exists(storage, file_for(title))) {
            claim = storage.claim(file_for(title));
            if (claim && !exists(storage, file_for(title))) return title;
        }
        if (number > most_namesakes) return fail(storage.real_path(folder()).string(), "cannot be read");
        title = fmt::format("{} {}", formats::tidy_line(wanted, formats::max_title - 4), number);
    }
}

}  // namespace

RulesLibrary list_rules(const Storage& storage) {
    RulesLibrary library;
    for (const std::string_view name : menu_order) library.entries.push_back({*formats::find_preset(name)});
    const Result<std::vector<std::string>> names = storage.list(folder());
    if (!names) library.broken.push_back(names.error());
    for (const std::string& name : names.value_or(std::vector<std::string>{})) {
        if (!has_ending(name, ".toml")) continue;
        const Result<formats::Source> source = source_of(storage, folder() / name);
        if (Result<formats::RulesFile> rules = source.and_then(formats::read_rules_file)) {
            for (std::string& remark : remarks_on(*source, *rules)) library.remarks.push_back(std::move(remark));
            library.entries.push_back({std::move(*rules), folder() / name});
        } else if (!source.and_then(formats::read_piece_file)) {  // Piece files stand beside the rules that name them.
            library.broken.push_back(rules.error());
        }
    }
    return library;
}

Result<LibraryEntry> save_rules(Storage& storage, formats::RulesFile rules, std::string_view title) {
    const std::string wanted = formats::tidy_line(title, formats::max_title);
    if (wanted.empty()) return fail(Error{"the rules need a name"});
    std::unique_ptr<Claim> claim;
    const Result<std::string> chosen = free_title(storage, wanted, claim);
    if (!chosen) return fail(chosen.error());
    rules.look.title = *chosen;
    for (formats::Picture* picture : {&rules.look.tiles, &rules.look.background}) {
        if (const Result<void> copied = copy_in(storage, *picture); !copied) return fail(copied.error());
    }

    const Place file = file_for(*chosen);
    const std::filesystem::path real_folder = storage.real_path(folder());
    const formats::Source source{storage.real_path(file).string(), with_end_mark(write_rules_file(rules, real_folder)),
                                 real_folder};
    Result<formats::RulesFile> saved = read_rules_file(source);
    if (!saved) return fail(saved.error());
    if (const Result<void> written = storage.write(file, source.bytes); !written) return fail(written.error());
    return LibraryEntry{std::move(*saved), file};
}

}  // namespace roomfall::play
