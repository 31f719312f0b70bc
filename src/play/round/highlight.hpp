#pragma once

#include <array>

#include "play/round/playhead.hpp"

// The parts of a record that are worth a clip.
namespace roomfall::play {

// From just before one tick's commands to just before another's.
struct Span {
    Tick from = 0;
    Tick to = 0;

    Tick length() const { return to - from; }
    friend bool operator==(Span, Span) = default;
};

inline constexpr Tick usual_clip = 10 * ticks_per_second;  // The best moment is no longer.
inline constexpr Tick longest_clip = 60 * ticks_per_second;
// For a wave's sparks and its callout to die away.
inline constexpr Tick aftermath = 5 * ticks_per_second / 2;

// All that can be shown of a record: its game, and the aftermath of its end.
inline Span whole_of(const Record& record) { return {0, record.ticks() + aftermath}; }
// The nearest span to `wanted` that lies in `whole`. It is as long, if that fits.
Span moved_into(Span whole, Span wanted);

// Plays a record through, to find its first player's biggest feat with its run-up and its aftermath.
//
// A feat is all the waves of one piece, or of one thaw. It is weighed by what can be seen of it and not by its points,
// which mostly tell the speed; they only part equals. Of a puzzle it is the move that solves it, and of a game with
// no erasure the last thing that happened.
class HighlightFinder {
public:
    // The record must outlive it.
    explicit HighlightFinder(const Record& record);

    // A few milliseconds of it.
    void work();
    bool done() const { return playhead_.finished(); }
    float progress() const;
    // Of what has been played so far.
    Span best() const;

private:
    struct Feat {
        Tick set_up = 0;  // When the play that led to it began.
        Tick start = 0;
        Tick end = 0;
        std::int64_t weight = 0;
        Score points = 0;
    };

    void notice(const Event& event);

    Playhead playhead_;
    Span whole_;
    bool puzzle_;
    std::array<Tick, 2> last_locks_{};  // The later is second.
    Tick froze_ = 0;
    Feat feat_;
    Feat best_;
};

}  // namespace roomfall::play
