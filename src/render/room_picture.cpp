#include "render/room_picture.hpp"
#include "render/backdrop_pass.hpp"
#include "render/glow_pass.hpp"

namespace roomfall::render {
namespace {

// Each of its layers starts as a copy of the one before.
class CachedPicture final : public RoomPicture {
public:
    explicit CachedPicture(ivec2 size)
        : depth_(make_renderbuffer(GL_DEPTH_COMPONENT16, size, 0)),
          background_(size, nullptr),
          stills_(size, &depth_),
          whole_(size, &depth_) {}

    void update(RoomPasses& passes, Rooms rooms, const Change& change, const Damage& damage) override {
        if (change.background) {
            passes.draw_background(rooms, background_);
            stills_.copy_from(background_, stills_.whole());
            passes.draw_stills(rooms, stills_);
        } else if (!change.stale.empty()) {
            for (const StaleRoom& each : change.stale) stills_.copy_from(background_, each.place);
            passes.draw_stills(rooms, change.stale, stills_);
        }
        for (const Rect& rect : damage.rects()) whole_.copy_from(stills_, rect);
        passes.draw_moving(rooms, whole_, damage);
    }
    const Target& target() const override { return whole_; }

private:
    Renderbuffer depth_;
    Target background_;
    Target stills_;
    Target whole_;
};

int samples_wanted() {
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    return std::min(most, 4);
}

class FullPicture final : public RoomPicture {
public:
    explicit FullPicture(ivec2 size)
        : depth_(make_renderbuffer(GL_DEPTH_COMPONENT24, size, samples_wanted())),
          samples_(size, depth_, samples_wanted()),
          glow_(size) {}

    void update(RoomPasses& passes, Rooms rooms, const Change& /*change*/, const Damage& /*damage*/) override {
        passes.draw_all(rooms, samples_);
        glow_.draw(passes.tools.programs, samples_);
    }
    const Target& target() const override { return glow_.target(); }

private:
    Renderbuffer depth_;
    Target samples_;
    GlowPass glow_;
};

}  // namespace

void RoomPasses::draw_background(Rooms rooms, const Target& target) {
    target.bind();
    glDisable(GL_SCISSOR_TEST);
    draw_backdrop(tools, rooms.front().still, target.size());
}

void RoomPasses::draw_stills(Rooms rooms, const Target& target) {
    target.bind();
    glDisable(GL_SCISSOR_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    if (stills_.size() < rooms.size()) stills_.resize(rooms.size());
    for (std::size_t i = 0; i < rooms.size(); ++i) stills_[i].draw(tools, rooms[i].still, target);
}

void RoomPasses::draw_stills(Rooms rooms, std::span<const StaleRoom> stale, const Target& target) {
    target.bind();
    glEnable(GL_SCISSOR_TEST);
    for (const StaleRoom& each : stale) {
        set_scissor(each.place);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
    for (const StaleRoom& each : stale) stills_[each.room].draw(tools, rooms[each.room].still, target);
}

void RoomPasses::draw_moving(Rooms rooms, const Target& target, const Damage& damage) {
    target.bind();
    for (const scene::DrawList& room : rooms) moving_.draw(tools, room, damage);
}

void RoomPasses::draw_all(Rooms rooms, const Target& target) {
    draw_background(rooms, target);
    draw_stills(rooms, target);
    Damage everything(target.whole());
    everything.add_all();
    draw_moving(rooms, target, everything);
}

std::unique_ptr<RoomPicture> RoomPicture::cached(ivec2 size) { return std::make_unique<CachedPicture>(size); }
std::unique_ptr<RoomPicture> RoomPicture::full(ivec2 size) { return std::make_unique<FullPicture>(size); }

}  // namespace roomfall::render
