#include "scene/effects.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace roomfall::scene {
namespace {

constexpr float between_flashes = 0.34F;  // Seconds.
constexpr int most_beams_a_wave = 2;
constexpr int most_rippling_tiles = 150;
constexpr std::size_t most_sparks = 1500;
constexpr int lavish_sparks = 4;  // Times as many.
constexpr Colour chain_ink = rgb(0xff8cf0);

Popup popup_for(const event::Erased& erased, bool thaw) {
    Popup popup{
        .points = erased.points, .cross = erased.erasure.has_cross(), .wave = erased.wave, .flair = erased.flair};
    for (const Unit unit : erased.erasure.units) popup.units.add(unit.kind);
    const bool several = popup.cross || popup.units.total() >= 4 || erased.flair.spin != Spin::None;
    popup.grade = erased.flair.emptied                         ? Grade::Emptied
                  : thaw && (several || popup.units.plane > 0) ? Grade::Thaw
                  : popup.units.plane > 0                      ? Grade::Plane
                  : erased.wave > 1                            ? Grade::Chain
                  : several                                    ? Grade::Cross
                                                               : Grade::Line;
    return popup;
}

}  // namespace

void Effects::notice(const Event& event, const Game& game, const Style& style) {
    const RoomSize size = game.rules().size;
    const bool lively = !style.comfort.reduced_motion;
    const Overloaded answer{
        [&](const event::Locked& locked) {
            thawing_ = false;
            // A lock that erases leaves the flash to its wave.
            if (lively)
                add_landing(locked, game.status() != Status::Erasing && game.rules().fade_ticks > 0 && take_flash());
        },
        [&](const event::Refused& refused) {
            if (style.aids.refusals && !size.one_deep()) add_refusal(refused, size);
        },
        [&](const event::Rose& rose) {
            if (lively) add_rise(rose, size);
        },
        [&](const event::Completed&) { flashing_ = lively && take_flash(); },
        [&](const event::Erased& erased) {
            const Popup popup = popup_for(erased, std::exchange(thawing_, false));
            add_popup(popup);
            if (lively) add_wave(erased, popup.grade, style);
        },
        [&](const event::Spun& spun) { add_popup({.points = spun.points, .flair = {.spin = spun.spin}}); },
        [&](const event::SpedUp& sped) {
            add_popup({.speed = sped.speed});
            if (lively) add_sweep(size, ink::hint, 2);
        },
        [&](const event::Charged&) {
            if (lively) particles_.rings.push_back({{size.width, 0, size.depth}, 1.2F, 0, ink::ice, 0.7F});
        },
        [&](const event::Froze&) {
            const float top = height(size);
            for (int ring = 0; lively && ring < 3; ++ring)
                particles_.rings.push_back(
                    {{size.width, top, size.depth}, 0, -top, ink::ice, 0.7F, -0.1F * static_cast<float>(ring)});
        },
        [&](const event::Thawed&) { thawing_ = true; },
        [&](const event::Won&) { celebrate(ink::hint, 3, size, style); },
        [](const auto&) {},
    };
    std::visit(answer, event);
}

void Effects::set_frame(float layers, float piece_lowered) {
    layers_ = layers;
    piece_lowered_ = piece_lowered;
}

void Effects::advance(float seconds) {
    particles_.advance(seconds);
    grow_old(popups_, seconds);
    since_flash_ += seconds;
}

bool Effects::take_flash() {
    if (since_flash_ < between_flashes) return false;
    since_flash_ = 0;
    return true;
}

float Effects::height(RoomSize size) const { return std::min(layers_, static_cast<float>(size.height)); }

float Effects::random(float low, float high) {
    return glm::mix(low, high, static_cast<float>(rng_.below(1001)) / 1000);
}

// A chain's next wave takes the place of the last.
void Effects::add_popup(const Popup& popup) {
    std::erase_if(popups_, [&](const Popup& other) { return (other.speed > 0) == (popup.speed > 0); });
    popups_.push_back(popup);
}

void Effects::add_afterimage(Cell cell, Colour colour) {
    const Ink fading{.fill = rgba(glm::mix(colour, white, flashing_ ? 0.5F : 0)), .hidden = 1};
    particles_.glows.push_back({to_vec(cell) + 0.03F, to_vec(cell) + 0.97F, {}, fading, 0.3F});
}

