#include "bot/flood.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "bot/simd.hpp"

namespace roomfall::bot {

static_assert(std::endian::native == std::endian::little, "packed_rests has the first column in its lowest bits");

// Compiled for each instruction set.
template <typename Word>
template <typename Set>
class Flood<Word>::Loops {
public:
    Loops(Flood& flood, const Airspace& air)
        : flood_(flood),
          layout_(flood.layout_),
          words_(flood.words_.data()),
          piece_(*flood.task_.piece),
          air_(air),
          top_(flood.task_.top) {}

    [[gnu::always_inline]] bool advance(Nodes& budget) {
        while (flood_.next_form_ < flood_.forms_) {
            if (budget <= 0) return false;
            const int form = flood_.next_form_++;
            budget -= std::ssize(piece_.forms()[form].orientations) * pass_cost(2 * layout_.room.columns());
            // In a small room it is cheaper to slide than to guess wrong whether that is needed.
            if (drop(form) || layout_.extent == run) slide(form);
            if (flood_.next_form_ == flood_.forms_ && flood_.unfound_ > 0) find_gaps();
        }
        while (flood_.unfound_ > 0 && flood_.fruitless_ < flood_.gap_count_) {
            if (budget <= 0) return false;
            --budget;
            draw_into(flood_.gaps_[flood_.next_gap_]);
            if (++flood_.next_gap_ == flood_.gap_count_) flood_.next_gap_ = 0;
        }
        return true;
    }

private:
    using Run = Vector<Word>;

    [[gnu::always_inline]] static bool any(const Run& lanes) { return Set::any(lanes); }
    Word* sheet(int index) const { return words_ + layout_.first(index); }

    static constexpr Word below(int layer) { return static_cast<Word>(layers_below(layer)); }

    // The highest layer of each column, and all under it.
    [[gnu::always_inline]] static Run shadow(Run cubes) {
        for (int step = 1; step < layers; step *= 2) cubes |= cubes >> step;
        return cubes;
    }
    // `from`, and the layers that can be reached from it by sinking through `open` ones.
    [[gnu::always_inline]] static Run sunk(Run from, Run open) {
        for (int step = 1; step < layers; step *= 2) {
            from |= from >> step & open;
            open &= open >> step;
        }
        return from;
    }
    // Layers as they are after a try, and as they were before it.
    [[gnu::always_inline]] static Run after(const Try& kick, const Run& at) { return at << kick.rise >> kick.fall; }
    [[gnu::always_inline]] static Run before(const Try& kick, const Run& at) { return at << kick.fall >> kick.rise; }

    [[gnu::always_inline]] Run read(int index, int at) const { return load(sheet(index) + at); }
    [[gnu::always_inline]] Run beside(const Word* words) const {
        return load(words - 1) | load(words + 1) | load(words - layout_.row) | load(words + layout_.row);
    }

    // Says whether that leaves a place where the form would rest.
    [[gnu::always_inline]] bool drop(int index) {
        const Form& form = piece_.forms()[index];
        const RoomSize room = layout_.room;
        const Word under_ceiling = below(std::max(0, std::min(room.ceiling(), layers) - form.size.y + 1));
        const Word from_air = air_.highest_top[index] >= top_ ? below(layers) : 0;
        const Word covered = flood_.task_.reach == Reach::Tucks ? below(layers) : 0;
        const Word* const columns = flood_.columns_.data();
        Word* const fit_words = sheet(fits(index));
        Word* const wanted_words = sheet(wanted(index));
        Word* const taken_words = sheet(taken(index));

        const int end =
            form.fits_walls(room) ? layout_.offset(room.width - form.size.x + 1, room.depth - form.size.z) : 0;
        Run hidden{};
        for (int at = 0; at < layout_.extent; at += run) {
            Run fit{};
            Run open{};
            if (at < end) {
                Run blocked{};
                for (const Cell cube : form.cubes)
                    blocked |= load(columns + at + layout_.offset(cube.x, cube.z)) >> cube.y;
                fit = ~blocked & under_ceiling;
                open = ~shadow(blocked) & under_ceiling;
            }
            const Run rests = fit & ~(fit << 1) & (open | covered);
            store(fit_words + at, fit);
            store(wanted_words + at, rests);
            store(taken_words + at, open & from_air);
            hidden |= rests & ~(open & from_air);
        }
        return any(hidden);
    }

    // One step under each ledge, which all the form's orientations share.
    [[gnu::always_inline]] void slide(int form) {
        for (int at = 0; at < layout_.extent; at += run) {
            Word* const words = sheet(taken(form)) + at;
            const Run been = load(words) | sunk(beside(words) & read(fits(form), at), read(fits(form), at));
            store(words, been);
            flood_.unfound_ += any(read(wanted(form), at) & ~been) ? 1 : 0;
        }
    }

