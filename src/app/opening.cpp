#include "app/opening.hpp"

#include "app/file_dialogs.hpp"
#include "app/play_screen.hpp"
#include "app/puzzle_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/title_screen.hpp"
#include "play/dropped_file.hpp"

namespace roomfall::app {

using namespace ui::literals;

void launch(Shell& shell, const Launch& wanted) {
    const formats::RulesFile& rules = wanted.rules ? *wanted.rules : shell.chosen_rules;
    if (wanted.demo) {
        const std::uint64_t seed = wanted.seed ? *wanted.seed : shell.host.fresh_seed();
        return wanted.script ? shell.go<DemoScreen>(formats::run_script(*wanted.script), wanted.script->look)
                             : shell.go<DemoScreen>(Game(Setup{rules.rules, seed}), rules.look);
    }
    shell.first_seed = wanted.seed;
    if (!wanted.script && !wanted.rules) return shell.go<TitleScreen>();
    if (wanted.script && wanted.script->is_puzzle()) return shell.go<PuzzleScreen>(*wanted.script);
    shell.saved.leave_for_later();
    if (wanted.script) return shell.go<PlayScreen>(play::Match(*wanted.script));
    start_game(shell, rules);
}

bool open_file(Shell& shell, Screen& screen, const std::string& path) {
    auto file = play::open_dropped_file(formats::path_of(path));
    if (!file) {
        shell.complain(file.error().message);
        return false;
    }
    const auto begin = [&](play::Match match) {
        screen.leave();
        shell.saved.leave_for_later();
        shell.go<PlayScreen>(std::move(match), Start::AfterACount);
    };
    shell.pictures.forget_files();
    std::visit(
        Overloaded{
            [&](formats::RulesFile& rules) {
                shell.choose(rules);
                begin(play::Match(rules, shell.host.fresh_seed()));
            },
            [&](formats::Script& script) {
                if (!script.is_puzzle()) return begin(play::Match(script));
                screen.leave();
                shell.go<PuzzleScreen>(std::move(script));
            },
            [&](formats::Record& record) {
                screen.leave();
                shell.go<ReplayScreen>(std::move(record), Watching{.from_a_file = true});
            },
            [&](PieceSet& pieces) {
                screen.interrupt();
                shell.panel.offer(std::move(pieces));
            },
            [&](play::PictureFile& picture) {
                shell.settings.pictures.cubes = std::filesystem::absolute(picture.path).string();
                shell.settings.look.cubes.textures = true;
                shell.tell(shell.gui.say("The picture is on the cubes. The panel's Look tab can change that."_t));
            },
            [&](formats::Backup& backup) { offer_to_restore(shell, std::move(backup)); },
        },
        *file);
    return true;
}

}  // namespace roomfall::app
