#pragma once

#include "formats/rules_file.hpp"
#include "play/scores/progress.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct StageView {
    const formats::RulesFile& file;
    std::optional<std::size_t> place;  // In the Journey.
    play::StageResult result;
    bool resumes = false;  // A saved game of it.
    Phrase way_out;
};

enum class StageChoice : std::uint8_t { Start, Skip, Back };

// What the card leaves for the room.
Rect beside_stage_card(const Gui& gui, Rect area);
// Before a stage: its idea, its goal and its medals.
std::optional<StageChoice> stage_card(Gui& gui, Rect area, const StageView& view);

}  // namespace roomfall::ui
