#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/stage_demo.hpp"
#include "ui/cards/stage_card.hpp"

namespace roomfall::app {

// A stage shows its idea before it asks for it: a card, and beside that the demo with the keys that play it.
class StageScreen final : public Screen {
public:
    StageScreen(Services& services, formats::RulesFile stage, ui::Phrase way_out);

    bool running() const override { return rounds_shown_ < most_rounds && !stage_.demo.empty(); }
    void tick() override;
    void press(const Press& press) override;
    std::vector<scene::DrawList> draw(const FrameContext& frame) override;
    RoomView& view_of(int /*player*/) override { return view_; }

private:
    // After these it rests, and costs nothing.
    static constexpr int most_rounds = 8;

    void act() override;
    const play::SavedGame* saved_game() const;

    formats::RulesFile stage_;
    formats::Occasion occasion_;
    std::optional<std::size_t> place_;  // In the Journey.
    ui::Phrase way_out_;
    StageDemo demo_;
    RoomView view_;
    int rounds_shown_ = 0;
    std::optional<ui::StageChoice> choice_;
};

}  // namespace roomfall::app
