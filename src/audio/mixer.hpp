#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "audio/device.hpp"
#include "audio/listener.hpp"
#include "audio/mood.hpp"
#include "audio/pacer.hpp"
#include "audio/volumes.hpp"
#include "formats/tune.hpp"

namespace roomfall::audio {

// All of the game's sound. Only update() touches the device.
class Mixer {
public:
    // It may give null, and then nothing is heard.
    using Opener = std::function<std::unique_ptr<Device>()>;

    // `open` is called by the first update() with the sound on, and a few times more if the device is lost. Opening
    // speakers can take tens of milliseconds, so that update is best made after the first frame is shown.
    explicit Mixer(Opener open, std::uint64_t music_seed = 1);
    ~Mixer();

    void set_volumes(const Volumes& volumes) { volumes_ = volumes; }
    void set_listener(const Listener& listener) { listener_ = listener; }
    // The cues sound in its key. Until there is one, there is no music.
    void set_music(const formats::Tune& tune, Mood mood);
    // At rest the music fades out and the device pauses. Cues still sound.
    void set_resting(bool resting) { resting_ = resting; }

    // Cues start at the next update().
    void play(const Cue& cue) { pacer_.add(cue); }
    void notice(const Events& events, const Game& game);

    // Call it each frame, with a time that never runs backwards. Returns how long the next call may wait if
    // nothing is played or set meanwhile; none means for ever.
    std::optional<Seconds> update(Seconds now);

private:
    struct Output;

    void keep_open(Seconds now);

    Opener open_;
    int tries_left_ = 1;
    Seconds next_try_{};
    std::uint64_t music_seed_;
    std::unique_ptr<Output> output_;
    Volumes volumes_;
    Listener listener_;
    std::optional<formats::Tune> tune_;
    Mood mood_;
    bool resting_ = false;
    Pacer pacer_;
    Seconds last_update_{};
    Seconds last_heard_{};
};

}  // namespace roomfall::audio
