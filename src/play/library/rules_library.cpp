#include "play/library/rules_library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/journey.hpp"
#include "formats/limits.hpp"
#include "formats/pieces.hpp"
#include "play/library/file_stem.hpp"
#include "play/storage/digest.hpp"
#include "play/storage/end_mark.hpp"
#include "play/storage/stored_file.hpp"
#include "play/storage/toml_edit.hpp"

namespace roomfall::play {
namespace {

constexpr int most_namesakes = 999;

constexpr auto menu_order = formats::name_table("marathon", "room", "starter", "cross", "pit-flat", "pit-soma",
                                                "pit-wild", "modern-2d", "standard-2d", "wide-2d", "mosaic-2d");
static_assert(menu_order.size() == formats::preset_names.size());

Place file_for(const std::string& title) { return rules_folder / (file_stem_for(title) + ".toml"); }

bool exists(const Storage& storage, const Place& file) {
    const Result<std::optional<std::string>> bytes = storage.read(file, 0);
    return !bytes || bytes->has_value();
}

Result<formats::Source> source_of(const Storage& storage, const Place& file) {
    Result<formats::Source> source = stored_source(storage, file, formats::CodeKind::Rules);
    if (source && cut_short(source->bytes)) return fail(source->label, "is empty or cut short");
    return source;
}

Result<void> copy_in(Storage& storage, formats::Picture& picture) {
    if (picture.file.empty()) return {};
    const Result<std::string> bytes = formats::read_file(picture.file, formats::max_picture_bytes);
    if (!bytes) return fail(bytes.error());
    // Readers go by a picture's contents; the ending only has to be one that a rules file allows.
    const std::string ending = formats::is_picture_path(picture.file) ? picture.file.extension().string() : ".png";
    const Place copy = rules_folder / ("pictures/" + digest(*bytes) + ending);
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
        if (number > most_namesakes) return fail(storage.real_path(rules_folder).string(), "cannot be read");
        title = fmt::format("{} {}", formats::tidy_line(wanted, formats::max_title - 4), number);
    }
}

Result<LibraryEntry> store_rules(Storage& storage, formats::RulesFile rules, const Place& file,
                                 const std::string& comments) {
    for (formats::Picture* picture : {&rules.look.tiles, &rules.look.background}) {
        if (const Result<void> copied = copy_in(storage, *picture); !copied) return fail(copied.error());
    }
    const std::filesystem::path real_folder = storage.real_path(rules_folder);
    const formats::Source source{storage.real_path(file).string(),
                                 with_end_mark(comments + write_rules_file(rules, real_folder)), real_folder};
    Result<formats::RulesFile> saved = read_rules_file(source);
    if (!saved) return fail(saved.error());
    if (const Result<void> written = storage.write(file, source.bytes); !written) return fail(written.error());
    return LibraryEntry{std::move(*saved), file};
}

}  // namespace

RulesLibrary list_rules(const Storage& storage) {
    RulesLibrary library;
    for (const std::string_view name : menu_order) library.entries.push_back({*formats::find_preset(name)});
    const Result<std::vector<std::string>> names = storage.list(rules_folder);
    if (!names) library.broken.push_back(names.error());
    for (const std::string& name : names.value_or(std::vector<std::string>{})) {
        if (!has_ending(name, ".toml")) continue;
        const Result<formats::Source> source = source_of(storage, rules_folder / name);
        if (Result<formats::RulesFile> rules = source.and_then(formats::read_rules_file)) {
            for (std::string& remark : remarks_on(*source, *rules)) library.remarks.push_back(std::move(remark));
            library.entries.push_back({std::move(*rules), rules_folder / name});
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
    return store_rules(storage, std::move(rules), file_for(*chosen), "");
}

Result<LibraryEntry> replace_rules(Storage& storage, formats::RulesFile rules, const Place& file) {
    const std::string before = source_of(storage, file).value_or(formats::Source{}).bytes;
    return store_rules(storage, std::move(rules), file, comments_of(formats::decode_text(before).value_or("")));
}

Result<formats::RulesFile> keep_rules(Storage& storage, const formats::RulesFile& rules) {
    // Its title may have been given a number, or changed since.
    const auto same = [&](const formats::RulesFile& known) {
        formats::RulesLook look = without_paths(known.look);
        look.title = rules.look.title;
        return known.rules == rules.rules && known.opening == rules.opening && look == rules.look;
    };
    for (const LibraryEntry& entry : list_rules(storage).entries) {
        if (same(entry.rules)) return entry.rules;
    }
    for (const auto& stage : formats::journey()) {
        if (same(stage.file)) return stage.file;
    }
    return save_rules(storage, rules, rules.look.title.empty() ? rules.name : rules.look.title)
        .map([](LibraryEntry saved) { return std::move(saved.rules); });
}

}  // namespace roomfall::play
