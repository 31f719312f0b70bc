#pragma once

#include <optional>
#include <string>

#include "play/score_table.hpp"
#include "ui/gui.hpp"

namespace roomfall::ui {

struct ResultView {
    const Game& game;
    Phrase title;
    std::string cause;
    const play::ScoreTable* table = nullptr;  // Null for an unranked game.
    std::string own_id;
    std::optional<int> rank;
};

enum class ResultChoice : std::uint8_t { Named, Again, Watch, WatchRow, Review, Title };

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
    bool name_prompt(Gui& gui, int rank, Score score);
    bool letter_grid(Gui& gui);

    std::string name_;
    std::string watched_;
    bool naming_ = false;
    bool take_keys_ = true;
};

}  // namespace roomfall::ui
