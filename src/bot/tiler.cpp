#include "bot/tiler.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace roomfall::bot {
namespace {

// To place a part decides more than to cover a gap does, so it is chosen even with this many times the options.
constexpr int worth_of_a_part = 2;
// Any deeper, all the options are soon tried anyway.
constexpr int shuffled_levels = 5;
// Between two looks at the budget.
constexpr Work longest_work = 200 * work_per_node;

}  // namespace

Tiler::Tiler(Gaps gaps, std::vector<Part> parts, int waste, Ordering ordering, std::uint64_t seed)
    : parts_(std::move(parts)), ordering_(ordering), rng_(seed, Stream::Bot), earlier_(parts_.size()) {
    int pieces = 0;
    for (const Part& part : parts_) pieces += part.copies;
    levels_.resize(pieces + 1);
    level().open = gaps;
    level().waste = waste;
}

Tiler::Progress Tiler::advance(Nodes& budget) {
    while (depth_ >= 0 && budget > 0) {
        switch (stage_) {
            case Stage::Listing: list_part(); break;
            case Stage::Narrowing: narrow_part(); break;
            case Stage::Choosing: choose(); break;
            case Stage::Branching:
                branch();
                if (level().open.empty()) return Progress::Found;
                break;
        }
        budget -= work_ / work_per_node;
        work_ %= work_per_node;
    }
    return depth_ < 0 ? Progress::Exhausted : Progress::Searching;
}

std::vector<const Spot*> Tiler::tiling() const {
    std::vector<const Spot*> spots(depth_);
    for (int i = 0; i < depth_; ++i) spots[i] = &spot_of(levels_[i].trying);
    return spots;
}

// Says whether any option is left. Which ones pass cannot be foreseen, so the loop does not branch on that.
template <typename Test>
bool Tiler::keep_if(int part, Test test) {
    const std::span<Option> all = options(part);
    std::size_t kept = 0;
    for (Option& option : all) {
        const bool keep = test(option);
        std::swap(option, all[kept]);
        kept += keep ? 1 : 0;
    }
    work_ += 2 * static_cast<Work>(all.size());
    return keep_first(part, kept);
}

bool Tiler::keep_first(int part, std::size_t count) {
    Gaps reach;
    for (const Option& option : options(part).first(count)) reach |= option.cells;
    Domain& domain = level().domains[part];
    domain.size = static_cast<int>(count);
    domain.reach = reach;
    work_ += 12;
    return count > 0;
}

void Tiler::list_part() {
    const auto number = static_cast<int>(options_.size());
    const Part& part = parts_[number];
    std::vector<Option>& all = options_.emplace_back();
    std::vector<Surroundings>& ways = ways_.emplace_back();
    for (int i = 0; i < part.spots->size(); ++i) {
        const Spot& spot = (*part.spots)[i];
        all.push_back({spot.cells, number, i});
        ways.push_back({spot.roofed ? level().open : spot.over});
    }
    level().domains.push_back({part.spots->size(), part.copies});
    work_ += 12 * part.spots->size();
    const auto allowed = [&](const Option& option) {
        return spot_of(option).waste <= level().waste && !option.cells.meets(part.barred);
    };
    if (!keep_if(number, allowed)) return back_up();
    if (number + 1 == parts()) start_narrowing();
}

void Tiler::choose() {
    Level& here = level();
    if (here.untried.empty()) return back_up();
    here.trying = here.untried.back();
    here.untried.pop_back();
    ++depth_;
    level().domains = here.domains;
    level().open = here.open - here.trying.cells;
    level().waste = here.waste - spot_of(here.trying).waste;
    work_ += 40;
    if (level().waste < 0 || !take(here.trying)) return back_up();
    start_narrowing();
}

// A part that has all of its spots keeps the last as its one option, which is then narrowed like any other.
bool Tiler::take(const Option& option) {
    const Gaps taken = option.cells;
    if (--level().domains[option.part].copies == 0) {
        keep_if(option.part, [&](const Option& other) { return other.spot == option.spot; });
    }
    Gaps reach;
    for (int part = 0; part < parts(); ++part) {
        if (level().domains[part].copies == 0) continue;
        if (!keep_if(part, [taken](const Option& other) { return !other.cells.meets(taken); })) return false;
        reach |= level().domains[part].reach;
    }
    return level().open.within(reach);
}

void Tiler::start_narrowing() {
    stage_ = ordering_ == Ordering::None ? Stage::Branching : Stage::Narrowing;
    narrowing_ = {.part = parts() - 1};
    for (int part = 1; part < parts(); ++part) earlier_[part] = earlier_[part - 1] | level().domains[part - 1].reach;
}

// The last part has the least doubt about what is empty, so it goes first, and tells the most about the others.
void Tiler::narrow_part() {
    Narrowing& at = narrowing_;
    const Surroundings around{at.later, earlier_[at.part]};
    const std::span<Option> all = options(at.part);
    for (; at.next < all.size(); ++at.next) {
        if (work_ > longest_work) return;
        if (may_be_played(all[at.next], around)) std::swap(all[at.next], all[at.kept++]);
    }
    if (!keep_first(at.part, at.kept)) return back_up();
    at = {.part = at.part - 1, .later = at.later | level().domains[at.part].reach};
    if (at.part < 0) stage_ = Stage::Branching;
}

bool Tiler::may_be_played(const Option& option, const Surroundings& around) {
    work_ += 6;
    const Spot& spot = spot_of(option);
    if (!spot.grounded && !spot.beneath.meets(around.full)) return false;
    if (ordering_ == Ordering::Drops && !Surroundings{spot.over, spot.under}.within(around)) return false;
    // The way that served last time usually still does.
    Surroundings& way = ways_[option.part][option.spot];
    if (way.within(around)) return true;
    const std::optional<Surroundings> found = parts_[option.part].spots->way_in(option.spot, around, work_);
    if (found) way = *found;
    return found.has_value();
}

void Tiler::branch() {
    stage_ = Stage::Choosing;
    Level& here = level();
    std::array<int, Gaps::capacity> coverers{};
    int fewest = std::numeric_limits<int>::max();
    int hardest_part = 0;
    for (int part = 0; part < parts(); ++part) {
        const Domain& domain = here.domains[part];
        if (domain.copies == 0) continue;
        for (const Option& option : options(part)) option.cells.for_each([&](int gap) { ++coverers[gap]; });
        work_ += 12 + 7 * domain.size;
        // To branch on one of several copies would find each tiling several times.
        if (domain.copies > 1 || domain.size >= fewest) continue;
        fewest = domain.size;
        hardest_part = part;
    }
    Gaps hardest_gap;
    here.open.for_each([&](int gap) {
        if (worth_of_a_part * coverers[gap] > fewest) return;
        fewest = worth_of_a_part * coverers[gap];
        hardest_gap = Gaps::only(gap);
    });

    here.untried.clear();
    for (int part = 0; part < parts(); ++part) {
        if (here.domains[part].copies == 0) continue;
        for (const Option& option : options(part)) {
            if (hardest_gap.empty() ? part == hardest_part : option.cells.meets(hardest_gap)) {
                here.untried.push_back(option);
            }
        }
    }
    if (depth_ < shuffled_levels) rng_.shuffle(here.untried);
    if (depth_ > 0) return;
    // The rest of an empty box mostly mirrors its first quarter, so that is tried first: from the back of the list.
    std::stable_partition(here.untried.begin(), here.untried.end(),
                          [&](const Option& option) { return !spot_of(option).first_quarter; });
}

void Tiler::back_up() {
    --depth_;
    stage_ = Stage::Choosing;
}

}  // namespace roomfall::bot
