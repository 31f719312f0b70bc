// What it costs to refuse the worst files, and how the cost of sound ones grows. Each file is opened as if dropped on
// the window, in a process of its own, whose CPU time and peak memory are read when it ends.

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <functional>

#include "formats/code.hpp"
#include "formats/code_text.hpp"
#include "formats/limits.hpp"
#include "play/library/dropped_file.hpp"
#include "play/round/playhead.hpp"
#include "play/session/session.hpp"
#include "render/image_file.hpp"
#include "support/made_pictures.hpp"
#include "support/scratch_folder.hpp"

namespace roomfall {
namespace {

using namespace test;

constexpr int json_bytes = formats::max_json_bytes - 4096;
constexpr int toml_bytes = formats::max_toml_bytes - 4096;
constexpr int picture_bytes = formats::max_picture_bytes - 4096;

struct Cost {
    double milliseconds = 0;
    long megabytes = 0;
    bool succeeded = false;
};

Cost cost_of(const std::function<bool()>& work) {
    std::fflush(stdout);
    const pid_t child = ::fork();
    if (child == 0) ::_exit(work() ? 0 : 1);
    int status = -1;
    rusage used{};
    ::wait4(child, &status, 0, &used);
    if (!WIFEXITED(status)) throw std::runtime_error("the process crashed");
    const auto in_ms = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return {in_ms(used.ru_utime) + in_ms(used.ru_stime), used.ru_maxrss / 1024, status == 0};
}

// As far as the game's first frame, or a record's last.
bool open(const std::string& path) {
    const auto file = play::open_dropped_file(path);
    const auto decode = [&](const std::string& bytes) { return render::decode_image(path, bytes, 2048); };
    const Overloaded use{
        [](const formats::RulesFile& rules) { return !play::Session(play::Plan::game(rules, 1)).ended(); },
        [](const formats::Script& script) {
            play::Session session(play::Plan::script(script));
            while (session.loading()) session.load_more();
            return !session.ended();
        },
        [](const formats::Record& record) {
            play::Playhead playhead(record);
            playhead.play_to_end();
            return !playhead.mismatch();
        },
        [&](const play::PictureFile&) {
            return formats::read_file(path, formats::max_picture_bytes).and_then(decode).has_value();
        },
        [](const auto&) { return true; },
    };
    return file && std::visit(use, *file);
}

// The least of three. The file is made in another process, so that its memory is not counted.
Cost cost_of_opening(const std::function<std::string()>& make) {
    const ScratchFolder folder;
    cost_of([&] { return !folder.write("file", make()).empty(); });
    Cost least = cost_of([&] { return open(folder / "file"); });
    for (int again = 0; again < 2; ++again) {
        least.milliseconds = std::min(least.milliseconds, cost_of([&] { return open(folder / "file"); }).milliseconds);
    }
    return least;
}

std::string times(int count, const std::function<std::string(int)>& part) {
    std::string text;
    for (int i = 0; i < count; ++i) text += part(i);
    return text;
}

std::string filled(std::string_view part, int bytes) {
    return times(bytes / static_cast<int>(part.size()), [&](int) { return std::string(part); });
}

// Long and bent, which gives the most kicks.
std::string sixteen_cubes(int number) {
    Rng rng(number, Stream::Pieces);
    Cell at;
    return '[' +
           times(15,
                 [&](int) {
                     at = at + step_along(all_axes[rng.below(3)]);
                     return fmt::format("[{}, {}, {}], ", at.x, at.y, at.z);
                 }) +
           "[0, 0, 0]]";
}

std::string script_of_pieces(int count) {
    const auto in_set = [](int i) {
        return fmt::format(R"({}{{"name": "{}", "cubes": {}}})", i > 0 ? "," : "", i, sixteen_cubes(i));
    };
    const auto queued = [](int i) { return (i > 0 ? "," : "") + sixteen_cubes(-1 - i); };
    return R"({"rules": {"width": 32, "depth": 32, "height": 60, "pieces": {"piece": [)" + times(count / 2, in_set) +
           R"(]}}, "queue": [)" + times(count / 2, queued) + "]}";
}

// Each drop of a rod fills a line, in a room with as many columns as that allows.
std::string record_of_drops(int count) {
    formats::RulesFile file = formats::default_preset();
    file.rules.size = {max_piece_cubes, 32, 60, 0};
    file.rules.fade_ticks = 0;
    file.rules.pieces.pieces.assign(1, {"Rod", {}});
    for (int x = 0; x < max_piece_cubes; ++x) file.rules.pieces.pieces[0].cubes.push_back({x, 0, 0});
    play::Session session{play::Plan::game(file, 1)};
    for (int i = 0; i < count; ++i) session.apply(Command::Drop);
    return write_record(session.record(0));
}

// Noise, which packs worst.
std::string png_of_noise(int pixels) {
    const auto side = static_cast<int>(std::sqrt(pixels));
    Rng rng(1, Stream::Paint);
    std::vector<scene::Rgba> noise(side * side);
    for (scene::Rgba& pixel : noise) pixel = {rng.below(256), rng.below(256), 0, 255};
    return render::encode_png({{side, side}, std::move(noise)});
}

bool refusals() {
    const std::string record_start = R"({"format": "roomfall-record", "version": 1, "name": ")";
    const std::vector<std::pair<const char*, std::function<std::string()>>> files{
        {"JSON: over 16 MB", [] { return '{' + filled(" ", 4 * json_bytes); }},
        {"JSON: nested without end", [] { return "{\"a\": " + filled("[", json_bytes); }},
        {"JSON: 8 million values", [] { return "{\"a\": [" + filled("0,", json_bytes); }},
        {"JSON: a million small tables",
         [] { return "{\"a\": [" + filled(R"({"a long enough key":"and a long value"},)", json_bytes) + "0]}"; }},
        {"JSON: a string never closed", [] { return "{\"" + filled("a", json_bytes); }},
        {"JSON: a number without end", [] { return "{\"a\": " + filled("1", json_bytes) + '}'; }},
        {"JSON: grows threefold as UTF-8", [] { return "{\"" + filled("\x80", json_bytes); }},
        {"Record: a name of 16 MB", [&] { return record_start + filled("é", json_bytes) + "\"}"; }},
        {"Record: 16 million steps",
         [] {
             std::string text = record_of_drops(1);
             return text.insert(text.rfind('"'), filled("D", json_bytes));
         }},
        {"Script: wrong at its last command",
         [] { return "{\"commands\": [" + filled("\"drop\",", 6'900'000) + "\"jump\"]}"; }},
        {"TOML: nested without end", [] { return "a = " + filled("[", toml_bytes); }},
        {"TOML: tables without end", [] { return filled("[[a]]\n", toml_bytes); }},
        {"TOML: 90,000 keys", [] { return times(90'000, [](int i) { return fmt::format("k{}=1\n", i); }); }},
        {"TOML: 350,000 inline tables", [] { return "a = [" + filled("{},", toml_bytes) + ']'; }},
        {"Code: unpacks to 200 MB", [] { return formats::spell_code('\x01' + Zeros().finish(200'000'000).substr(2)); }},
        {"Code: 16 MB of words after it is cut short", [] { return "RFcode1zzz" + filled("and so on ", json_bytes); }},
        {"Fumen: 16 MB with no board", [] { return "v115@" + filled("?", json_bytes); }},
        {"PNG: a thousand million pixels", [] { return png_of(32'000, 32'000, Zeros().finish(4'100'000'000)); }},
        {"PNG: unpacks to 5 GB", [] { return png_of(3600, 3600, Zeros().finish(5'000'000'000)); }},
        {"PNG: 26 million empty blocks", [] { return png_of(1, 1, Zeros().empty_blocks(26'000'000).finish(5)); }},
        {"PNG: the largest, a row short",
         [] {
             std::string png = png_of_noise(9'000'000);
             ++png[23];
             return png;
         }},
        {"JPEG: 3 million scans", [] { return jpeg_of(3600, picture_bytes / 10); }},
        {"JPEG: the largest, wrong at its end",
         [] {
             std::string jpeg = jpeg_of(3600, 32);
             return jpeg.insert(jpeg.size() - 2, jpeg_segment('\x02', ""));
         }},
    };
    bool all_refused = true;
    fmt::print("{:<40} {:>8} {:>8}\n", "Refused", "CPU ms", "Peak MB");
    for (const auto& [name, make] : files) {
        const Cost cost = cost_of_opening(make);
        fmt::print("{:<40} {:>8.0f} {:>8}{}\n", name, cost.milliseconds, cost.megabytes,
                   cost.succeeded ? "  ACCEPTED" : "");
        all_refused = all_refused && !cost.succeeded;
    }
    return all_refused;
}

bool growth() {
    struct Kind {
        const char* name;
        int count;
        std::function<std::string(int)> make;
    };
    const std::vector<Kind> kinds{
        {"commands in a script", 900'000,
         [](int count) { return "{\"commands\": [" + filled(R"("x+","x-",)", 5 * count) + "\"drop\"]}"; }},
        {"cubes in a script", 240'000,
         [](int count) { return "{\"cubes\": [" + filled("[1,0,1],", 8 * count) + "[0,0,0]]}"; }},
        {"pieces in a queue", 10'000,
         [](int count) { return "{\"queue\": [" + filled("\"T\",", 4 * count - 4) + "\"L\"]}"; }},
        {"different pieces of 16 cubes", 512, script_of_pieces},
        {"drops in a record", 1'900'000, record_of_drops},
        {"pixels in a PNG", 9'000'000, png_of_noise},
    };
    bool all_accepted = true;
    fmt::print("\n{:<40} {:>8} {:>8} {:>20}\n", "Accepted", "CPU ms", "Peak MB", "Times that of a tenth");
    for (const Kind& kind : kinds) {
        const Cost tenth = cost_of_opening([&] { return kind.make(kind.count / 10); });
        const Cost whole = cost_of_opening([&] { return kind.make(kind.count); });
        const bool accepted = tenth.succeeded && whole.succeeded;
        fmt::print("{:<40} {:>8.0f} {:>8} {:>20.1f}{}\n", fmt::format("{} {}", kind.count, kind.name),
                   whole.milliseconds, whole.megabytes, whole.milliseconds / tenth.milliseconds,
                   accepted ? "" : "  REFUSED");
        all_accepted = all_accepted && accepted;
    }
    return all_accepted;
}

}  // namespace
}  // namespace roomfall

int main() try {
    const bool refused = roomfall::refusals();
    return roomfall::growth() && refused ? 0 : 1;
} catch (const std::exception& trouble) {
    std::fprintf(stderr, "limits_bench: %s\n", trouble.what());
    return 1;
}
