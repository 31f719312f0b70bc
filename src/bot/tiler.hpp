#pragma once

#include <span>
#include <vector>

#include "bot/spots.hpp"
#include "core/rng.hpp"

namespace roomfall::bot {

// Pieces of one shape that a tiling must use.
struct Part {
    Spots* spots = nullptr;
    int copies = 1;
    Gaps barred;  // They may cover none of these.
};

// What a tiling must allow of the order of play. In the first two, each part is one piece, and they come in their
// order.
enum class Ordering : std::uint8_t {
    Drops,  // Each piece rests on the floor or an earlier one, and none is under an earlier one.
    Tucks,  // Each rests so, and has some way in.
    None,
};

// Finds, one after another and in slices, every way in which some parts cover each gap of a box once.
//
// This is an exact cover: it goes on with whichever gap or part has the fewest options left. Pieces are therefore not
// placed in the order of play, but that order still narrows the options. A part's reach is the gaps that it covers or
// still may. A piece needs something to rest on within the reach of the earlier parts, and a way in that is wholly
// within the reach of the later ones. Each option that goes shrinks a reach, which rules out more.
//
// Under Tucks and None it misses no tiling that can be played, but gives some that cannot: the Assembler decides.
class Tiler {
public:
    enum class Progress : std::uint8_t { Searching, Found, Exhausted };

    // The parts have `waste` more cubes than the box has gaps. Their spots must outlive this. The seed decides which
    // tilings come first.
    Tiler(Gaps gaps, std::vector<Part> parts, int waste, Ordering ordering, std::uint64_t seed);

    // Works until `budget` is spent, or it has found the next tiling, or it knows that there are no more.
    Progress advance(Nodes& budget);
    // The one that has just been found.
    std::vector<const Spot*> tiling() const;

private:
    // A part at one of its spots.
    struct Option {
        Gaps cells;
        int part = 0;
        int spot = 0;
    };
    // What is left of a part at one level. Its options are the first `size` in options_, which deeper levels only
    // rearrange.
    struct Domain {
        int size = 0;
        int copies = 0;  // That have no spot yet.
        Gaps reach;
    };
    struct Level {
        std::vector<Domain> domains;
        Gaps open;
        int waste = 0;  // Still to come.
        std::vector<Option> untried;
        Option trying;
    };
    // How far the options of the last level have been checked against the order of play.
    struct Narrowing {
        int part = 0;
        Gaps later;  // The reach of all the parts after it.
        std::size_t next = 0;
        std::size_t kept = 0;
    };
    enum class Stage : std::uint8_t { Listing, Narrowing, Branching, Choosing };

    Level& level() { return levels_[depth_]; }
    int parts() const { return static_cast<int>(parts_.size()); }
    const Spot& spot_of(const Option& option) const { return (*parts_[option.part].spots)[option.spot]; }
    std::span<Option> options(int part) {
        return std::span(options_[part]).first(static_cast<std::size_t>(level().domains[part].size));
    }
    template <typename Test>
    bool keep_if(int part, Test test);
    bool keep_first(int part, std::size_t count);

    void list_part();
    void choose();
    bool take(const Option& option);
    void start_narrowing();
    void narrow_part();
    bool may_be_played(const Option& option, const Surroundings& around);
    void branch();
    void back_up();

    std::vector<Part> parts_;
    Ordering ordering_;
    Rng rng_;
    std::vector<std::vector<Option>> options_;     // By part.
    std::vector<std::vector<Surroundings>> ways_;  // By part and spot: the last way in that was found.
    std::vector<Level> levels_;
    int depth_ = 0;
    Stage stage_ = Stage::Listing;
    Narrowing narrowing_;
    std::vector<Gaps> earlier_;  // By part: the reach of all those before it.
    Work work_ = 0;              // Not yet taken from a budget.
};

}  // namespace roomfall::bot
