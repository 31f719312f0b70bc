#pragma once

#include <imgui.h>

#include <array>
#include <cstring>

#include "render/cube_shader.hpp"
#include "render/damage.hpp"

namespace roomfall::render {

// Draws Dear ImGui's output, whose texture ids are pointers to scene::Image.
// It takes the place of the library's back end, which cannot tell what changed or draw only that.
class PanelPass {
public:
    PanelPass();

    // Takes in a frame's triangles, and adds where they differ from the last frame's.
    void update(const ImDrawData* data, Damage& damage);
    // The images must still be alive.
    void draw(Tools& tools, ivec2 window, const Damage& damage);

private:
    struct Triangle {
        std::array<ImDrawVert, 3> corners;
        Rect clip;
        std::uint32_t image_id = 0;

        Rect covered() const;
        friend bool operator==(const Triangle& a, const Triangle& b) {
            return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
        }
    };

    std::vector<std::vector<Triangle>> layers_;  // One for each of ImGui's lists.
    std::vector<Triangle> scratch_;
    std::map<std::uint32_t, const scene::Image*> images_;
    Geometry geometry_;
};

}  // namespace roomfall::render
