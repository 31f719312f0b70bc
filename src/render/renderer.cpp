#include "render/renderer.hpp"

#include "render/panel_pass.hpp"
#include "render/room_picture.hpp"

namespace roomfall::render {
namespace {

// Those whose still parts have changed; or all, if one of those overlaps a room that would then lose pixels to it.
std::vector<StaleRoom> stale_rooms(Rooms before, Rooms after, bool anew, Rect picture) {
    std::vector<bool> stale(after.size());
    for (std::size_t i = 0; i < after.size(); ++i) stale[i] = anew || before[i].still != after[i].still;
    if (std::find(stale.begin(), stale.end(), true) == stale.end()) return {};

    std::vector<Rect> places;
    for (std::size_t i = 0; i < after.size(); ++i) {
        const Rect both = extent_of(before[i]).with(extent_of(after[i]));
        places.push_back(Rect{glm::floor(both.low), glm::ceil(both.high)}.within(picture));
    }
    bool overlap = false;
    for (std::size_t i = 0; i < after.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) overlap |= stale[i] != stale[k] && places[i].overlaps(places[k]);
    }
    std::vector<StaleRoom> rooms;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if ((stale[i] || overlap) && !places[i].empty()) rooms.push_back({i, places[i]});
    }
    return rooms;
}

Change change_between(Rooms before, Rooms after, bool anew, Rect picture) {
    const auto same_background = [](const scene::Still& a, const scene::Still& b) {
        return a.backdrop == b.backdrop && a.textures.background == b.textures.background;
    };
    if (before.size() != after.size() || !same_background(before[0].still, after[0].still)) return {.background = true};
    return {.stale = stale_rooms(before, after, anew, picture)};
}

Damage damage_between(Rooms before, Rooms after, const Change& change, Rect picture) {
    Damage damage(picture);
    if (change.background) damage.add_all();
    auto stale = change.stale.begin();
    for (std::size_t i = 0; !change.background && i < before.size(); ++i) {
        if (stale != change.stale.end() && stale->room == i) {
            damage.add(stale++->place);
        } else {
            add_changes(damage, before[i], after[i]);
        }
    }
    return damage;
}

// Restates what a room measures in the window's pixels in those of a smaller or larger picture.
void rescale(scene::DrawList& room, ivec2 picture, float resolution) {
    room.still.view.window = picture;
    for (scene::Marks* marks : {&room.under, &room.over}) {
        for (scene::Mark& mark : *marks) mark.ink.border_width *= resolution;
    }
}

}  // namespace

class Renderer::Parts {
public:
    const Target& window() const { return window_.value(); }

    std::int64_t draw(Frame frame) {
        prepare(frame);
        Damage damage(window().whole());
        panels_.update(frame.panels, damage);
        if (frame.rooms.empty()) {
            clear(damage);
        } else {
            update_rooms(frame, damage);
            for (const Rect& rect : damage.rects()) window().copy_from(rooms_->target(), rect);
        }
        window().bind();
        panels_.draw(passes_.tools, frame.window, damage);

        std::int64_t painted = 0;
        for (const Rect& rect : damage.rects()) painted += static_cast<std::int64_t>(rect.size().x * rect.size().y);
        if (painted > 0) passes_.tools.textures.end_frame();
        return painted;
    }

    void finish() const {
        if (window_) window_->wait();
    }

    scene::Image thumbnail(const scene::DrawList& room) {
        const ivec2 size = room.still.view.window;
        const Renderbuffer depth = make_renderbuffer(GL_DEPTH_COMPONENT24, size, 0);
        const Target target(size, &depth);
        passes_.draw_all({&room, 1}, target);
        return scene::halved(target.read());
    }

private:
    void prepare(const Frame& frame) {
        if (window_ && window().size() == frame.window && detail_ == frame.detail) return;
        detail_ = frame.detail;
        passes_.tools.effects = detail_.effects;
        const ivec2 size = glm::max(ivec2(glm::round(scene::vec2(frame.window) * detail_.resolution)), 1);
        rooms_.reset();  // First, so that the two never need memory at once.
        window_.emplace(frame.window, nullptr, detail_.multisampling ? Target::Order::Rgba : Target::windows_order);
        rooms_ = detail_.multisampling ? RoomPicture::full(size) : RoomPicture::cached(size);
        drawn_.clear();
    }

    // It takes no shader. The colour is the one that the web page has while it loads.
    void clear(Damage& in_window) {
        const scene::vec3 colour = scene::rgb(0x080b18);
        window().bind();
        glDisable(GL_SCISSOR_TEST);
        glClearColor(colour.r, colour.g, colour.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        in_window.add_all();
        drawn_.clear();
    }

    // Adds the parts of the window that the rooms have changed.
    void update_rooms(Frame& frame, Damage& in_window) {
        const Target& picture = rooms_->target();
        const bool stretched = picture.size() != frame.window;
        if (stretched) {
            for (scene::DrawList& room : frame.rooms) rescale(room, picture.size(), detail_.resolution);
        }
        const Change change = change_between(drawn_, frame.rooms, frame.anew, picture.whole());
        Damage damage = damage_between(drawn_, frame.rooms, change, picture.whole());
        // A glow reaches far past what has changed.
        if (detail_.multisampling && !damage.rects().empty()) damage.add_all();
        if (!damage.rects().empty()) rooms_->update(passes_, frame.rooms, change, damage);
        drawn_ = std::move(frame.rooms);

        // Stretching blends each pixel with its neighbours.
        const scene::vec2 stretch = scene::vec2(frame.window) / scene::vec2(picture.size());
        for (const Rect& rect : damage.rects()) {
            const Rect reach = rect.grown(stretched ? 1 : 0);
            in_window.add({reach.low * stretch, reach.high * stretch});
        }
    }

    Detail detail_;
    RoomPasses passes_;
    std::unique_ptr<RoomPicture> rooms_;
    std::optional<Target> window_;
    PanelPass panels_;
    std::vector<scene::DrawList> drawn_;
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) { glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); }
Renderer::~Renderer() = default;

std::int64_t Renderer::draw(Frame frame) { return parts_->draw(std::move(frame)); }
void Renderer::finish() const { parts_->finish(); }
void Renderer::show_in_window() const { parts_->window().copy_to_window(); }
scene::Image Renderer::picture() const { return parts_->window().read(); }
scene::Image Renderer::thumbnail(const scene::DrawList& room) { return parts_->thumbnail(room); }

}  // namespace roomfall::render