void Effects::add_landing(const event::Locked& locked, bool flash) {
    for (const Cell cell : locked.cells) {
        const vec3 low = to_vec(cell);
        if (flash)
            particles_.glows.push_back(
                {low - 0.01F, low + 1.01F, {}, {.fill = rgba(white, locked.dropped ? 0.7F : 0.4F)}, 0.2F});
        const bool on_top = std::find(locked.cells.begin(), locked.cells.end(), cell + up) == locked.cells.end();
        if (locked.fall > 1 && on_top) {
            const auto length = static_cast<float>(std::min(locked.fall, 4));
            particles_.glows.push_back({low + vec3(0.3F, 1, 0.3F), low + vec3(0.7F, 1 + length, 0.7F),
                                        vec3(-0.2F, 0, -0.2F), Ink{.fill = rgba(white, 0.3F)}, 0.15F});
        }
    }
}

// The flash of the piece that has just locked would be left under it, and gives way to the new layers' frame.
void Effects::add_rise(const event::Rose& rose, RoomSize size) {
    particles_.glows.clear();
    const vec3 high(size.width, rose.layers, size.depth);
    particles_.glows.push_back({vec3(-0.02F), high + 0.02F, {}, {rgba(ink::danger, 0.3F), rgba(white), 2}, 0.45F});
}

// A cube in the way is framed. A wall in the way shows as a pane where the piece would have gone through.
void Effects::add_refusal(const event::Refused& refused, RoomSize size) {
    const vec3 down(0, piece_lowered_, 0);
    for (const Cell cell : refused.in_the_way) {
        const vec3 low = glm::clamp(to_vec(cell), vec3(0), extent_of(size)) - 0.03F - down;
        const vec3 high = glm::clamp(to_vec(cell) + 1.F, vec3(0), extent_of(size)) + 0.03F - down;
        std::erase_if(particles_.glows, [&](const Glow& glow) { return glow.low == low && glow.high == high; });
        particles_.glows.push_back({low, high, {}, {rgba(ink::danger, 0.55F), rgba(white), 2, 0.85F}, 0.5F});
    }
}

// Rings that climb the room.
void Effects::add_sweep(RoomSize size, Colour colour, int rings) {
    for (int ring = 0; ring < rings; ++ring)
        particles_.rings.push_back(
            {{size.width, 0, size.depth}, 0.15F, height(size), colour, 0.9F, -0.13F * static_cast<float>(ring)});
}

void Effects::add_wave(const event::Erased& erased, Grade grade, const Style& style) {
    const Erasure& erasure = erased.erasure;
    const RoomSize size = erasure.cubes.size();
    const vec3 at(size.width, erasure.units.front().y, size.depth);
    if (flashing_) add_lines(erasure);
    add_sparks(erasure, grade, style);
    if (grade >= Grade::Cross) particles_.rings.push_back({at + vec3(0, 0.5F, 0), 0.9F, 0, ink::complete, 0.5F});
    for (int wave = 2; wave <= std::min(erased.wave, 5); ++wave)
        particles_.rings.push_back(
            {at, 0.8F * static_cast<float>(wave), 0, chain_ink, 0.7F, -0.06F * static_cast<float>(wave)});
    for (const Unit unit : erasure.units) {
        if (unit.kind == UnitKind::Plane) add_plane(size, unit.y);
    }
    if (grade == Grade::Thaw) add_sweep(size, ink::ice, 4);
    if (grade < Grade::Emptied) return;
    add_ripple(size);
    add_sweep(size, ink::complete, 3);
    celebrate(ink::complete, 2, size, style);
}

// Lines shoot out along their length, and a cross shoots a beam up from where it meets.
void Effects::add_lines(const Erasure& erasure) {
    const RoomSize size = erasure.cubes.size();
    const std::vector<Unit>& units = erasure.units;
    int beams = 0;
    for (const Unit unit : units) {
        if (unit.kind == UnitKind::Plane) continue;
        const Box box = unit.box(size);
        const vec3 growth = unit.kind == UnitKind::XLine ? vec3(1.6F, -0.45F, -0.45F) : vec3(-0.45F, -0.45F, 1.6F);
        particles_.glows.push_back({to_vec(box.low),
                                    to_vec(box.high) + 1.F,
                                    growth,
                                    {.fill = rgba(ink::complete, 0.6F), .hidden = 0.4F},
                                    0.3F});
        if (unit.kind != UnitKind::XLine) continue;
        const auto crossing = std::find_if(
            units.begin(), units.end(), [&](Unit other) { return other.kind == UnitKind::ZLine && other.y == unit.y; });
        if (crossing == units.end() || ++beams > most_beams_a_wave) continue;
        const vec3 meeting(crossing->at, unit.y, unit.at);
        particles_.glows.push_back({meeting,
                                    {meeting.x + 1, std::max(meeting.y + 1, height(size)), meeting.z + 1},
                                    {-0.45F, 0, -0.45F},
                                    Ink{.fill = rgba(ink::hint, 0.6F), .hidden = 0.4F},
                                    0.5F});
    }
}

