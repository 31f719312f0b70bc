#include "app/painter.hpp"

#include <algorithm>

namespace roomfall::app {

render::Detail Painter::detail_for(render::Quality quality, scene::ivec2 window) {
    governor_.fit(window);
    if (quality == render::Quality::Automatic) return governor_.detail();
    return quality == render::Quality::Fine ? render::Detail::fine() : render::Detail{};
}

void Painter::note_interval(double seconds) {
    if (!opening()) governor_.note_interval(seconds);
}

void Painter::leave_out_later_stages(render::Frame& frame) const {
    if (stage_ >= Stage::Whole) return;
    if (stage_ == Stage::Interface) frame.rooms.clear();
    for (scene::DrawList& room : frame.rooms) {
        room = {std::move(room.still)};
        if (stage_ == Stage::Backdrop)
            room.still.walls = room.still.floor = room.still.stack = std::make_shared<scene::Faces>();
    }
}

std::int64_t Painter::paint(render::Renderer& renderer, Host& host, render::Frame frame) {
    if (opening()) {
        leave_out_later_stages(frame);
        stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
        return renderer.draw(std::move(frame));
    }
    if (!governor_.wants_timing() || frame.detail != governor_.detail()) return renderer.draw(std::move(frame));
    frame.anew = true;
    renderer.finish();
    const double start = host.stopwatch();
    const std::int64_t painted = renderer.draw(std::move(frame));
    renderer.finish();
    const double end = host.stopwatch();
    // In a browser, merely asking takes a trip to another process.
    renderer.finish();
    const double asking = std::min(host.stopwatch() - end, (end - start) / 2);
    governor_.note_timing(end - start - asking);
    return painted;
}

}  // namespace roomfall::app
