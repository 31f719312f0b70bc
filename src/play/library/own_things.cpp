#include "play/library/own_things.hpp"

#include <algorithm>

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "play/library/positions.hpp"
#include "play/library/rules_library.hpp"
#include "play/storage/stored_file.hpp"
#include "play/storage/toml_edit.hpp"

namespace roomfall::play {
namespace {

using formats::CodeKind;

OwnThings own_rooms(const Storage& storage) {
    RulesLibrary library = list_rules(storage);
    OwnThings own{.broken = std::move(library.broken)};
    for (const LibraryEntry& entry : library.entries) {
        if (entry.file) own.things.push_back({ThingKind::Room, *entry.file, entry.rules.look.title});
    }
    return own;
}

OwnThings own_scripts(const Storage& storage) {
    OwnThings own;
    formats::Remarks unused;
    for (const Place& folder : {puzzles_folder, positions_folder}) {
        for (const std::string& name : storage.list(folder).value_or(std::vector<std::string>{})) {
            if (!has_ending(name, ".json")) continue;
            const Result<formats::Script> script = load_own_script(storage, folder / name, unused);
            script ? own.things.push_back({ThingKind::Puzzle, folder / name, script->look.title})
                   : own.broken.push_back(script.error());
        }
    }
    return own;
}

OwnThings own_worlds(const Storage& storage) {
    WorldLibrary library = list_worlds(storage);
    OwnThings own{.broken = std::move(library.broken)};
    for (std::size_t i = 0; i < library.own.size(); ++i)
        own.things.push_back({ThingKind::World, library.files[i], library.own[i].title});
    return own;
}

OwnThings received_games(const ScoreBook& scores) {
    std::vector<const ScoreRow*> rows;
    for (const auto& [id, row] : scores.standings().games()) {
        if (row.summary.received) rows.push_back(&row);
    }
    std::stable_sort(rows.begin(), rows.end(), [](auto* a, auto* b) { return a->summary.date > b->summary.date; });
    OwnThings own;
    for (const ScoreRow* const row : rows)
        own.things.push_back({ThingKind::Received, records_folder / row->id, row->summary.player});
    return own;
}

Result<void> retitle_toml(Storage& storage, const Place& file, CodeKind kind, const TomlEntry& title) {
    return stored_source(storage, file, kind).and_then([&](const formats::Source& source) -> Result<void> {
        const std::optional<std::string> text = with_entry(formats::decode_text(source.bytes).value_or(""), title);
        if (!text) return fail(source.label, "its title is written in a way that only a text editor can change");
        return storage.write(file, *text);
    });
}

// In the file as it was written, which may name a piece file or a picture.
Result<void> retitle_script(Storage& storage, const Place& file, const std::string& title) {
    const Result<formats::Source> source = stored_source(storage, file, CodeKind::Script);
    if (const Result<formats::Script> sound = source.and_then(formats::read_script); !sound) return fail(sound.error());
    formats::Value root = parse_json(*source).value();
    root["rules"]["look"]["title"] = title;
    return storage.write(file, to_json_lines(root));
}

template <typename Thing>
Result<Shareable> as_shareable(Result<Thing> thing) {
    return std::move(thing).map([](Thing&& found) { return Shareable(std::move(found)); });
}

}  // namespace

OwnThings list_things(const Storage& storage, const ScoreBook& scores, ThingKind kind) {
    switch (kind) {
        case ThingKind::Room: return own_rooms(storage);
        case ThingKind::Puzzle: return own_scripts(storage);
        case ThingKind::World: return own_worlds(storage);
        case ThingKind::Received: break;
    }
    return received_games(scores);
}

Result<Shareable> load_thing(const Storage& storage, const OwnThing& thing) {
    formats::Remarks unused;
    switch (thing.kind) {
        case ThingKind::Room:
            return as_shareable(stored_source(storage, thing.file, CodeKind::Rules).and_then(formats::read_rules_file));
        case ThingKind::Puzzle: return as_shareable(load_own_script(storage, thing.file, unused));
        case ThingKind::World: return as_shareable(load_world_file(storage, thing.file));
        case ThingKind::Received: break;
    }
    return as_shareable(load_record(storage, thing.file));
}

Result<void> rename_thing(Storage& storage, ScoreBook& scores, const OwnThing& thing, std::string_view title) {
    if (thing.kind == ThingKind::Received) return scores.rename_player(record_id(thing), title);
    const std::string tidy = formats::tidy_line(title, formats::max_title);
    if (tidy.empty()) return fail({"it needs a name"});
    if (thing.kind == ThingKind::Puzzle) return retitle_script(storage, thing.file, tidy);
    if (thing.kind == ThingKind::World) return retitle_toml(storage, thing.file, CodeKind::World, {"", "title", tidy});
    return retitle_toml(storage, thing.file, CodeKind::Rules, {"look", "title", tidy});
}

Result<void> delete_thing(Storage& storage, ScoreBook& scores, const OwnThing& thing) {
    return thing.kind == ThingKind::Received ? scores.discard(record_id(thing)) : storage.remove(thing.file);
}

std::string record_id(const OwnThing& received) { return received.file.name.substr(records_folder.name.size() + 1); }

Place folder_of(ThingKind kind) {
    return std::array{rules_folder, puzzles_folder, worlds_folder, records_folder}[static_cast<std::size_t>(kind)];
}

}  // namespace roomfall::play
