#pragma once

#include <optional>
#include <string>

#include "play/score_table.hpp"
#include "ui/gui.hpp"

namespace roomfall::ui {

struct ResultView {
    const Game& game;
    std::string remark;     // For a game that was not lost: its lead over a ghost, or the streak.
    bool can_race = false;  // The best game of its table.
    bool can_copy = false;
    const play::ScoreTable* table = nullptr;  // Null for an unranked game.
    std::string own_id;
    std::optional<int> rank;
    Phrase way_out;
};

enum class ResultChoice : std::uint8_t { Named, Again, Race, Copy, Watch, WatchRow, Review, Export, Leave };

// The end of a game: its figures, the name prompt and the table. It stands beside the room, so the end stays in sight.
class ResultCard {
public:
    explicit ResultCard(std::string name) : name_(std::move(name)) {}

    static Rect beside(const Gui& gui);
    std::optional<ResultChoice> draw(Gui& gui, const ResultView& view);

    void ask_name() { naming_ = take_keys_ = true; }
    void stop_asking();
    bool naming() const { return naming_; }
    const std::string& name() const { return name_; }
    // The record's id, after WatchRow.
    const std::string& watched() const { return watched_; }

private:
    bool name_prompt(Gui& gui, int rank, bool worth_a_cheer);
    std::optional<ResultChoice> buttons(Gui& gui, const ResultView& view);
    bool letter_grid(Gui& gui);

    std::string name_;
    std::string watched_;
    bool naming_ = false;
    bool take_keys_ = true;
};

}  // namespace roomfall::ui
