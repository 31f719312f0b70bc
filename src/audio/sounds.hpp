#pragma once

#include <vector>

#include "audio/cue.hpp"
#include "audio/synth.hpp"

namespace roomfall::audio {

// How many variants `sound` has.
int step_count(Sound sound);

// The notes of one variant.
std::vector<Note> notes_of(Sound sound, int step);

// The same as samples, in mono.
std::vector<float> synthesise(Sound sound, int step);

}  // namespace roomfall::audio