    [[gnu::always_inline]] void find_gaps() {
        const bool ample = top_ <= air_.ample_top;
        flood_.searched_ = true;
        flood_.searched_layers_ = below(ample ? top_ : layers);
        flood_.gains_ = 1;
        Gap* const gaps = flood_.gaps_.data();
        int count = 0;
        int hiding = 0;
        for (int orientation = 0; orientation < piece_.orientations(); ++orientation) {
            const int form = piece_.form_of(orientation);
            const auto from_air = static_cast<Word>(air_.layers(orientation, top_));
            flood_.last_gains_[orientation] = 1;
            for (int at = 0; at < layout_.extent; at += run) {
                const Run been = read(taken(form), at) & from_air;
                store(sheet(flood_.reached(orientation)) + at, been);
                // Those that hide a rest go first, since often they are all that is needed. No branch could be
                // predicted.
                const bool hides = any(read(wanted(form), at) & ~read(taken(form), at));
                gaps[count] = gaps[hiding];
                gaps[hides ? hiding : count] = {orientation, at};
                hiding += hides ? 1 : 0;
                count += (hides ? 1 : 0) | (any(read(fits(form), at) & ~been & flood_.searched_layers_) ? 1 : 0);
            }
        }
        flood_.gap_count_ = count;
        if (ample) return;

        const Cell corner = piece_.corner(flood_.task_.from);
        const int at = layout_.offset(corner.x, corner.z);
        const Gap gap{flood_.task_.from.orientation, at - at % run};
        Run start{};
        start[at % run] = static_cast<Word>(layer_bit(corner.y));
        gain(gap, sunk(start, read(fits(piece_.form_of(gap.orientation)), gap.at)));
    }

    // The places where the gap's form would rest, but has not been.
    [[gnu::always_inline]] Run hidden(Gap gap) const {
        const int form = piece_.form_of(gap.orientation);
        return read(wanted(form), gap.at) & ~read(taken(form), gap.at);
    }

    [[gnu::always_inline]] void gain(Gap gap, const Run& found) {
        const int form = piece_.form_of(gap.orientation);
        flood_.unfound_ -= static_cast<int>(any(hidden(gap))) - static_cast<int>(any(hidden(gap) & ~found));
        store(sheet(taken(form)) + gap.at, read(taken(form), gap.at) | found);
        Word* const words = sheet(flood_.reached(gap.orientation)) + gap.at;
        store(words, load(words) | found);
        flood_.last_gains_[gap.orientation] = ++flood_.gains_;
        flood_.fruitless_ = 0;
    }

    // The layers from which one try of a turn would fit. `fit_words` are those of the form that it turns into.
    [[gnu::always_inline]] Run succeeds(const Try& kick, const Word* fit_words) const {
        const Run fit = load(fit_words + layout_.offset(kick.x, kick.z));
        if (!kick.open_air_only) [[likely]]
            return before(kick, fit);
        const auto open_air = static_cast<Word>(~below(top_));
        return before(kick, fit & open_air) & open_air;
    }

    // Those of the `lacking` layers that a turn leads to from a pose already reached.
    [[gnu::always_inline]] Run turned_into(Gap gap, Run lacking) const {
        const Word* const fit_words = sheet(fits(piece_.form_of(gap.orientation))) + gap.at;
        Run found{};
        for (const Arrival& arrival : piece_.arrivals(gap.orientation)) {
            if (!any(lacking)) break;
            if (flood_.last_gains_[arrival.from] <= gap.seen) continue;
            const Word* const reached_words = sheet(flood_.reached(arrival.from)) + gap.at;
            const Try* const first = arrival.tries.data();
            const int straight_back = layout_.offset(first->x, first->z);
            const Run unkicked = load(reached_words - straight_back) & succeeds(*first, fit_words - straight_back);
            found |= after(*first, unkicked) & lacking;
            for (const Try& kick : std::span(arrival.tries).subspan(1)) {
                const int back = layout_.offset(kick.x, kick.z);
                // Most poses turn at the first try. With them left out, this branch is easy to predict.
                Run from = load(reached_words - back) & before(kick, lacking) & ~succeeds(*first, fit_words - back);
                if (!any(from)) continue;
                if (kick.open_air_only) from &= succeeds(kick, fit_words - back);
                for (const Try* earlier = first + 1; earlier != &kick; ++earlier) {
                    from &= ~succeeds(*earlier, fit_words - back);
                }
                found |= after(kick, from);
            }
            lacking &= ~found;
        }
        return found;
    }