// It spreads in rings, and beams stand at the room's corners.
void Effects::add_plane(RoomSize size, int y) {
    const vec3 extent(size.width, y, size.depth);
    for (const float ring : {0.F, 1.F, 2.F})
        particles_.rings.push_back({extent + vec3(0, 0.5F, 0), 4.2F - 1.2F * ring, 0, ring == 1 ? ink::complete : white,
                                    0.85F, -0.09F * ring});
    for (const auto [x, z] : quad_corners) {
        const vec3 foot = extent * vec3(x, 1, z);
        const vec3 half(0.22F, 0, 0.22F);
        particles_.glows.push_back({foot - half,
                                    vec3(foot.x, std::max(foot.y + 1, height(size)), foot.z) + half,
                                    -half,
                                    {.fill = rgba(ink::complete, 0.85F)},
                                    0.8F});
    }
}

// The floor's tiles light up from the middle outward.
void Effects::add_ripple(RoomSize size) {
    if (size.columns() > most_rippling_tiles) return;
    const vec3 middle = extent_of(size) * vec3(0.5F, 0, 0.5F);
    for (int column = 0; column < size.columns(); ++column) {
        const int row = column / size.width;
        const vec3 low(column % size.width, 0, row);
        const float wait = 0.5F * glm::distance(low + vec3(0.5F, 0, 0.5F), middle) / glm::length(middle);
        particles_.glows.push_back({low + vec3(0.05F, 0, 0.05F),
                                    low + vec3(0.95F, 0.06F, 0.95F),
                                    {},
                                    {.fill = rgba(ink::complete, 0.8F)},
                                    0.5F,
                                    -wait});
    }
}

// They fly outward, away from where the next piece may land.
void Effects::add_sparks(const Erasure& erasure, Grade grade, const Style& style) {
    const RoomSize size = erasure.cubes.size();
    const Cells cells = erasure.cubes.cells();
    const LayerColours layers = style.layers();
    const auto greatness = static_cast<float>(grade);
    const int count = std::array{12, 28, 40, 64, 96, 96}[static_cast<int>(grade)] * (style.lavish ? lavish_sparks : 1);
    for (int i = 0; i < count && particles_.sparks.size() < most_sparks; ++i) {
        const Cell cell = cells[rng_.below(static_cast<int>(cells.size()))];
        const vec3 outward = (centre_of(cell) / extent_of(size) - 0.5F) * vec3(2, 0, 2);
        Spark spark{.position = centre_of(cell),
                    .colour = grade == Grade::Thaw && i % 2 == 0 ? ink::ice : glm::mix(layers[cell.y], white, 0.25F)};
        spark.velocity = outward * random(2, 5 + 2.4F * greatness);
        spark.velocity.x += random(-2, 2);
        spark.velocity.y = random(2, 7 + 2.4F * greatness);
        spark.velocity.z += size.one_deep() ? 0 : random(-2, 2);
        if (size.one_deep()) spark.position.z = 1.1F;
        spark.size = random(0.06F, style.lavish ? 0.13F : 0.17F);
        spark.life = random(0.35F, 0.6F + 0.14F * greatness);
        particles_.sparks.push_back(spark);
    }
}

void Effects::celebrate(Colour colour, int rockets, RoomSize size, const Style& style) {
    if (style.comfort.reduced_motion) return;
    const vec3 extent(size.width, height(size), size.depth);
    const float speed = 0.75F * glm::length(extent);
    const int count = 36 * (style.lavish ? lavish_sparks : 1);
    const float first = particles_.sparks.empty() ? 0 : std::min(0.F, particles_.sparks.back().age - between_flashes);
    for (int rocket = 0; rocket < rockets && particles_.sparks.size() < most_sparks; ++rocket) {
        vec3 centre = extent;
        centre.x *= rocket % 2 == 0 ? random(0, 0.3F) : random(0.7F, 1);
        centre.y *= random(0.55F, 0.85F);
        centre.z *= size.one_deep() ? 1.1F : random(0.2F, 0.8F);
        for (int i = 0; i < count; ++i) {
            // A sunflower's spiral covers a sphere evenly.
            const float y = 1 - 2 * (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
            const float angle = static_cast<float>(i) * std::numbers::pi_v<float> * (3 - std::sqrt(5.F));
            const vec2 round = vec2(std::cos(angle), size.one_deep() ? 0 : std::sin(angle)) * std::sqrt(1 - y * y);
            const Colour own = i % 4 == 0 ? style.layers()[rocket] : colour;
            particles_.sparks.push_back({centre, vec3(round.x, y, round.y) * speed, own, speed / 70, random(0.8F, 1.1F),
                                         first - between_flashes * static_cast<float>(rocket)});
        }
    }
}

}  // namespace roomfall::scene
