// Prints the record of a game of Marathon with the seed given, in which every piece is dropped at once.
#include <cstdio>
#include <cstdlib>

#include "formats/rules_file.hpp"
#include "play/round/recorded_game.hpp"

int main(int argc, char** argv) {
    using namespace roomfall;
    if (argc != 2) return 2;
    const formats::RulesFile& rules = formats::main_preset();
    const Setup setup = rules.setup(std::strtoull(argv[1], nullptr, 10));
    play::RecordedGame game{Game(setup)};
    while (!game.ended()) game.game().piece() ? game.apply(Command::Drop) : game.tick();
    const formats::Record record{{.rules_name = rules.name, .result = game.outcome()}, setup, {}, game.steps()};
    std::fputs(formats::write_record(record).c_str(), stdout);
}
