#include "platform/offscreen.hpp"
#include "platform/window.hpp"

namespace roomfall::platform {
namespace {

struct HiddenWindow final : Offscreen {
    explicit HiddenWindow(std::unique_ptr<Window> opened) : window(std::move(opened)) {}

    std::unique_ptr<Window> window;
};

}  // namespace

formats::Result<std::unique_ptr<Offscreen>> Offscreen::open() {
    auto window = Window::open(scene::ivec2(1), Window::Shown::No);
    if (!window) return formats::fail(window.error());
    return std::make_unique<HiddenWindow>(std::move(*window));
}

}  // namespace roomfall::platform
