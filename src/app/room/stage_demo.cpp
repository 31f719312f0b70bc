#include "app/room/stage_demo.hpp"

namespace roomfall::app {
namespace {

constexpr int ticks_to_look = 80;

int ticks_after(Command command) {
    return command == Command::Down ? 5 : command == Command::Drop || command == Command::Freeze ? 40 : 24;
}

Game start_of_demo(const formats::RulesFile& stage) {
    Setup setup = stage.setup(1);
    setup.rules.gravity = false;
    return Game(std::move(setup));
}

}  // namespace

StageDemo::StageDemo(const formats::RulesFile& stage)
    : commands_(stage.demo), start_(start_of_demo(stage)), game_(start_), wait_(ticks_to_look) {}

std::optional<Events> StageDemo::tick() {
    if (commands_.empty()) return Events{};
    if (game_.status() == Status::Erasing || --wait_ > 0) return game_.tick();
    if (done_ == commands_.size()) {
        game_ = start_;
        done_ = 0;
        wait_ = ticks_to_look;
        shown_.clear();
        return std::nullopt;
    }
    if (!shown_.empty() && shown_.back() == Command::Drop) shown_.clear();
    const Command command = shown_.emplace_back(commands_[done_++]);
    wait_ = ticks_after(command) + (done_ == commands_.size() ? ticks_to_look : 0);
    return game_.apply(command);
}

}  // namespace roomfall::app
