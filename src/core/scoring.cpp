#include "core/scoring.hpp"

#include <algorithm>

namespace roomfall {
namespace {

// The table's entry for that many lines. Each line past its end adds `more`.
template <std::size_t entries>
Score by_lines(const std::array<int, entries>& table, int lines, Score more) {
    const int listed = std::min<int>(lines, entries - 1);
    return table[listed] + (lines - listed) * more;
}

Score modern_points(int lines, Spin spin) {
    constexpr std::array plain{0, 100, 300, 500, 800};
    constexpr std::array mini{100, 200, 400};
    constexpr std::array full{400, 800, 1200, 1600};
    if (spin == Spin::None) return by_lines(plain, lines, 400);
    return spin == Spin::Mini ? by_lines(mini, lines, 400) : by_lines(full, lines, 400);
}

// Each cube pays more, the more went with it. The least for a plane is over the most for lines.
Score arcade_points(WaveSize wave) {
    const Score in_lines = 10 + 10 * std::clamp(wave.units - 1, 0, 3) + (wave.cross ? 10 : 0);
    const Score in_planes = 50 + 20 * Score{wave.planes};
    return (wave.cubes - wave.plane_cubes) * in_lines + wave.plane_cubes * in_planes;
}

}  // namespace

Score wave_points(WaveSize wave, Scoring scoring, const std::vector<int>& points) {
    const Score units = wave.units;
    switch (scoring) {
        case Scoring::Speed: return 5 * units * wave.speed;
        case Scoring::Chain: return units * wave.cubes * wave.number * wave.speed;
        case Scoring::Arcade: return arcade_points(wave) * wave.number * wave.speed;
        case Scoring::Modern: return modern_points(wave.units, wave.spin) * wave.number * wave.speed;
        case Scoring::Table: break;
    }
    const auto listed = static_cast<Score>(points.size());
    return units <= listed ? points[wave.units - 1] : points.back() * units / listed;
}

Score flair_points(Flair flair, WaveSize wave, Score points, Scoring scoring) {
    if (!pays_for_flair(scoring)) return 0;
    constexpr std::array emptying{0, 800, 1200, 1800, 2000};
    const Score for_combo = (scoring == Scoring::Modern ? 50 : 20) * std::max<Score>(0, flair.combo - 1);
    const Score for_emptying = !flair.emptied               ? 0
                               : scoring == Scoring::Modern ? by_lines(emptying, wave.units, 200)
                                                            : 1000;
    return (flair.back_to_back ? points / 2 : 0) + (for_combo + for_emptying) * wave.speed;
}

Score spin_points(Spin spin, int speed, Scoring scoring) {
    return scoring == Scoring::Modern ? modern_points(0, spin) * speed : 0;
}

}  // namespace roomfall
