#include "app/painter.hpp"

#include <algorithm>

namespace roomfall::app {

render::Detail Painter::detail_for(render::Quality quality, scene::ivec2 window) {
    governor_.fit(window);
    if (quality == render::Quality::Automatic) return governor_.detail();
    return quality == render::Quality::Fine ? render::Detail::fine() : render::Detail{};
}

std::int64_t Painter::paint(render::Renderer& renderer, Host& host, render::Frame frame) {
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
