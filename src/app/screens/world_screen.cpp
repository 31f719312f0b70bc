#include "app/screens/world_screen.hpp"

namespace roomfall::app {

WorldScreen::WorldScreen(Services& services, MenuState& menus, route::EditWorld edited)
    : MenuScreen(services, menus),
      file_(std::move(edited.file)),
      first_(std::move(edited.world)),
      stored_(first_.text) {
    show(first_.text);
}

void WorldScreen::show(std::string text) {
    text_ = std::move(text);
    world_ = std::make_shared<const formats::World>(formats::read_world({first_.name + ".toml", text_}).value());
    services_.presentation.worlds.try_out(world_);
}

void WorldScreen::persist() {
    if (std::exchange(stored_, text_) == text_) return;
    if (const auto written = services_.profile.storage.write(file_, text_); !written)
        services_.notifier.report_error("The world could not be saved. " + written.error().message);
    services_.presentation.worlds.refresh(services_.profile.storage);
}

void WorldScreen::act() {
    const ui::WorldChoice choice = std::exchange(choice_, {});
    if (std::optional<std::string> edited = choice.change ? play::with_entry(text_, *choice.change) : std::nullopt) {
        show(std::move(*edited));
    } else if (choice.change) {
        services_.notifier.report_error("That key is written in a way that only a text editor can change.");
    }
    if (choice.revert) show(first_.text);
    if (choice.done) go(route::Back{});
}

}  // namespace roomfall::app
