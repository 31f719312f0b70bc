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
    void note_interval(double seconds);
    // A driver compiles each shader when it first draws with it, which at the very first start takes far longer than
    // all the rest. With this the interface is shown at once, and each of the next frames adds a part of the picture.
    void open_in_stages() { stage_ = Stage::Interface; }
    bool opening() const { return stage_ != Stage::Open; }

private:
    // The most that the next frame shows. The first whole one is still slow, and says nothing of the machine.
    enum class Stage : std::uint8_t { Interface, Backdrop, Stills, Whole, Warm, Open };

    void leave_out_later_stages(render::Frame& frame) const;

    Stage stage_ = Stage::Open;
    render::QualityGovernor governor_;
};

}  // namespace roomfall::app
