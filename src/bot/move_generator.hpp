#pragma once

#include <vector>

#include "bot/flood.hpp"

namespace roomfall::bot {

// Every place where a piece can come to rest, by moves, turns and kicks, without gravity.
// It floods the room in the narrowest words that hold all the layers which matter.
class MoveGenerator {
public:
    MoveGenerator() = default;
    explicit MoveGenerator(InstructionSet set) : set_(set) {}

    // The piece must fit at `from`. The move table must stay as it is while this is in use.
    void start(const Grid& grid, const MoveTable& piece, Pose from, Reach reach = Reach::Tucks);
    // Works until `budget` is spent, and says whether it has finished. What follows needs it to have finished.
    bool advance(Nodes& budget);

    // The layers at which the form can rest with its low corner over (x, z).
    Column rests(int form, int x, int z) const;
    // Adds the form's placements, by z, then x, then y.
    void list(int form, std::vector<Placement>& placements) const;
    // Adds those of every form.
    void list(std::vector<Placement>& placements) const;
    std::vector<Placement> placements() const;
    int count() const;
    // True only of poses that the piece can take, and of all those on some way to each resting place.
    bool passes(Pose pose) const;

private:
    template <typename Self, typename Work>
    static auto with_flood(Self& self, Work work);
    const Airspace& air() const { return spawning_ ? piece_->spawn_airspace() : own_air_; }

    InstructionSet set_ = best_instruction_set();
    const MoveTable* piece_ = nullptr;
    bool spawning_ = true;
    Airspace own_air_;
    int layers_ = 0;  // That matter.
    Flood<std::uint16_t> low_;
    Flood<std::uint32_t> middling_;
    Flood<std::uint64_t> tall_;
};

}  // namespace roomfall::bot
