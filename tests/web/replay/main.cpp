// Plays a record in WebAssembly, and prints the last state as JSON. The status is 1 if the result differs.
#include <iostream>

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/state.hpp"
#include "play/round/playhead.hpp"

int main(int argc, char** argv) {
    using namespace roomfall;
    const auto record =
        formats::file_source(argc > 1 ? argv[1] : "", formats::max_json_bytes).and_then(formats::read_record);
    if (!record) {
        std::cerr << record.error().message << '\n';
        return 2;
    }
    play::Playhead playhead(*record);
    playhead.play_to_end();
    std::cout << formats::to_json_lines(formats::state_table(playhead.game())) << std::flush;
    const std::optional<std::string> mismatch = playhead.mismatch();
    if (mismatch) std::cerr << *mismatch << '\n';
    return mismatch ? 1 : 0;
}
