#include "render/backdrop_pass.hpp"

#include <algorithm>

namespace roomfall::render {
namespace {

const Program& use_sky(Tools& tools, const formats::Sky& sky, float seconds, scene::vec2 window) {
    constexpr std::array skylines{"HILLS", "TOWERS", "DUNES", "CAVE", "PEAKS", "PLANET"};
    const Program& program =
        tools.programs.use("backdrop", std::string("SKY ") + skylines[static_cast<int>(sky.skyline)]);
    program.set("u_window", window);
    program.set("u_seconds", seconds);
    program.set("u_zenith", scene::rgb(sky.zenith.hex));
    program.set("u_horizon", scene::rgb(sky.horizon.hex));
    program.set("u_land", scene::rgb(sky.land.hex));
    program.set("u_sun_colour", scene::rgb(sky.sun.hex));
    program.set(
        "u_sun",
        scene::vec3(static_cast<float>(sky.sun_across - 50) * window.x / window.y, sky.sun_down, sky.sun_size) / 100.F);
    program.set("u_veil_colour", scene::rgb(sky.veil.hex));
    program.set("u_mote_colour", scene::rgb(sky.mote.hex));
    program.set("u_amounts", scene::vec4(sky.stars, sky.veils, sky.motes, sky.mote_fall) / 100.F);
    return program;
}

const Program& use_colour_or_picture(Tools& tools, const scene::Still& still, scene::vec2 window) {
    const scene::ImagePtr& picture = still.textures.background;
    const Program& program = tools.programs.use("backdrop", picture ? "TEXTURED" : "");
    program.set("u_colour", still.backdrop.colour);
    if (picture) {
        // The picture covers the window, and what is left over is cropped.
        const scene::vec2 stretch = window / scene::vec2(picture->size());
        program.set("u_picture_scale", stretch / std::max(stretch.x, stretch.y));
        tools.textures.bind(0, *picture, Sampling::Plain);
    }
    return program;
}

}  // namespace

void draw_backdrop(Tools& tools, const scene::Still& still, ivec2 window) {
    const scene::Backdrop& backdrop = still.backdrop;
    const auto fill = [&](const Program& program, float opacity) {
        program.set("u_wash", backdrop.wash);
        program.set("u_rim", backdrop.rim);
        program.set("u_opacity", opacity);
        set_enabled(GL_BLEND, opacity < 1);
        cover_target();
    };
    fill(backdrop.sky ? use_sky(tools, *backdrop.sky, backdrop.seconds, window)
                      : use_colour_or_picture(tools, still, window),
         1);
    if (backdrop.last_sky && backdrop.leaving > 0)
        fill(use_sky(tools, *backdrop.last_sky, backdrop.seconds, window), backdrop.leaving);
}

}  // namespace roomfall::render
