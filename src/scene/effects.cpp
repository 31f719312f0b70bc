#include "scene/effects.hpp"

#include <algorithm>

namespace roomfall::scene {
namespace {

constexpr int most_sparks_a_wave = 48;
constexpr int most_beams_a_wave = 2;
constexpr float gravity = 14;  // Cubes a second, each second.

template <typename Item>
void grow_old(std::vector<Item>& items, float seconds) {
    for (Item& item : items) item.age += seconds;
    std::erase_if(items, [](const Item& item) { return item.age >= item.life; });
}

}  // namespace

void Effects::notice(const Event& event, const Game& game, const Style& style) {
    const bool lively = !style.comfort.reduced_motion;
    if (const auto* locked = std::get_if<event::Locked>(&event)) {
        if (lively) add_landing(*locked);
    } else if (const auto* refused = std::get_if<event::Refused>(&event)) {
        if (style.aids.refusals && !game.rules().size.one_deep()) add_refusal(*refused, game.rules().size);
    } else if (const auto* rose = std::get_if<event::Rose>(&event)) {
        if (lively) add_rise(*rose, game.rules().size);
    } else if (std::holds_alternative<event::Froze>(event)) {
        if (lively) add_frost(game.rules().size);
    } else if (const auto* spun = std::get_if<event::Spun>(&event)) {
        popups_ = {{.position = centre_of(bounds(spun->cells)), .points = spun->points, .flair = {.spin = spun->spin}}};
    } else if (const auto* erased = std::get_if<event::Erased>(&event)) {
        add_popup(*erased);
        if (!lively) return;
        add_bursts(*erased);
        add_sparks(*erased, style.comfort.palette);
    }
}

void Effects::add_landing(const event::Locked& locked) {
    for (const Cell cell : locked.cells) {
        const vec3 low = to_vec(cell);
        glows_.push_back({low - 0.01F, low + 1.01F, {}, {.fill = rgba(white, locked.dropped ? 0.7F : 0.4F)}, 0.2F});
        const bool on_top = std::find(locked.cells.begin(), locked.cells.end(), cell + up) == locked.cells.end();
        if (locked.fall > 1 && on_top) {
            const auto length = static_cast<float>(std::min(locked.fall, 4));
            glows_.push_back({low + vec3(0.3F, 1, 0.3F), low + vec3(0.7F, 1 + length, 0.7F), vec3(-0.2F, 0, -0.2F),
                              Ink{.fill = rgba(white, 0.3F)}, 0.15F});
        }
    }
}

// The flash of the piece that has just locked would be left under it, and gives way to that of the new layers.
void Effects::add_rise(const event::Rose& rose, RoomSize size) {
    glows_.clear();
    const vec3 high(size.width, rose.layers, size.depth);
    glows_.push_back({vec3(-0.02F), high + 0.02F, {}, {rgba(ink::danger, 0.5F), rgba(white), 2}, 0.45F});
}

void Effects::add_frost(RoomSize size) {
    const vec3 high(size.width, size.height, size.depth);
    glows_.push_back({vec3(0), high, vec3(0.7F), {rgba(ink::ice, 0.3F), rgba(white), 2.5F, 1}, 0.5F});
}

void Effects::add_afterimage(Cell cell, Colour colour) {
    const Ink fading{.fill = rgba(glm::mix(colour, white, 0.4F)), .hidden = 1};
    glows_.push_back({to_vec(cell) + 0.03F, to_vec(cell) + 0.97F, {}, fading, 0.3F});
}

// A cube in the way is framed. A wall in the way shows as a pane where the piece would have gone through.
void Effects::add_refusal(const event::Refused& refused, RoomSize size) {
    for (const Cell cell : refused.in_the_way) {
        const vec3 low = glm::clamp(to_vec(cell), vec3(0), extent_of(size)) - 0.03F;
        const vec3 high = glm::clamp(to_vec(cell) + 1.F, vec3(0), extent_of(size)) + 0.03F;
        std::erase_if(glows_, [&](const Glow& glow) { return glow.low == low && glow.high == high; });
        glows_.push_back({low, high, {}, {rgba(ink::danger, 0.55F), rgba(white), 2, 0.85F}, 0.5F});
    }
}

// Lines shoot out along their length, a cross shoots a beam up from where it meets, a plane spreads as a ring,
// and each wave of a chain adds a ring round the room.
void Effects::add_bursts(const event::Erased& erased) {
    const RoomSize size = erased.erasure.cubes.size();
    const vec3 extent = extent_of(size);
    const std::vector<Unit>& units = erased.erasure.units;
    const Ink ring{{}, rgba(white, 0.9F), 2.5F, 0.6F};
    int beams = 0;
    for (const Unit unit : units) {
        const Box box = unit.box(size);
        const vec3 low = to_vec(box.low);
        const vec3 high = to_vec(box.high) + 1.F;
        if (unit.kind == UnitKind::Plane) {
            glows_.push_back({low, high, {0.6F, -0.45F, 0.6F}, ring, 0.3F});
            continue;
        }
        const vec3 growth = unit.kind == UnitKind::XLine ? vec3(1.2F, -0.45F, -0.45F) : vec3(-0.45F, -0.45F, 1.2F);
        glows_.push_back({low, high, growth, {.fill = rgba(ink::complete, 0.6F), .hidden = 0.6F}, 0.3F});
        if (unit.kind != UnitKind::XLine) continue;
        const auto crossing = std::find_if(
            units.begin(), units.end(), [&](Unit other) { return other.kind == UnitKind::ZLine && other.y == unit.y; });
        if (crossing == units.end() || ++beams > most_beams_a_wave) continue;
        const vec3 meeting(crossing->at, unit.y, unit.at);
        glows_.push_back({meeting,
                          {meeting.x + 1, extent.y, meeting.z + 1},
                          {-0.45F, 0, -0.45F},
                          Ink{.fill = rgba(ink::hint, 0.6F), .hidden = 0.6F},
                          0.5F});
    }
    for (int wave = 2; wave <= std::min(erased.wave, 5); ++wave) {
        const auto y = static_cast<float>(units.front().y);
        const float spread = 0.35F * static_cast<float>(wave);
        glows_.push_back({{0, y, 0},
                          {extent.x, y + 0.1F, extent.z},
                          {spread, 0, spread},
                          Ink{{}, rgba(rgb(0xff8cf0)), 3, 0.7F},
                          0.55F});
    }
}

void Effects::add_sparks(const event::Erased& erased, Palette palette) {
    const Cells cells = erased.erasure.cubes.cells();
    const int count = std::min(most_sparks_a_wave, static_cast<int>(cells.size()) * erased.wave);
    for (int i = 0; i < count; ++i) {
        const Cell cell = cells[rng_.below(static_cast<int>(cells.size()))];
        Spark spark{.position = centre_of(cell), .colour = glm::mix(layer_colour(palette, cell.y), white, 0.6F)};
        spark.velocity.x = random(-2, 2);
        spark.velocity.y = random(3, 7);
        spark.velocity.z = erased.erasure.cubes.size().one_deep() ? 0 : random(-2, 2);
        spark.life = random(0.3F, 0.55F);
        sparks_.push_back(spark);
    }
}

void Effects::add_popup(const event::Erased& erased) {
    Popup popup{.position = centre_of(bounds(erased.erasure.cubes.cells())),
                .points = erased.points,
                .cross = erased.erasure.has_cross(),
                .wave = erased.wave,
                .flair = erased.flair};
    for (const Unit unit : erased.erasure.units) popup.units.add(unit.kind);
    popups_ = {popup};  // A chain's next wave takes the place of the last, so that they never overlap.
}

float Effects::random(float low, float high) {
    return glm::mix(low, high, static_cast<float>(rng_.below(1001)) / 1000);
}

void Effects::advance(float seconds) {
    grow_old(glows_, seconds);
    grow_old(sparks_, seconds);
    grow_old(popups_, seconds);
}

void Effects::draw(Pen& pen) const {
    for (const Glow& glow : glows_) {
        const float left = 1 - glow.age / glow.life;
        const vec3 growth = glow.growth * (1 - left * left);
        Ink ink = glow.ink;
        ink.fill = faded(ink.fill, left);
        ink.border = faded(ink.border, left);
        pen.box(glow.low - growth, glow.high + growth, ink);
    }
    for (const Spark& spark : sparks_) {
        const vec3 at = spark.position + (spark.velocity - vec3(0, gravity * spark.age / 2, 0)) * spark.age;
        pen.diamond(at, 0.16F * (1 - spark.age / spark.life) + 0.03F, {.fill = rgba(spark.colour), .hidden = 0.7F});
    }
}

}  // namespace roomfall::scene
