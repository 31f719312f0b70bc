#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace roomfall::audio {

using Samples = std::vector<float>;

inline float peak(const Samples& samples) {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

inline double rms(const Samples& samples) {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

// Side 0 is the left.
inline Samples channel(const Samples& stereo, std::size_t side) {
    Samples mono;
    for (std::size_t i = side; i < stereo.size(); i += 2) mono.push_back(stereo[i]);
    return mono;
}

// The peak of the fourth difference, with silence before and after. A smooth tone all but vanishes in it, while
// a step of any height shows three times as high.
inline float sharpest_edge(Samples mono) {
    for (int pass = 0; pass < 4; ++pass) {
        mono.push_back(0);
        for (std::size_t i = mono.size() - 1; i > 0; --i) mono[i] -= mono[i - 1];
    }
    return peak(mono);
}

}  // namespace roomfall::audio
