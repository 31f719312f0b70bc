#pragma once

#include <memory>
#include <vector>

#include "render/quality.hpp"
#include "scene/draw_list.hpp"

struct ImDrawData;

namespace roomfall::render {

struct Frame {
    scene::ivec2 window{1, 1};
    std::vector<scene::DrawList> rooms;  // The first gives the background. With none, it is plain and dark.
    const ImDrawData* panels = nullptr;
    Detail detail;
    bool anew = false;  // Draws the rooms as if the camera had moved, to find what that costs.
};

// Keeps a picture of the window, and paints again only the parts of it that have changed.
// It needs a current GL context for all its life.
class Renderer {
public:
    Renderer();
    ~Renderer();

    // Returns the number of pixels painted; 0 if the picture is as it was.
    std::int64_t draw(Frame frame);
    // Waits until the driver has done all that it was asked.
    void finish() const;
    void show_in_window() const;
    scene::Image picture() const;

    // A smooth picture of one room, half the size of its view. The window's picture is left as it is.
    scene::Image thumbnail(const scene::DrawList& room);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace roomfall::render
