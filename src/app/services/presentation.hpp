#pragma once

#include <algorithm>

#include "app/services/host.hpp"
#include "app/services/pictures.hpp"
#include "app/services/worlds.hpp"
#include "audio/mixer.hpp"
#include "formats/look.hpp"
#include "render/renderer.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::app {

// All that it takes to show a room and to make it heard.
struct Presentation {
    // Without a renderer everything runs, and nothing is drawn.
    Presentation(Host& host, const settings::Settings& its_settings, render::Renderer* its_renderer)
        : settings(its_settings),
          renderer(its_renderer),
          gui(host, settings),
          mixer([&host] { return host.open_speakers(); }, host.fresh_seed()) {}

    scene::Style style(const formats::RulesLook& look, const Game* game = nullptr) {
        scene::Style made = pictures.style(settings, look, worlds.of(settings.world, look, game));
        made.lavish = detail.multisampling;
        // A line that is much thinner than a pixel of the rooms' picture would break up.
        made.line_scale = std::max(0.8F / detail.resolution, line_share * gui.scale());
        return made;
    }

    const settings::Settings& settings;
    render::Renderer* renderer;
    render::Detail detail;  // What the rooms are being drawn with.
    float line_share = 1;   // The rooms' lines, beside the interface's. Less where its words are enlarged.
    float tick_phase = 0;   // The share of the next tick that had passed when the latest input came.
    ui::Gui gui;
    audio::Mixer mixer;
    Pictures pictures;
    Worlds worlds;
};

}  // namespace roomfall::app
