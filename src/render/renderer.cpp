#include "render/renderer.hpp"

#include <string_view>

#include "render/moving_pass.hpp"
#include "render/panel_pass.hpp"
#include "render/still_pass.hpp"

namespace roomfall::render {
namespace {

#ifdef __EMSCRIPTEN__
constexpr GLenum renderer_name = 0x9246;  // Of WEBGL_debug_renderer_info. GL_RENDERER only names the browser.
#else
constexpr GLenum renderer_name = GL_RENDERER;
#endif

bool drawn_by_cpu() {
    const auto* given = reinterpret_cast<const char*>(glGetString(renderer_name));
    const std::string_view name = given != nullptr ? given : "";
    const auto mentions = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
    return mentions("llvmpipe") || mentions("softpipe") || mentions("SwiftShader") || mentions("Software");
}

int samples_wanted() {
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    return std::min(most, 4);
}

bool same_background(const scene::Still& a, const scene::Still& b) {
    return a.background == b.background && a.textures.background == b.textures.background;
}

bool same_stills(const std::vector<scene::DrawList>& a, const std::vector<scene::DrawList>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const auto& p, const auto& q) { return p.still == q.still; });
}

}  // namespace

// The pictures that are kept between frames. Each starts as a copy of the one before:
// the background, then the still rooms, then the whole window. With multisampling only the last is kept.
struct Layers {
    Layers(ivec2 size, bool fine, bool window_order)
        : depth(
              make_renderbuffer(fine ? GL_DEPTH_COMPONENT24 : GL_DEPTH_COMPONENT16, size, fine ? samples_wanted() : 0)),
          rooms(fine ? Target(size, depth, samples_wanted()) : Target(size, &depth, window_order)),
          window(size, fine ? nullptr : &depth, window_order && !fine) {
        if (!fine) background.emplace(size, nullptr, window_order);
    }

    Renderbuffer depth;
    std::optional<Target> background;
    Target rooms;
    Target window;
};

class Renderer::Parts {
public:
    const bool software = drawn_by_cpu();

    const Target& window() const { return layers_->window; }

    std::int64_t draw(Frame frame) {
        prepare(frame);
        Damage damage(window().whole());
        const bool afresh =
            drawn_.size() != frame.rooms.size() || !same_background(drawn_[0].still, frame.rooms[0].still);
        const bool stills_changed = afresh || !same_stills(drawn_, frame.rooms);
        if (afresh) damage.add_all();
        for (std::size_t i = 0; !afresh && i < drawn_.size(); ++i) {
            if (stills_changed) {
                add_extent(damage, drawn_[i]);
                add_extent(damage, frame.rooms[i]);
            } else {
                add_changes(damage, drawn_[i], frame.rooms[i]);
            }
        }
        if (!tools_.fine && afresh) draw_background(frame.rooms[0].still, *layers_->background);
        if (!tools_.fine && stills_changed) draw_stills(frame.rooms, damage);
        const bool rooms_changed = !damage.rects().empty();
        panels_.update(frame.panels, damage);

        if (!tools_.fine) {
            restore(damage);
            for (const scene::DrawList& room : frame.rooms) moving_.draw(tools_, room, damage);
        } else {
            if (rooms_changed) draw_whole(frame.rooms, layers_->rooms);
            restore(damage);
        }
        panels_.draw(tools_, frame.window, damage);
        drawn_ = std::move(frame.rooms);

        std::int64_t painted = 0;
        for (const Rect& rect : damage.rects()) painted += static_cast<std::int64_t>(rect.size().x * rect.size().y);
        if (painted > 0) tools_.textures.end_frame();
        return painted;
    }

    scene::Image thumbnail(const scene::DrawList& room) {
        const ivec2 size = room.still.view.window;
        const Renderbuffer depth = make_renderbuffer(GL_DEPTH_COMPONENT24, size, 0);
        const Target target(size, &depth, window_order());
        draw_whole({room}, target);
        return scene::halved(target.read());
    }

private:
    bool window_order() const {
#ifdef __EMSCRIPTEN__
        return false;
#else
        return software;
#endif
    }

    void prepare(const Frame& frame) {
        const bool fine = frame.quality == Quality::Automatic ? !software : frame.quality == Quality::Fine;
        if (layers_ && window().size() == frame.window && fine == tools_.fine) return;
        tools_.fine = fine;
        layers_.emplace(frame.window, fine, window_order());
        drawn_.clear();
    }

    void draw_rooms(const std::vector<scene::DrawList>& rooms, const Target& target) {
        target.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        if (stills_.size() < rooms.size()) stills_.resize(rooms.size());
        for (std::size_t i = 0; i < rooms.size(); ++i) stills_[i].draw(tools_, rooms[i].still, target);
    }

    void draw_background(const scene::Still& still, const Target& target) {
        target.bind();
        glDisable(GL_SCISSOR_TEST);
        draw_backdrop(tools_, still, target.size());
    }

    // `damage` covers the rooms as they were and as they are.
    void draw_stills(const std::vector<scene::DrawList>& rooms, const Damage& damage) {
        for (const Rect& rect : damage.rects()) layers_->rooms.copy_from(*layers_->background, rect);
        draw_rooms(rooms, layers_->rooms);
    }

    void draw_whole(const std::vector<scene::DrawList>& rooms, const Target& target) {
        draw_background(rooms.front().still, target);
        draw_rooms(rooms, target);
        Damage everything(target.whole());
        everything.add_all();
        for (const scene::DrawList& room : rooms) moving_.draw(tools_, room, everything);
    }

    void restore(const Damage& damage) const {
        for (const Rect& rect : damage.rects()) window().copy_from(layers_->rooms, rect);
        window().bind();
    }

    Tools tools_;
    std::optional<Layers> layers_;
    std::vector<StillPass> stills_;
    MovingPass moving_;
    PanelPass panels_;
    std::vector<scene::DrawList> drawn_;
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) { glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); }
Renderer::~Renderer() = default;

bool Renderer::software() const { return parts_->software; }
std::int64_t Renderer::draw(Frame frame) { return parts_->draw(std::move(frame)); }
void Renderer::show_in_window() const { parts_->window().copy_to_window(); }
scene::Image Renderer::picture() const { return parts_->window().read(); }
scene::Image Renderer::thumbnail(const scene::DrawList& room) { return parts_->thumbnail(room); }

}  // namespace roomfall::render
