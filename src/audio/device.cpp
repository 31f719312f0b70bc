#include "audio/device.hpp"

#include <AL/alc.h>

#include <cassert>

#include "audio/synth.hpp"

namespace roomfall::audio {
namespace {

// Not every OpenAL has these extensions or a header for them, so each is asked for at run time.
constexpr ALCint format_channels = 0x1990;  // ALC_SOFT_loopback
constexpr ALCint format_type = 0x1991;
constexpr ALCint stereo_channels = 0x1501;
constexpr ALCint floats = 0x1406;
constexpr ALCint hrtf = 0x1992;            // ALC_SOFT_HRTF
constexpr ALCint effect_sends = 0x20003;   // ALC_EXT_EFX
constexpr ALCint output_limiter = 0x199A;  // ALC_SOFT_output_limiter
constexpr ALCint connection = 0x313;       // ALC_EXT_disconnect

bool has(ALCdevice* device, const char* extension) { return alcIsExtensionPresent(device, extension) == ALC_TRUE; }

template <typename Function>
Function* find(ALCdevice* device, const char* extension, const char* name) {
    return has(device, extension) ? reinterpret_cast<Function*>(alcGetProcAddress(device, name)) : nullptr;
}

}  // namespace

struct Device::Handles {
    struct Close {
        void operator()(ALCdevice* open) const { alcCloseDevice(open); }
        void operator()(ALCcontext* made) const {
            if (alcGetCurrentContext() == made) alcMakeContextCurrent(nullptr);
            alcDestroyContext(made);
        }
    };

    std::unique_ptr<ALCdevice, Close> device;
    std::unique_ptr<ALCcontext, Close> context;
    void (*render)(ALCdevice*, ALCvoid*, ALCsizei) = nullptr;  // Only a loopback device has it.

    // Takes over `device`, which may be null.
    static std::unique_ptr<Handles> of(ALCdevice* device, std::vector<ALCint> attributes = {}) {
        if (device == nullptr) return nullptr;
        auto handles = std::make_unique<Handles>();
        handles->device.reset(device);
        attributes.insert(attributes.end(), {ALC_FREQUENCY, sample_rate});
        // Both cost more than all the rest of the mixing. Left and right is all we need, and the levels leave room.
        if (has(device, "ALC_SOFT_HRTF")) attributes.insert(attributes.end(), {hrtf, ALC_FALSE});
        if (has(device, "ALC_SOFT_output_limiter")) attributes.insert(attributes.end(), {output_limiter, ALC_FALSE});
        // OpenAL Soft sets memory aside for each send of 256 voices, and we use no effects.
        if (has(device, "ALC_EXT_EFX")) attributes.insert(attributes.end(), {effect_sends, 0});
        attributes.push_back(0);
        handles->context.reset(alcCreateContext(device, attributes.data()));
        if (!handles->context) return nullptr;
        return handles;
    }
};

std::unique_ptr<Device> Device::speakers() {
    auto handles = Handles::of(alcOpenDevice(nullptr));
    return handles ? std::unique_ptr<Device>(new Device(std::move(handles))) : nullptr;
}

std::unique_ptr<Device> Device::loopback() {
    const auto open = find<ALCdevice*(const ALCchar*)>(nullptr, "ALC_SOFT_loopback", "alcLoopbackOpenDeviceSOFT");
    if (open == nullptr) return nullptr;
    auto handles = Handles::of(open(nullptr), {format_channels, stereo_channels, format_type, floats});
    if (!handles) return nullptr;
    handles->render = find<void(ALCdevice*, ALCvoid*, ALCsizei)>(nullptr, "ALC_SOFT_loopback", "alcRenderSamplesSOFT");
    return std::unique_ptr<Device>(new Device(std::move(handles)));
}

Device::Device(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) { make_current(); }

Device::~Device() = default;

void Device::make_current() const {
    if (alcGetCurrentContext() != handles_->context.get()) alcMakeContextCurrent(handles_->context.get());
}

bool Device::connected() const {
    ALCint state = ALC_TRUE;
    if (has(handles_->device.get(), "ALC_EXT_disconnect"))
        alcGetIntegerv(handles_->device.get(), connection, 1, &state);
    return state != ALC_FALSE && !unplugged_;
}

void Device::set_paused(bool paused) {
    if (paused == paused_) return;
    paused_ = paused;
    if (handles_->render != nullptr) return;
    ALCdevice* const device = handles_->device.get();
    const char* const name = paused ? "alcDevicePauseSOFT" : "alcDeviceResumeSOFT";
    if (const auto change = find<void(ALCdevice*)>(device, "ALC_SOFT_pause_device", name)) change(device);
}

std::vector<float> Device::render(int frames) {
    assert(handles_->render != nullptr);
    std::vector<float> samples(2 * static_cast<std::size_t>(frames));
    if (!paused_) handles_->render(handles_->device.get(), samples.data(), frames);
    return samples;
}

}  // namespace roomfall::audio
