#include "app/services/worlds.hpp"

#include "formats/text.hpp"
#include "play/library/world_library.hpp"

namespace roomfall::app {

Worlds::Worlds() {
    for (const std::string_view name : formats::world_names)
        all_.push_back(std::make_shared<const formats::World>(*formats::find_world(name)));
}

void Worlds::refresh(const play::Storage& storage) {
    play::WorldLibrary library = play::list_worlds(storage);
    all_.resize(formats::world_names.size());
    for (formats::World& world : library.own) all_.push_back(std::make_shared<const formats::World>(std::move(world)));
    for (const formats::Error& error : library.broken) tell_once(error.message);
}

// A file of the player's that is named like a built-in world takes its place.
WorldPtr Worlds::find(const std::string& name) {
    for (auto world = all_.rbegin(); world != all_.rend(); ++world) {
        if (formats::lower_case(formats::trimmed(name)) == formats::lower_case((*world)->name)) return *world;
    }
    tell_once("There is no world " + formats::in_quotes(name) + ". Another is shown in its place.");
    return nullptr;
}

WorldPtr Worlds::of(const std::string& choice, const formats::RulesLook& look, const Game* game) {
    if (tried_) return tried_;
    WorldPtr world = choice.empty() ? nullptr : find(choice);
    if (!world && !look.worlds.empty())
        world =
            find(look.worlds[game != nullptr ? (game->live().speed - 1) * look.worlds.size() / game->rules().top_speed()
                                             : 0]);
    return world ? world : find(formats::default_world(look.view).name);
}

}  // namespace roomfall::app
