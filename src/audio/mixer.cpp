#include "audio/mixer.hpp"

#include <algorithm>
#include <utility>

#include "audio/music_stream.hpp"
#include "audio/voices.hpp"

namespace roomfall::audio {
namespace {

// The device runs on this long after the last sound: it has some still to play, and a menu's next cue comes soon.
constexpr Seconds linger{1};
// The system takes a moment to name another default output. Each failure is a line in the log.
constexpr Seconds between_tries{2};
constexpr int tries_after_a_loss = 3;

// Squared, so that equal moves of a slider sound about equal.
float gain_of(float slider) { return slider > 0 ? std::min(slider * slider, 1.0F) : 0; }

}  // namespace

struct Mixer::Output {
    Output(std::unique_ptr<Device> opened, std::uint64_t music_seed) : device(std::move(opened)), music(music_seed) {}
    ~Output() { device->make_current(); }

    std::unique_ptr<Device> device;  // First, to outlive what is made on it.
    Voices voices;
    MusicStream music;
};

Mixer::Mixer(Opener open, std::uint64_t music_seed) : open_(std::move(open)), music_seed_(music_seed) {}

Mixer::~Mixer() = default;

void Mixer::notice(const Events& events, const Game& game) {
    for (const Cue& cue : cues_for(events, game)) play(cue);
}

void Mixer::set_music(const formats::Tune& tune, Mood mood) {
    if (tune_ != tune) tune_ = tune;
    mood_ = mood;
}

void Mixer::keep_open(Seconds now) {
    if (output_ && !output_->device->connected()) {
        output_.reset();
        tries_left_ = tries_after_a_loss;
        next_try_ = now + between_tries;
    }
    if (output_ || !open_ || tries_left_ == 0 || now < next_try_) return;
    --tries_left_;
    next_try_ = now + between_tries;
    if (auto device = open_()) output_ = std::make_unique<Output>(std::move(device), music_seed_);
}

std::optional<Seconds> Mixer::update(Seconds now) {
    const Seconds elapsed = now - std::exchange(last_update_, now);
    const std::vector<PacedCue> due = pacer_.take(now);
    const float master = volumes_.muted ? 0 : gain_of(volumes_.master);
    const float effects = gain_of(volumes_.effects);
    const float music = gain_of(volumes_.music);
    if (master > 0) keep_open(now);
    if (!output_) return std::nullopt;

    output_->device->make_current();
    alListenerf(AL_GAIN, master);
    if (master * effects > 0) {
        for (const auto& [cue, gain] : due) {
            const Bearing bearing = cue.place ? bearing_of(*cue.place, listener_) : Bearing{};
            // In a Freeze the piece's own sounds are an octave deeper.
            const Pitch shift = (tune_ ? cue_shift(*tune_) : 0) - (mood_.frozen && cue.sound <= Sound::Turn ? 12 : 0);
            output_->voices.start(cue.sound, cue.step, shift, bearing, gain * effects);
        }
    }
    if (tune_) output_->music.follow(*tune_, mood_);
    output_->music.update(elapsed, tune_ && !resting_ && master * music > 0, music);

    if (output_->music.heard() || output_->voices.any_playing()) last_heard_ = now;
    const bool silent = now - last_heard_ >= linger;
    output_->device->set_paused(silent);
    if (silent) return std::nullopt;
    return output_->music.heard() ? MusicStream::update_period : linger;
}

}  // namespace roomfall::audio
