#pragma once

#include <optional>
#include <string>

#include "play/round/run.hpp"
#include "play/scores/score_table.hpp"
#include "ui/cards/text_prompt.hpp"
#include "ui/hud/statistics.hpp"
#include "ui/kit/gui.hpp"
#include "ui/kit/medals.hpp"

namespace roomfall::ui {

struct ChallengeResult {
    std::string words;  // Empty if the game was no challenge.
    bool beaten = false;
};

struct ResultView {
    Statistics statistics;
    std::optional<Marks> marks;
    Medal medal = Medal::None;
    // Of the Journey. It is null after the last stage, and empty outside the Journey.
    std::optional<const formats::RulesFile*> next_stage;
    std::string remark;  // For a game that was not lost: its lead over a ghost, or the streak.
    ChallengeResult challenge;
    std::optional<play::Run> run;  // It is then the run that has ended, and the game is only its last puzzle.
    bool can_race = false;         // The best game of its table.
    bool can_copy = false;
    const play::ScoreTable* table = nullptr;  // Null for an unranked game.
    std::string own_id;
    std::optional<int> rank;
    Phrase way_out;
    TextPrompt* prompt = nullptr;  // While the name is asked for.
    std::string shared;            // Where it stands with the shared tables.
    bool shared_rank = false;
};

enum class ResultChoice : std::uint8_t { Named, Again, Next, Race, Copy, Watch, WatchRow, Review, Share, Leave };

// The end of a game: its figures, the name prompt and the table. It stands beside the room, so the end stays in sight.
class ResultCard {
public:
    static Rect beside(const Gui& gui);
    std::optional<ResultChoice> draw(Gui& gui, const ResultView& view);

    // The record's id, after WatchRow.
    const std::string& watched() const { return watched_; }

private:
    std::optional<ResultChoice> buttons(Gui& gui, const ResultView& view);

    std::string watched_;
    bool take_keys_ = true;
};

}  // namespace roomfall::ui
