#pragma once

#include <memory>

#include "formats/result.hpp"

namespace roomfall::platform {

// An OpenGL 3.3 context that shows nothing, and on Linux needs no display. It is current for as long as it lives.
class Offscreen {
public:
    static formats::Result<std::unique_ptr<Offscreen>> open();
    virtual ~Offscreen() = default;
};

}  // namespace roomfall::platform
