#pragma once

#include "app/pause.hpp"
#include "app/stage.hpp"
#include "bot/player.hpp"

namespace roomfall::app {

// The bot at a game, at a pace that can be followed. When it loses it starts again.
class Demo {
public:
    Demo(Shell& shell, Game game, const formats::RulesLook& look);

    void tick();

    const Game& game() const { return game_; }
    Stage& stage() { return stage_; }

private:
    Game game_;
    Stage stage_;
    bot::Player player_{bot::strongest_level, bot::watchable_pace};
    int ticks_since_end_ = 0;
};

class DemoScreen final : public Screen {
public:
    DemoScreen(Shell& shell, Game game, const formats::RulesLook& look);

    bool running() const override { return !pause_.paused(); }
    void tick() override { demo_.tick(); }
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override { stage().release(button); }
    void gesture(const Gesture& gesture) override { stage().gesture(gesture); }
    std::vector<scene::DrawList> show(const Moment& moment) override;
    Stage& stage() override { return demo_.stage(); }

private:
    Demo demo_;
    formats::RulesLook look_;
    Pause pause_;
};

}  // namespace roomfall::app
