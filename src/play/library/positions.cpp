#include "play/library/positions.hpp"

#include <fmt/format.h>

#include "formats/built_in.hpp"
#include "formats/limits.hpp"
#include "formats/puzzles.hpp"
#include "play/rules/identity.hpp"
#include "play/rules/modes.hpp"
#include "play/storage/digest.hpp"
#include "play/storage/stored_file.hpp"

namespace roomfall::play {
namespace {

formats::Script bare_script(const Game& game, const formats::RulesFile& file, int pieces) {
    formats::Script script{.preset = file.name,
                           .setup = {without_goal(game.rules()), game.setup().seed, game.grid().cells()},
                           .look = file.look};
    script.setup.rules.live = game.live();
    script.setup.rules.gravity = game.gravity();
    script.setup.queue.push_back(game.definition(game.piece()->shape));
    for (const ShapeId id : game.dealer().upcoming(pieces - 1)) script.setup.queue.push_back(game.definition(id));
    return script;
}

Result<formats::Script> load_puzzle(const Storage& storage, const Place& file, formats::Remarks& remarks) {
    Result<formats::Script> script = load_own_script(storage, file, remarks);
    if (!script || script->is_puzzle()) return script;
    return fail(storage.real_path(file).string(),
                "is not a puzzle: it needs a goal in its rules, and cubes or a queue");
}

}  // namespace

Result<formats::Script> load_own_script(const Storage& storage, const Place& file, formats::Remarks& remarks) {
    const Result<formats::Source> source = stored_source(storage, file, formats::CodeKind::Script);
    Result<formats::Script> script = source.and_then(formats::read_script);
    if (!script) return script;
    for (std::string& remark : remarks_on(*source)) remarks.push_back(std::move(remark));
    const formats::RulesLook& inherited = formats::find_preset(script->preset)->look;
    if (script->look.title == inherited.title && script->look.blurb == inherited.blurb) {
        script->look.title = name_from_label(*source);
        script->look.blurb.clear();
    }
    return script;
}

formats::Script script_of(const Game& game, const formats::RulesFile& file, int pieces) {
    formats::Script script = bare_script(game, file, pieces);
    if (const std::optional<ShapeId> held = game.held()) {
        script.setup.queue.insert(script.setup.queue.begin(), game.definition(*held));
        script.steps.emplace_back(Command::Hold);
    }
    return script;
}

formats::Script puzzle_of(const Game& game, const formats::RulesFile& file, int pieces, Goal goal,
                          std::string_view title) {
    formats::Script script = bare_script(game, file, pieces);
    Rules& rules = script.setup.rules;
    rules.goal = goal;
    rules.piece_limit = pieces;
    rules.gravity = rules.hold = false;
    script.look.title = formats::tidy_line(title, formats::max_title);
    script.look.blurb.clear();
    return script;
}

PuzzleShelf list_puzzles(const Storage& storage) {
    PuzzleShelf shelf;
    for (const formats::Puzzle& puzzle : formats::built_in_puzzles()) shelf.puzzles.push_back(puzzle.script);
    shelf.built_in = shelf.puzzles.size();
    const Result<std::vector<std::string>> files = storage.list(puzzles_folder);
    if (!files) shelf.broken.push_back(files.error());
    for (const std::string& file : files.value_or(std::vector<std::string>{})) {
        if (!has_ending(file, ".json")) continue;
        if (Result<formats::Script> puzzle = load_puzzle(storage, puzzles_folder / file, shelf.remarks)) {
            shelf.puzzles.push_back(std::move(*puzzle));
        } else {
            shelf.broken.push_back(puzzle.error());
        }
    }
    for (const formats::Script& puzzle : shelf.puzzles) shelf.ids.push_back(puzzle_id(puzzle.setup));
    return shelf;
}

Result<void> keep_puzzle(Storage& storage, const formats::Script& puzzle, formats::Date date) {
    const std::vector<std::string> ids = list_puzzles(storage).ids;
    if (std::find(ids.begin(), ids.end(), puzzle_id(puzzle.setup)) != ids.end()) return {};
    const std::string text = write_script(puzzle);
    return storage.write(puzzles_folder / file_name("puzzle", date, text), text);
}

std::string file_name(std::string_view kind, formats::Date date, std::string_view contents, std::string_view ending) {
    return fmt::format("{}-{}-{}{}", kind, formats::date_stamp(date), digest(contents), ending);
}

}  // namespace roomfall::play
