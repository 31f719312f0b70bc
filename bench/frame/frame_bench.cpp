// What a frame of the whole app costs in a real window, while a crowded room is orbited with the panel open.
#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>

#include <ctime>
#include <functional>

#include "app/app.hpp"
#include "platform/window.hpp"
#include "play/storage/memory_storage.hpp"
#include "render/cube_shader.hpp"
#include "render/target.hpp"

namespace {

using namespace roomfall;

constexpr scene::ivec2 window_size{1280, 720};
constexpr int frames = 180;  // One whole orbit.

// Cubes are added to random columns, with 15% of the nodes under them left as holes, until there are enough.
Cells ragged_stack(RoomSize size, int cubes) {
    Rng rng(1, Stream::Garbage);
    std::vector<int> heights(size.columns());
    const int highest = std::min(size.height - 2, cubes * 100 / 85 / size.columns() + 3);
    Cells cells;
    while (static_cast<int>(cells.size()) < cubes) {
        const int column = rng.below(size.columns());
        if (heights[column] == highest) continue;
        const int y = heights[column]++;
        if (rng.below(100) >= 15) cells.push_back({column % size.width, y, column / size.width});
    }
    return cells;
}

formats::Script position(RoomSize size, Cells cubes) {
    const formats::RulesFile& room = formats::default_preset();
    formats::Script script{.setup = {.rules = room.rules, .cubes = std::move(cubes)}, .look = room.look};
    script.setup.rules.size = size;

    return script;
}

// The plain way: the same shader and texture, and one draw call for each cube's sides that face the eye.
class CubeByCube {
public:
    explicit CubeByCube(Cells cubes) : cubes_(std::move(cubes)) {}

    void draw(app::App& app) {
        const scene::View& view = app.screen().view().view();
        const scene::Still still{
            .view = view, .light = {true, {0, 30, 20}}, .textures = app.services().presentation.style({}).textures};
        scene::Faces faces;
        for (const scene::CubeSide& side : scene::cube_sides) {
            if (view.sees({7, 8, 5}, scene::to_vec(side.normal)))
                faces.push_back(scene::cube_face({}, side, scene::Rgba(200)));
        }
        geometry_.set_vertices<scene::Face>(faces);
        geometry_.set_first_quads(faces.size());
        target_.bind();
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        glClear(GL_DEPTH_BUFFER_BIT);
        const render::Program& program = render::use_cube_shader(tools_, still, render::Surface::Stack);
        for (const Cell cube : cubes_) {
            program.set("u_clip_from_room", glm::translate(view.clip_from_room, scene::to_vec(cube)));
            geometry_.draw_quads();
        }
        glFinish();
    }

private:
    Cells cubes_;
    render::Tools tools_;
    render::Geometry geometry_ = render::make_face_geometry();
    render::Renderbuffer depth_ = render::make_renderbuffer(GL_DEPTH_COMPONENT24, window_size, 0);
    render::Target target_{window_size, &depth_};
};

// Prints a row, and returns the CPU milliseconds of a frame.
double measure(platform::Window& window, std::string_view name, const formats::Script& script, std::string_view world,
               const scene::Look& look = {}, const std::function<void(app::App&)>& also = {}) {
    render::Renderer renderer;
    play::MemoryStorage storage;
    app::App app(window, storage, &renderer, {.script = script});
    app.services().profile.settings.look = look;
    app.services().profile.settings.world = world;
    app.services().profile.settings.display.quality = render::Quality::Fast;
    app.services().profile.settings.volumes.muted = true;
    app.services().panel.set_open(true);
    // No game time passes, so the position stays as it is. Each frame is still made and drawn whole.
    const auto orbit = [&](int count) {
        for (int i = 0; i < count; ++i) {
            app.screen().view().orbit({1.F / frames, 0});
            app.frame({0, window_size, {}});
            if (also) also(app);
            renderer.show_in_window();
            window.show_frame();
        }
    };
    orbit(10);
    const double wall_start = platform::Window::time();
    const std::clock_t cpu_start = std::clock();
    orbit(frames);
    const double cpu = 1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC / frames;
    fmt::print("{:44} {:6.1f} ms of CPU a frame {:5.0f} frames a second\n", name, cpu,
               frames / (platform::Window::time() - wall_start));
    return cpu;
}

// What Automatic quality times: the rooms alone, drawn anew, until the driver has finished. It is the median of 21.
void measure_levels(platform::Window& window, const formats::Script& script) {
    play::MemoryStorage storage;
    app::App app(window, storage, nullptr, {.script = script});
    app.frame({0, window_size, {}});

    render::Renderer renderer;
    const auto seconds_at = [&](render::Detail detail) {
        scene::Style style = app.services().presentation.style({});
        style.lavish = detail.multisampling;
        const scene::DrawList room =
            scene::Scene().compose(app.screen().session()->game(), 0, app.screen().view().view(), style, {});
        std::array<double, 21> seconds{};
        for (double& each : seconds) {
            const double start = platform::Window::time();
            renderer.draw({.window = window_size, .rooms = {room}, .detail = detail, .anew = true});
            renderer.finish();
            each = platform::Window::time() - start;
        }
        std::sort(seconds.begin(), seconds.end());
        return seconds[seconds.size() / 2];
    };
    const double fast = seconds_at({});
    for (const auto& [detail, cost] : render::levels) {
        const double seconds = seconds_at(detail);
        fmt::print("{:3.0f}% resolution {:9} {:14} {:6.1f} ms, {:.2f} times Fast; Automatic assumes {}\n",
                   detail.resolution * 100, detail.effects ? "effects" : "",
                   detail.multisampling ? "multisampling" : "", seconds * 1000, seconds / fast, cost);
    }
}

}  // namespace

int main() try {
    const auto window = platform::Window::open(window_size);
    if (!window) throw std::runtime_error(window.error().message);
    constexpr RoomSize room{15, 10, 20};
    constexpr RoomSize largest{32, 32, 60};
    const Cells stack = ragged_stack(room, 2100);

    CubeByCube plain(stack);
    double all_opaque = 0;
    double all_glass = 0;
    for (const std::string_view world : formats::world_names) {
        fmt::print("In {}:\n", world);
        const double ours = measure(**window, "2,100 cubes", position(room, stack), world);
        const double baseline = measure(**window, "2,100 cubes, a draw call for each", position(room, {}), world, {},
                                        [&](app::App& app) { plain.draw(app); });
        const double glass =
            measure(**window, "2,100 cubes of glass", position(room, stack), world, scene::named_looks()[1].look);
        fmt::print("exposed faces over a draw call for each cube: {:.2f}; glass over opaque: {:.2f}\n\n",
                   ours / baseline, glass / ours);
        all_opaque += ours;
        all_glass += glass;
    }
    fmt::print("glass over opaque, in all worlds: {:.2f}\n", all_glass / all_opaque);
    measure(**window, "32x32x60, half filled", position(largest, ragged_stack(largest, 32 * 32 * 30 * 85 / 100)), "");
    measure_levels(**window, position(room, stack));
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
