#pragma once

#include <memory>
#include <vector>

#include "scene/draw_list.hpp"

struct ImDrawData;

namespace roomfall::render {

// Multisampling and soft shadows. Automatic has them on a real GPU only.
enum class Quality : std::uint8_t { Automatic, Fast, Fine };

struct Frame {
    scene::ivec2 window{1, 1};
    std::vector<scene::DrawList> rooms;  // At least one. The first gives the background.
    const ImDrawData* panels = nullptr;
    Quality quality = Quality::Automatic;
};

// Keeps a picture of the window, and paints again only the parts of it that have changed.
// It needs a current GL context for all its life.
class Renderer {
public:
    Renderer();
    ~Renderer();

    // Whether the GL is drawn by the CPU.
    bool software() const;

    // Returns the number of pixels painted; 0 if the picture is as it was.
    std::int64_t draw(Frame frame);
    void show_in_window() const;
    scene::Image picture() const;

    // A smooth picture of one room, half the size of its view. The window's picture is left as it is.
    scene::Image thumbnail(const scene::DrawList& room);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace roomfall::render
