#include "render/panel_pass.hpp"

#include <cstddef>

namespace roomfall::render {

PanelPass::PanelPass()
    : geometry_(sizeof(ImDrawVert), {{2, GL_FLOAT, false, offsetof(ImDrawVert, pos)},
                                     {2, GL_FLOAT, false, offsetof(ImDrawVert, uv)},
                                     {4, GL_UNSIGNED_BYTE, true, offsetof(ImDrawVert, col)}}) {}

Rect PanelPass::Triangle::covered() const {
    Rect rect = Rect::nothing();
    for (const ImDrawVert& corner : corners) rect = rect.with(scene::vec2(corner.pos.x, corner.pos.y));
    return rect.within(clip);
}

void PanelPass::update(const ImDrawData* data, Damage& damage) {
    const std::size_t lists = data != nullptr ? data->CmdListsCount : 0;
    layers_.resize(std::max(layers_.size(), lists));
    images_.clear();
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        scratch_.clear();
        if (layer < lists) {
            const ImDrawList& list = *data->CmdLists[static_cast<int>(layer)];
            for (const ImDrawCmd& command : list.CmdBuffer) {
                if (command.ElemCount == 0) continue;
                const auto* image = reinterpret_cast<const scene::Image*>(command.GetTexID());
                const auto image_id = static_cast<std::uint32_t>(image->id());
                images_[image_id] = image;
                const ImVec4 clip = command.ClipRect;
                const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
                const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset;
                for (const ImDrawIdx* end = index + command.ElemCount; index != end; index += 3) {
                    scratch_.push_back({{vertices[index[0]], vertices[index[1]], vertices[index[2]]},
                                        {{clip.x, clip.y}, {clip.z, clip.w}},
                                        image_id});
                }
            }
        }
        damage.add_changes(layers_[layer], scratch_, [](const Triangle& triangle) { return triangle.covered(); });
        std::swap(layers_[layer], scratch_);
    }
}

void PanelPass::draw(Tools& tools, ivec2 window, const Damage& damage) {
    // Neighbours that share a picture and a scissor are drawn in one call.
    struct Run {
        Rect scissor;
        std::uint32_t image_id;
        int first;
        int count;
    };
    std::vector<Run> runs;
    std::vector<ImDrawVert> vertices;
    for (const Rect& damaged : damage.rects()) {
        for (const std::vector<Triangle>& layer : layers_) {
            for (const Triangle& triangle : layer) {
                if (!triangle.covered().overlaps(damaged)) continue;
                const Rect scissor = triangle.clip.within(damaged);
                if (runs.empty() || runs.back().scissor != scissor || runs.back().image_id != triangle.image_id) {
                    runs.push_back({scissor, triangle.image_id, static_cast<int>(vertices.size()), 0});
                }
                runs.back().count += 3;
                vertices.insert(vertices.end(), triangle.corners.begin(), triangle.corners.end());
            }
        }
    }
    if (runs.empty()) return;

    tools.programs.use("panel").set("u_window", scene::vec2(window));
    geometry_.set_vertices<ImDrawVert>(vertices);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    for (const Run& run : runs) {
        tools.textures.bind(0, *images_.at(run.image_id), Sampling::Plain);
        set_scissor(run.scissor);
        glDrawArrays(GL_TRIANGLES, run.first, run.count);
    }
}

}  // namespace roomfall::render
