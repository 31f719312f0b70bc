// Plays a record in WebAssembly, and prints the last state as JSON. The status is 1 if the result differs.
#include <iostream>

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/state.hpp"
#include "play/round/playhead.hpp"
#include "play/session/lineup.hpp"

namespace {

// Checking a record takes its drafts on trust. Here they are searched for again, odds and all.
bool has_the_drafts_of_its_seed(const roomfall::formats::Record& record) {
    using namespace roomfall;
    if (const auto* puzzle = record.summary.as<formats::occasion::Generated>())
        return bot::generate_puzzle(puzzle->id.seed).id == puzzle->id;
    const auto* run = record.summary.as<formats::occasion::Run>();
    if (run == nullptr) return true;
    play::Lineup lineup(play::seeds_of_a_run(run->seed));
    lineup.work(0, bot::unlimited);
    for (int place = 0; place < std::ssize(record.legs); ++place) {
        if (lineup.at(place)->id != play::Run::draft_of(run->seed, place, record.legs[place])) return false;
    }
    return true;
}

}  // namespace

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
    std::optional<std::string> mismatch = playhead.mismatch();
    if (!has_the_drafts_of_its_seed(*record)) mismatch = "its seed gives other puzzles";
    if (mismatch) std::cerr << *mismatch << '\n';
    return mismatch ? 1 : 0;
}
