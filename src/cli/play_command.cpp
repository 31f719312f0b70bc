#include "cli/subcommand.hpp"
#include "formats/rules_file.hpp"
#include "formats/script.hpp"
#include "online/address.hpp"
#include "platform/disk_storage.hpp"
#include "platform/game_loop.hpp"

namespace roomfall::cli {
namespace {

struct PlayOptions {
    std::optional<formats::RulesFile> rules;
    std::optional<std::uint64_t> seed;
    std::optional<formats::Script> script;  // Never with `rules`. It has `seed`, if that was given.
    bool demo = false;
    std::optional<online::Invitation> invitation;
    std::optional<WindowSize> window;
    std::optional<std::filesystem::path> data_dir;
};

formats::Result<PlayOptions> play_options(const Arguments& arguments) {
    if (arguments.has("--rules") && arguments.has("--load")) {
        return formats::fail("--rules", "cannot go with --load, since a script has rules of its own");
    }
    for (const char* other : {"--rules", "--seed", "--load", "--demo"}) {
        if (arguments.has("--server") && arguments.has(other)) return formats::fail(other, "cannot go with --server");
    }
    if (arguments.has("--lobby") && !arguments.has("--server")) return formats::fail("--lobby", "needs --server");
    PlayOptions options{.demo = arguments.has("--demo"), .data_dir = arguments.data_dir()};
    std::optional<formats::Error> mistake;
    const auto take = [&](const char* name, auto& option, auto read) {
        if (mistake || !arguments.has(name)) return;
        if (auto value = read(name)) {
            option = std::move(*value);
        } else {
            mistake = value.error();
        }
    };
    take("--seed", options.seed, [&](const char* name) { return arguments.number(name, 0); });
    take("--window", options.window, [&](const char* name) { return arguments.window_size(name); });
    take("--rules", options.rules, [&](const char* name) { return open_rules(arguments.text(name)); });
    take("--load", options.script, [&](const char* name) { return open_script(arguments.text(name)); });
    take("--server", options.invitation, [&](const char* /*name*/) { return arguments.invitation(); });
    if (mistake) return formats::fail(*mistake);
    if (options.script && options.seed) options.script->setup.seed = *options.seed;
    return options;
}

Exit run_play(const Arguments& arguments) {
    const formats::Result<PlayOptions> options = play_options(arguments);
    if (!options) return bad_input(options.error());
    platform::DiskStorage storage(options->data_dir);
    std::optional<scene::ivec2> size;
    if (options->window) size = {options->window->width, options->window->height};
    const app::Launch launch{.rules = options->rules,
                             .script = options->script,
                             .seed = options->seed,
                             .demo = options->demo,
                             .invitation = options->invitation};
    const auto played = platform::play_in_window(storage, launch, size);
    return played ? Exit::Done : failed(played.error());
}

}  // namespace

Subcommand play_command() {
    return {"",
            "Roomfall, a 3D block-stacking game. With no subcommand, it opens a window and plays.",
            {{"--rules", "RULES", "Start a game at once, under a preset or a rules file"},
             {"--seed", "N", "The same seed deals the same pieces"},
             {"--load", "SCRIPT", "Play on from a script, unranked"},
             {"--demo", "", "Let the bot play"},
             {"--server", "URL", "Play online, on the server at this http(s):// address"},
             {"--lobby", "CODE", "Go straight to this lobby of that server"},
             {"--window", "WxH", "The window's size, such as 1280x720"}},
            run_play};
}

}  // namespace roomfall::cli
