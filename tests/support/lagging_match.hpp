#pragma once

#include "play/round/playhead.hpp"
#include "support/online_crowd.hpp"

// Whole matches on a bad network, for a test and for a benchmark.
namespace roomfall::test {

// 300 ms there and back, with up to 100 more each way, and a stall of two seconds each way about every fifteen.
inline constexpr Weather bad_weather{Seconds(0.15), Seconds(0.1), Seconds(2), Seconds(15)};

// Small and quick, so that attacks are many and a round is short.
inline formats::RulesFile brisk_rules(bool deep = false) {
    formats::RulesFile file = *formats::find_preset(deep ? "marathon" : "standard-2d");
    file.rules.size.width = deep ? 4 : 6;
    file.rules.size.depth = deep ? 4 : 1;
    file.rules.size.height = deep ? 7 : 10;
    return file;
}

struct MatchTotals {
    int matches = 0;
    std::int64_t rounds = 0;
    std::int64_t threats = 0;
    std::int64_t commands = 0;
    std::int64_t commands_unanswered = 0;
    std::int64_t times_moved_back = 0;
    std::int64_t frames_in_play = 0;
    std::int64_t frames_waiting = 0;
    std::vector<std::string> disagreements;
};

// How what the guest has of a round differs from the server's record of it. Empty if in nothing.
inline std::string disagreement(const online::LiveRound& round, server::Database& database, MatchTotals& totals) {
    if (!round.result()) return "a client never heard the round's end";
    const std::vector<online::Standing>& standings = round.result()->standings;
    for (const online::Standing& standing : standings) {
        if (standing.exit > online::Exit::Won)
            return "an honest player is out: " + std::string(formats::name_of(standing.exit));
    }
    const std::optional<std::string> text = database.record(round.result()->record).value();
    if (!text) return "the server has no record";
    const formats::Record stored = formats::read_record({"the record", *text}).value();
    const auto better = [](const online::Standing& a, const online::Standing& b) { return a.place < b.place; };
    const int best = static_cast<int>(std::min_element(standings.begin(), standings.end(), better) - standings.begin());
    if (stored != round.record(best)) return "a client's record is not the server's";

    play::Playhead replay(stored, play::Keep::Everything);
    replay.play_to_end();
    if (const std::optional<std::string> mismatch = replay.mismatch()) return *mismatch;
    for (int player = 0; player < replay.round().players(); ++player) {
        const int seat = (best + player) % replay.round().players();
        // The winner's room has run on a little past the end.
        if (standings[seat].exit != online::Exit::Won && replay.round()[player].game() != round.game(seat))
            return "a room that a client shows is not the record's";
        const play::Steps& steps = replay.round()[player].steps();
        if (round.own_seat() == seat)
            totals.threats += std::count_if(steps.begin(), steps.end(), [](const formats::Step& step) {
                return step == formats::Step{step.tick, Call::Threat};
            });
    }
    return "";
}

// Between two to eight people, perhaps with a bot, and with one more who watches.
inline void play_lagging_match(std::uint64_t seed, MatchTotals& totals) {
    Rng rng(seed, Stream::Bot);
    Crowd crowd(seed);
    const int people = seed % 10 == 0 ? 7 : 2 + rng.below(3) / 2;
    for (int i = 0; i < people; ++i) crowd.add("Player " + std::to_string(i), 2 + rng.below(3), bad_weather);
    Guest& watcher = crowd.add("Watcher", 0, bad_weather);
    crowd.gather(brisk_rules(seed % 2 == 1));
    watcher->send(online::request::Watch{});
    if (seed % 5 == 0) crowd.guests.front()->send(online::request::AddBot{3});
    crowd.run(5);

    const auto note = [&](const std::string& fault) {
        if (!fault.empty()) totals.disagreements.push_back("seed " + std::to_string(seed) + ": " + fault);
    };
    if (!crowd.begin_match() || !crowd.finish_match()) return note("the match was not played");
    crowd.run(1);
    ++totals.matches;
    const online::reply::Lobby& lobby = watcher->lobby().value();
    totals.rounds += lobby.rounds;
    for (const Guest& guest : crowd.guests) {
        if (guest->lobby().value().winner != lobby.winner || std::ssize(guest.rounds) != lobby.rounds)
            note("the winner or the rounds differ");
        for (const auto& round : guest.rounds) {
            // The other rooms play out what is left of their backlog.
            for (const double later : {1, 2}) round->run_to(guest.clock + Seconds(later));
            note(disagreement(*round, crowd.network.database(), totals));
        }
        totals.commands += guest.commands;
        totals.commands_unanswered += guest.commands_unanswered;
        totals.times_moved_back += guest.times_moved_back;
        totals.frames_in_play += guest.frames_in_play;
        totals.frames_waiting += guest.frames_waiting;
    }
}

}  // namespace roomfall::test
