#pragma once

#include "app/services/host.hpp"
#include "render/quality.hpp"
#include "render/renderer.hpp"

namespace roomfall::app {

// Hands frames to the renderer, at the quality that the settings ask for. For Automatic it times some of them.
class Painter {
public:
    render::Detail detail_for(render::Quality quality, scene::ivec2 window);
    // Returns the pixels that were painted.
    std::int64_t paint(render::Renderer& renderer, Host& host, render::Frame frame);
    // Between two frames that were both painted.
    void note_interval(double seconds) { governor_.note_interval(seconds); }

private:
    render::QualityGovernor governor_;
};

}  // namespace roomfall::app
