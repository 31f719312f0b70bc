#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "formats/result.hpp"
#include "input/input_event.hpp"
#include "platform/desktop_host.hpp"
#include "platform/pads.hpp"
#include "scene/maths.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace roomfall::platform {

// The game's window, with its GL context current. There is one at most.
class Window final : public DesktopHost {
public:
    enum class Shown : std::uint8_t { Yes, No };

    // Without a size it is 1280 by 720 at the monitor's own scale.
    static formats::Result<std::unique_ptr<Window>> open(std::optional<scene::ivec2> size, Shown shown = Shown::Yes);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    static double time();
    // Returns at the first event, or after `seconds`.
    void wait(double seconds);
    // All that has come since the last call, each with the time at which it came.
    std::vector<input::InputEvent> take_events() { return std::exchange(events_, {}); }
    bool has_events() const { return !events_.empty(); }
    // The system has lost the window's picture or changed its size.
    bool take_exposure() { return std::exchange(exposed_, false); }
    bool has_pad() const { return pads_.any_pad(); }

    scene::ivec2 size() const { return minimised_ ? scene::ivec2(0) : size_; }
    // Of the monitor that the window is on; 0 if that is not known.
    int refresh_rate();
    bool closed() const;
    void show_frame();
    // Lines as in SDL's gamecontrollerdb.txt.
    static void add_pad_mappings(const std::string& text);

    std::string printed_on(input::Button key) const override;
    std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    void set_full_screen(bool on) override;
    std::unique_ptr<audio::Device> open_speakers() override;

private:
    explicit Window(GLFWwindow* window);

    template <typename What>
    static void report(GLFWwindow* window, What what);
    void listen();
    void watch_unknown_pads();
    GLFWmonitor* own_monitor() const;
    scene::vec2 pixels_a_unit() const { return scene::vec2(glm::max(size_, 1)) / scene::vec2(glm::max(units_, 1)); }

    GLFWwindow* window_;
    std::vector<input::InputEvent> events_;
    PadWatcher pads_;
    std::map<int, std::string> unknown_pads_buttons_;  // By slot.
    std::set<int> unnamed_keys_held_;                  // By scancode.
    scene::ivec2 size_{0};
    scene::ivec2 units_{0};  // Its size in the window system's units, which the pointer is reported in.
    std::optional<int> refresh_rate_;
    bool focused_ = false;
    bool focus_stirred_ = false;
    bool minimised_ = false;
    bool exposed_ = true;
    scene::ivec2 windowed_position_{0};
    scene::ivec2 windowed_size_{0};
};

}  // namespace roomfall::platform
