#pragma once

#include <memory>
#include <string>

#include "app/room/clip_view.hpp"
#include "render/gif_writer.hpp"

namespace roomfall::app {

inline constexpr scene::ivec2 clip_size{480, 360};
inline constexpr int clip_frames_a_second = 25;

// Draws a clip and writes it as a GIF, a frame at a time. It has an interface and a renderer of its own, so the
// window's keep their fonts, focus and pictures, and the clip is the same whatever the window's size and quality.
// It needs a current GL context for all its life, and throws if the driver refuses something.
class ClipMaker {
public:
    // It takes the settings, the worlds and the pictures from `like`.
    ClipMaker(Host& host, const Presentation& like, play::Replay replay, const Shot& shot);
    ClipMaker(const ClipMaker&) = delete;
    ClipMaker& operator=(const ClipMaker&) = delete;
    ~ClipMaker();

    // One frame, or a slice of the way to the first.
    void step();
    bool done() const { return frames_drawn_ == frames_; }
    float progress() const { return static_cast<float>(frames_drawn_) / static_cast<float>(frames_); }
    // Once it is done.
    std::string take_file() { return gif_.finish(); }
    // Of pictures and worlds that could not be had.
    std::vector<std::string> take_notices();

private:
    struct Studio;

    std::unique_ptr<Studio> studio_;
    render::GifWriter gif_;
    Tick frames_;
    Tick frames_drawn_ = 0;
};

}  // namespace roomfall::app
