#pragma once

#include "app/services/host.hpp"
#include "app/services/notifier.hpp"
#include "app/services/online.hpp"
#include "app/services/presentation.hpp"
#include "app/services/profile.hpp"
#include "app/services/shared_play.hpp"
#include "render/renderer.hpp"
#include "ui/panel/panel.hpp"

namespace roomfall::app {

// What outlives every screen. A screen is given all of it, and hands each of its parts only what that one needs.
struct Services {
    Services(Host& its_host, play::Storage& storage, render::Renderer* renderer)
        : host(its_host), profile(storage, host), presentation(host, profile.settings, renderer) {
        presentation.worlds.refresh(storage);
    }

    // The one from the command line for the first game, and otherwise a fresh one.
    std::uint64_t next_seed() { return first_seed ? *std::exchange(first_seed, std::nullopt) : host.fresh_seed(); }

    Host& host;
    Notifier notifier{host};
    Profile profile;
    Presentation presentation;
    Online online{host, profile, notifier, presentation.gui};
    SharedPlay shared{host, profile, online, notifier, presentation.gui};
    ui::Panel panel;
    play::RulesEditor rules_editor;
    std::optional<std::uint64_t> first_seed;
    std::filesystem::path last_folder;  // Where the player last looked for a file.
};

// Gives the player a file: a download in a browser, and otherwise one in `folder`. Returns whether that worked.
bool export_file(Services& services, const play::Place& folder, std::string_view kind, const std::string& contents,
                 std::string_view ending = ".json");
// Adds a world file to the player's own, and chooses it.
void adopt_world(Services& services, const std::string& name, const std::string& text);
// Of a built-in world, for the player to change.
void copy_world(Services& services, const std::string& name);

// Calls step() for about half a frame, or until it returns false. For work that waits for the disk, and so cannot be
// counted.
template <typename Step>
void work_a_slice(Host& host, const Step& step, double seconds = 0.008) {
    const double end = host.stopwatch() + seconds;
    while (step() && host.stopwatch() <= end) {
    }
}

}  // namespace roomfall::app
