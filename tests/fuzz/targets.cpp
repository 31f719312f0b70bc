#include "fuzz/targets.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "audio/music.hpp"
#include "formats/code.hpp"
#include "formats/code_text.hpp"
#include "formats/limits.hpp"
#include "formats/pieces.hpp"
#include "formats/script.hpp"
#include "formats/toml.hpp"
#include "formats/world.hpp"
#include "fuzz/messages.hpp"
#include "play/library/dropped_file.hpp"
#include "play/round/ghost.hpp"
#include "play/round/playhead.hpp"
#include "play/round/replay.hpp"
#include "play/scores/progress.hpp"
#include "play/session/session.hpp"
#include "play/storage/backup.hpp"
#include "play/storage/memory_storage.hpp"
#include "render/image_file.hpp"
#include "settings/settings_file.hpp"
#include "settings/settings_keys.hpp"

namespace roomfall::fuzz {
namespace {

using formats::Result;
using formats::Source;
using play::Plan;
using play::Session;

constexpr int most_moments_played = 600;
constexpr std::string_view samples_folder = ROOMFALL_SOURCE_DIR "/tests/samples";

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

void require_printable(const std::string& text) {
    require(formats::printable(text) == text, "not printable: " + formats::printable(text));
}

Source source_of(std::string bytes) { return {"input", std::move(bytes), samples_folder}; }

template <typename T>
bool accepted(const Result<T>& result) {
    if (result) return true;
    const std::string& message = result.error().message;
    require(message.starts_with("input: ") && message.size() < 5000, "a poor message: " + message);
    require_printable(message);
    return false;
}

template <typename T>
void require_read_back(const Result<T>& again, const T& wanted) {
    require(again.has_value(), "what was written is refused: " + (again ? "" : again.error().message));
    require(*again == wanted, "what was written reads differently");
}

void check_look(const formats::RulesLook& look) {
    require_printable(look.title + look.blurb);
    for (const formats::Picture& picture : {look.tiles, look.background}) {
        static const std::string folder = std::filesystem::canonical(samples_folder).string();
        require(picture.file.empty() || picture.file.string().starts_with(folder), "a path leads out of its folder");
    }
}

void play_briefly(Plan plan) {
    Session session(std::move(plan));
    if (session.loading() || session.load_failure()) return;
    Rng rng(1, Stream::Bot);
    for (int step = 0; step < 24; ++step) {
        session.apply(step % 6 == 5 ? Command::Drop : static_cast<Command>(rng.below(command_names.size())));
        if (step % 10 == 9) session.undo();
        for (int ticks = rng.below(8); ticks > 0; --ticks) session.tick();
    }
    if (session.round().being_decided()) session.tick();
    const play::Record record = session.record(0);
    require_read_back(formats::read_record(source_of(write_record(record))), record);
    play::Playhead playhead(record);
    playhead.play_to_end();
    require(!playhead.mismatch(), "the game does not replay: " + playhead.mismatch().value_or(""));
}

bool feed_rules(const std::string& bytes) {
    const auto file = formats::read_rules_file(source_of(bytes));
    if (!accepted(file)) return false;
    check_look(file->look);
    require_read_back(formats::read_rules_file(source_of(write_rules_file(*file, samples_folder))), *file);
    play_briefly(Plan::game(*file, 1));
    return true;
}

bool feed_pieces(const std::string& bytes) {
    const auto set = formats::read_piece_file(source_of(bytes));
    if (!accepted(set)) return false;
    const formats::Value written = formats::piece_set_value(*set);
    require_read_back(formats::read_piece_file(source_of(to_toml(*written.get<formats::Value::Table>()))), *set);
    for (const PieceDefinition& piece : set->pieces) require_printable(piece.name);
    for (const char* preset : {"pit-soma", "wide-2d"}) {
        formats::RulesFile file = *formats::find_preset(preset);
        file.rules.pieces = *set;
        if (!find_problem(file.rules)) play_briefly(Plan::game(file, 1));
    }
    return true;
}

bool feed_world(const std::string& bytes) {
    const auto world = formats::read_world(source_of(bytes));
    if (!accepted(world)) return false;
    require_printable(world->title);
    audio::Music music(1);
    music.follow(world->music, {.energy = 1, .danger = true});
    for (const float sample : music.next(audio::sample_rate / 20)) require(std::abs(sample) < 1, "the music clips");
    return true;
}

bool feed_script(const std::string& bytes) {
    auto script = formats::read_script(source_of(bytes));
    if (!accepted(script)) return false;
    check_look(script->look);
    script->look = formats::without_paths(script->look);
    require_read_back(formats::read_script(source_of(write_script(*script))), *script);
    for (formats::ScriptStep& step : script->steps) {
        if (auto* wait = std::get_if<formats::Wait>(&step)) wait->ticks %= most_moments_played;
    }
    play_briefly(Plan::from_file(*script));
    return true;
}

bool feed_record(const std::string& bytes) {
    const std::optional<formats::RecordHeader> header = formats::HeaderReader().read(bytes);
    if (header) {
        play::Standings standings;
        standings.add("a", *header);
        for (const play::ScoreTable& table : play::Progress(standings).tables)
            require_printable(table.title + table.description);
    }
    const auto record = formats::read_record(source_of(bytes));
    if (!accepted(record)) return false;
    require(!header || header->summary == record->summary, "the header alone reads differently");
    require(record->look == formats::without_paths(record->look), "a record names a file");
    require_printable(record->summary.player + record->summary.rules_name);
    check_look(record->look);
    require_read_back(formats::read_record(source_of(write_record(*record))), *record);

    play::Replay replay(*record);
    replay.seek(most_moments_played);
    if (replay.finished()) require_printable(replay.playhead().mismatch().value_or(""));
    if (!record->setup.versus && !replay.playhead().run()) play_briefly(Plan::play_on(replay));
    play_briefly(Plan::resume(*record));
    if (play::can_race(*record)) play_briefly(Plan::race(*record));
    return true;
}

// Any bytes give settings, so "accepted" is "with no complaint".
bool feed_settings(const std::string& bytes) {
    play::MemoryStorage storage;
    const play::Place place{play::Area::Settings, "settings.toml"};
    storage.write(place, bytes);
    settings::SettingsFile file(storage);
    settings::Settings settings = file.load();
    const std::vector<std::string> notices = file.take_notices();
    for (const std::string& notice : notices) require_printable(notice);
    const auto holds_input = [&](const std::string& name) {
        return storage.read({place.area, name}, formats::max_toml_bytes).value() == bytes;
    };
    require(holds_input(place.name) || holds_input(place.name + ".bad"), "the file is lost");

    settings.aids.ghost = !settings.aids.ghost;
    file.save(settings);
    if (!file.take_notices().empty()) return false;
    settings::Settings again;
    settings::read_settings(
        formats::parse_toml({"", storage.read(place, formats::max_toml_bytes).value().value()}).value(), again);
    again.last_name = formats::tidy_line(again.last_name, formats::max_player_name);
    require(again == settings, "they come back changed");
    return notices.empty();
}

bool feed_picture(const std::string& bytes) {
    constexpr int side = 16;
    const auto image = render::decode_image("input", bytes, side);
    if (!accepted(image)) return false;
    const scene::ivec2 size = image->size();
    require(std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= side, "it has not been scaled down");
    const auto again = render::decode_image("input", render::encode_png(*image), side);
    require(again && again->size() == size, "what was written reads differently");
    for (std::size_t i = 0; i < image->pixels().size(); ++i) {
        require(scene::vec3(again->pixels()[i]) == scene::vec3(image->pixels()[i]), "a pixel reads differently");
    }
    return true;
}

bool feed_backup(const std::string& bytes) {
    const Result<formats::Backup> backup = formats::read_backup(source_of(bytes));
    if (!accepted(backup)) return false;
    require(formats::read_backup(source_of(write_backup(*backup).value())) == *backup,
            "what was written reads differently");
    play::MemoryStorage storage;
    play::Restorer restorer(storage, *backup, play::KeepSettings::Backups);
    while (!restorer.done()) restorer.step();
    for (const formats::Error& failure : restorer.failures()) require_printable(failure.message);
    return true;
}

// A changed code fails its checksum, so the bytes are also given a true one: alone, and as the steps of a record.
bool feed_code(const std::string& bytes) {
    static const std::string record = [] {
        std::string head = formats::pack_code(formats::CodeKind::Script, R"({"commands": 40})")
                               .and_then(formats::read_code_text)
                               .value();
        head.front() = static_cast<char>(formats::CodeKind::Record);
        return head.substr(0, head.find_last_not_of('\0') + 2);
    }();
    for (const std::string& inside : {bytes, record + bytes})
        accepted(play::open_text(source_of(formats::spell_code(inside))));
    const Result<play::DroppedFile> file = play::open_text(source_of(bytes));
    if (!accepted(file)) return false;
    if (const auto* script = std::get_if<formats::Script>(&*file)) play_briefly(Plan::practice(*script));
    return true;
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 11> all{{
        {"rules", feed_rules, "tests/samples/rules.toml data/presets/*.toml"},
        {"pieces", feed_pieces,
         "tests/samples/pieces.toml tests/samples/turn-tables.toml data/pieces/tetrominoes.toml"},
        {"worlds", feed_world, "tests/samples/world.toml data/worlds/*.toml"},
        {"scripts", feed_script, "tests/samples/script.json data/puzzles/?[05]-*.json"},
        {"records", feed_record, "tests/samples/records/mixed.json tests/samples/records/*.json"},
        {"settings", feed_settings, "tests/samples/settings-*.toml"},
        {"pictures", feed_picture, "tests/samples/ramp*"},
        {"backups", feed_backup, "tests/samples/backup-*"},
        {"codes", feed_code, "tests/samples/codes/fumen.txt tests/samples/codes/*-1.txt"},
        {"requests", feed_requests, "tests/samples/requests-*"},
        {"replies", feed_replies, "tests/samples/replies-*"},
    }};
    return all;
}

std::vector<std::string> inputs_of(const Target& target) {
    const std::filesystem::path project = ROOMFALL_SOURCE_DIR;
    std::vector<std::string> paths;
    std::istringstream patterns(std::string(target.samples) + " tests/fuzz/corpus/" + std::string(target.name) + "/*");
    for (std::string pattern; patterns >> pattern;) {
        const std::filesystem::path wanted = project / pattern;
        std::vector<std::string> found;
        std::error_code none;
        for (const auto& entry : std::filesystem::directory_iterator(wanted.parent_path(), none)) {
            if (::fnmatch(wanted.filename().c_str(), entry.path().filename().c_str(), 0) == 0)
                found.push_back(entry.path());
        }
        std::sort(found.begin(), found.end());
        paths.insert(paths.end(), found.begin(), found.end());
    }
    return paths;
}

}  // namespace roomfall::fuzz
