#include "play/round/highlight.hpp"

#include <algorithm>
#include <tuple>

#include "play/rules/modes.hpp"

namespace roomfall::play {
namespace {

constexpr Tick shortest_run_up = 4 * ticks_per_second;
constexpr Tick longest_run_up = 7 * ticks_per_second;
// All that is left of it before a chain too long to fit.
constexpr Tick glimpse = 3 * ticks_per_second / 2;
constexpr int advances_a_slice = 20'000;

// In quarters of a cube. Each wave of a chain counts for more than the last.
std::int64_t weight_of(const event::Erased& erased) {
    const Flair flair = erased.flair;
    const int quarters = 4 * erased.wave + (erased.erasure.has_cross() ? 2 : 0) + (flair.spin == Spin::Full ? 5 : 0) +
                         (flair.emptied ? 8 : 0) + (flair.back_to_back ? 1 : 0) + (flair.combo > 2 ? 1 : 0);
    return std::int64_t{quarters} * erased.erasure.cubes.count();
}

}  // namespace

Span moved_into(Span whole, Span wanted) {
    const Tick length = std::min(wanted.length(), whole.length());
    const Tick from = std::clamp(wanted.from, whole.from, whole.to - length);
    return {from, from + length};
}

HighlightFinder::HighlightFinder(const Record& record)
    : playhead_(record),
      whole_(whole_of(record)),
      puzzle_(mode_of(record.setup.rules, record.summary.occasion) == Mode::Puzzle) {}

void HighlightFinder::work() {
    for (int left = advances_a_slice; left > 0 && !done(); --left) {
        for (const Event& event : playhead_.advance()) {
            notice(event);
            left -= 4;
        }
    }
}

float HighlightFinder::progress() const {
    return done() ? 1 : static_cast<float>(playhead_.ticks()) / static_cast<float>(whole_.to);
}

void HighlightFinder::notice(const Event& event) {
    const Tick now = playhead_.ticks();
    const Overloaded follow{
        [&](const event::Locked&) {
            feat_ = {last_locks_[0], now, now};
            last_locks_ = {last_locks_[1], now};
        },
        [&](const event::Froze&) { froze_ = now; },
        [&](const event::Thawed&) {
            feat_ = {froze_ - ticks_per_second, now, now};
        },
        [&](const event::Erased& erased) {
            feat_.end = now;
            feat_.weight += weight_of(erased);
            feat_.points += erased.points;
        },
        [&](const event::Lost&) {
            feat_ = {0, now, now};
        },
        [&](const event::Won&) {
            if (puzzle_) best_ = feat_;
            feat_ = {0, now, now};
        },
        [](const auto&) {},
    };
    std::visit(follow, event);
    if (std::tie(feat_.weight, feat_.points) >= std::tie(best_.weight, best_.points)) best_ = feat_;
}

Span HighlightFinder::best() const {
    const Tick run_up = std::clamp(best_.start - best_.set_up, shortest_run_up, longest_run_up);
    const Tick to = best_.end + aftermath;
    const Tick from = std::max({Tick{0}, best_.start - run_up, std::min(to - usual_clip, best_.start - glimpse)});
    return moved_into(whole_, {from, std::min(to, from + usual_clip)});
}

}  // namespace roomfall::play
