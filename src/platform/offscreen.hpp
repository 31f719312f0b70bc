#pragma once

#include <memory>

#include "formats/result.hpp"

namespace roomfall::platform {

// An OpenGL 3.3 context that needs no display. It is current for as long as it lives.
class Offscreen {
public:
    static formats::Result<std::unique_ptr<Offscreen>> open();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

private:
    Offscreen(void* display, void* context) : display_(display), context_(context) {}

    void* display_;
    void* context_;
};

}  // namespace roomfall::platform
