#pragma once

#include <memory>
#include <vector>

namespace roomfall::audio {

// An open OpenAL device with its context.
class Device {
public:
    // The system's default output. Null where there is none.
    static std::unique_ptr<Device> speakers();
    // A device that mixes only when render() asks. Null where OpenAL has no such thing.
    static std::unique_ptr<Device> loopback();

    ~Device();

    // OpenAL's calls go to whichever device was last made current.
    void make_current() const;
    // A paused device costs nothing, where OpenAL can pause one.
    void set_paused(bool paused);
    bool paused() const { return paused_; }

    // Speakers that have been unplugged stay silent for good, even if they come back.
    bool connected() const;

    // As if a loopback device had been unplugged.
    void unplug() { unplugged_ = true; }
    // The next `frames` pairs of left and right samples of a loopback device, neither limited nor clipped.
    std::vector<float> render(int frames);

private:
    struct Handles;

    explicit Device(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
    bool paused_ = false;
    bool unplugged_ = false;
};

}  // namespace roomfall::audio