    [[gnu::always_inline]] void draw_into(Gap& gap) {
        const Word* const words = sheet(flood_.reached(gap.orientation)) + gap.at;
        const Run lacking =
            read(fits(piece_.form_of(gap.orientation)), gap.at) & ~load(words) & flood_.searched_layers_;
        // Turns cost far more, so they wait until no step is left.
        if (const Run stepped = beside(words) & lacking; any(stepped)) return gain(gap, sunk(stepped, lacking));
        const Run found = turned_into(gap, lacking);
        gap.seen = flood_.gains_;
        ++flood_.fruitless_;
        if (any(found)) gain(gap, sunk(found, lacking));
    }

    Flood& flood_;
    // Copies, which the compiler knows that no store can change.
    const SheetLayout layout_;
    Word* const words_;
    const MoveTable& piece_;
    const Airspace& air_;
    int top_;
};

template <typename Word>
void Flood<Word>::start(const Grid& grid, const FloodTask& task) {
    task_ = task;
    forms_ = static_cast<int>(task.piece->forms().size());
    const RoomSize room = grid.size();
    const int sheets = reached(task.piece->orientations());
    if (!layout_.serves(room, sheets, task.piece->longest_kick())) {
        layout_ = layout_.widened(room, sheets, task.piece->longest_kick(), run);
        words_.assign(layout_.words(), 0);
        columns_.assign(layout_.extent + layout_.offset(0, room.depth), static_cast<Word>(~Word{0}));
        gaps_.resize(layout_.sheets * layout_.extent / run);
        last_gains_.resize(layout_.sheets);
        places_.clear();
        const int row = layout_.row;
        for (int at = 0; at < layout_.extent; ++at) places_.push_back({at % row, 0, at / row});
    }
    for (int z = 0; z < room.depth; ++z) {
        const Column* const from = &grid.columns()[z * room.width];
        Word* const to = &columns_[layout_.offset(0, z)];

        for (int x = 0; x < room.width; ++x) to[x] = static_cast<Word>(from[x]);
    }
    next_form_ = 0;
    unfound_ = 0;
    searched_ = false;
    next_gap_ = 0;
    fruitless_ = 0;
}

template <typename Word>
bool Flood<Word>::advance(InstructionSet set, const Airspace& air, Nodes& budget) {
    return run_with(set, [&]<typename Set>(Set) ROOMFALL_INLINED { return Loops<Set>(*this, air).advance(budget); });
}

template <typename Word>
std::uint64_t Flood<Word>::packed_rests(int form, int at) const {
    std::uint64_t would_rest = 0;
    std::uint64_t been = 0;
    std::memcpy(&would_rest, sheet(wanted(form)) + at, sizeof would_rest);
    std::memcpy(&been, sheet(taken(form)) + at, sizeof been);
    return would_rest & been;
}

template <typename Word>
void Flood<Word>::list(int form, std::vector<Placement>& placements) const {
    const Form* const lying = &task_.piece->forms()[form];
    for (int at = 0; at < layout_.extent; at += column_layers / layers) {
        for_each_layer(packed_rests(form, at), [&](int bit) {
            placements.push_back({lying, places_[at + bit / layers] + up * (bit % layers)});
        });
    }
}

template <typename Word>
int Flood<Word>::count() const {
    constexpr int packed = column_layers / layers;
    int found = 0;
    for (int form = 0; form < forms_; ++form) {
        for (int at = 0; at < layout_.extent; at += run) {
            for (int i = 0; i < run; i += packed) found += cube_count(packed_rests(form, at + i));
        }
    }
    return found;
}

template <typename Word>
bool Flood<Word>::passes(Pose pose, const Airspace& air) const {
    const Cell corner = task_.piece->corner(pose);
    if (!layout_.room.contains(corner)) return false;
    const int at = layout_.offset(corner.x, corner.z);
    const Word been = sheet(taken(task_.piece->form_of(pose.orientation)))[at];
    const bool from_air = has_layer(air.layers(pose.orientation, task_.top), corner.y);
    // All layers over the stack are alike, and a word may not hold them all.
    if (from_air && corner.y >= task_.top) return has_layer(been, task_.top);
    return searched_ ? has_layer(sheet(reached(pose.orientation))[at], corner.y)
                     : from_air && has_layer(been, corner.y);
}

template class Flood<std::uint16_t>;
template class Flood<std::uint32_t>;
template class Flood<std::uint64_t>;

}  // namespace roomfall::bot
