#pragma once

#include "support/driver.hpp"

namespace roomfall::test::monkey {

// Follows every unfinished game that has a score, in play or saved. One may end, but it may not vanish unless the
// player has just been asked. Throws std::logic_error if one does.
class LossWatch {
public:
    // After each frame.
    void see(const Driver& play);
    // `all_saved` says that the last run ended in good order.
    void see_restart(const Driver& play, bool all_saved);
    // Whether the player has been asked about deleting a finished game, since the last call.
    bool take_asked_to_delete() { return std::exchange(asked_to_delete_, false); }

private:
    std::vector<Setup> saved_;
    std::shared_ptr<const play::Session> in_play_;
    bool asked_ = false;
    bool asked_to_delete_ = false;
};

}  // namespace roomfall::test::monkey
