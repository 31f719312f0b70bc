#pragma once

#include "render/programs.hpp"
#include "render/target.hpp"

namespace roomfall::render {

// Spreads the light of whatever is bright over what is round it.
class GlowPass {
public:
    explicit GlowPass(ivec2 size);

    // `source` is of the same size, and may have multisampling.
    void draw(Programs& programs, const Target& source);
    const Target& target() const { return glowing_; }

private:
    Target plain_;
    std::array<Target, 2> small_;
    Target glowing_;
};

}  // namespace roomfall::render
