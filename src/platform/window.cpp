#include "platform/window.hpp"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <clocale>

#include "assets/assets.hpp"
#include "platform/display.hpp"
#include "platform/monitors.hpp"
#include "platform/speakers.hpp"
#include "platform/system.hpp"
#include "render/image_file.hpp"

namespace roomfall::platform {
namespace {

using input::Button;

constexpr bool same(Button button, int key) { return static_cast<int>(button) == key; }
static_assert(same(Button::Escape, GLFW_KEY_ESCAPE) && same(Button::End, GLFW_KEY_END) &&
              same(Button::F11, GLFW_KEY_F11) && same(Button::KeypadEnter, GLFW_KEY_KP_ENTER) &&
              same(Button::RightControl, GLFW_KEY_RIGHT_CONTROL) &&
              GLFW_KEY_LAST < static_cast<int>(Button::FirstScancode));

static_assert(pad_slots == GLFW_JOYSTICK_LAST + 1);
static_assert(input::Button::PadA + GLFW_GAMEPAD_BUTTON_DPAD_LEFT == input::Button::PadLeft);

// What is in a joystick slot; none if it is empty or is no gamepad.
std::optional<input::PadState> glfw_pad(int slot) {
    GLFWgamepadstate raw{};
    if (glfwGetGamepadState(slot, &raw) != GLFW_TRUE) return std::nullopt;
    const auto axis = [&](int index) { return steadied(raw.axes[index]); };
    // A trigger rests at -1, and one that the pad lacks is always 0.
    const auto trigger = [&](int index) { return raw.axes[index] == 0 ? 0 : (axis(index) + 1) / 2; };
    input::PadState pad{.left = {axis(GLFW_GAMEPAD_AXIS_LEFT_X), axis(GLFW_GAMEPAD_AXIS_LEFT_Y)},
                        .right = {axis(GLFW_GAMEPAD_AXIS_RIGHT_X), axis(GLFW_GAMEPAD_AXIS_RIGHT_Y)},
                        .left_trigger = trigger(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER),
                        .right_trigger = trigger(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER)};
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button)
        pad.buttons[button] = raw.buttons[button] == GLFW_PRESS;
    return pad;
}

constexpr float far_away = -10'000;

Window& owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

void set_icon(GLFWwindow* window) {
    const scene::Image icon = render::decode_image("icon", assets::get("textures/icon.png"), 128).value();
    // Ours are multiplied by their alpha, and GLFW's are not.
    std::vector<scene::Rgba> pixels(icon.pixels().begin(), icon.pixels().end());
    for (scene::Rgba& pixel : pixels) {
        if (pixel.a > 0) pixel = scene::Rgba(glm::uvec3(pixel) * 255U / unsigned{pixel.a}, pixel.a);
    }
    const GLFWimage image{icon.size().x, icon.size().y, &pixels.front().x};
    glfwSetWindowIcon(window, 1, &image);
}

}  // namespace

formats::Result<std::unique_ptr<Window>> Window::open(std::optional<scene::ivec2> size, Shown shown) {
    // An input method gives text only in the locale that it runs in.
    std::setlocale(LC_CTYPE, "");
    prepare_display();
    if (glfwInit() != GLFW_TRUE) return formats::fail({"There is no display to open a window on."});
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // The renderer has buffers of its own, and only copies to the window's.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, size ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, shown == Shown::Yes ? GLFW_TRUE : GLFW_FALSE);
    // On a second monitor, the game stays in sight while the player uses the first.
    int monitors = 0;
    glfwGetMonitors(&monitors);
    glfwWindowHint(GLFW_AUTO_ICONIFY, monitors > 1 ? GLFW_FALSE : GLFW_TRUE);
    // The desktop finds the game's icon by these.
    constexpr const char* desktop_entry = "roomfall";
    glfwWindowHintString(GLFW_X11_CLASS_NAME, desktop_entry);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, desktop_entry);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, desktop_entry);
#endif
    const scene::ivec2 wanted = size.value_or(scene::ivec2(1280, 720));
    GLFWwindow* window = glfwCreateWindow(wanted.x, wanted.y, "Roomfall", nullptr, nullptr);
    if (window != nullptr) glfwMakeContextCurrent(window);
    if (window == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
        glfwTerminate();
        return formats::fail({"The game needs OpenGL 3.3, which this display does not offer."});
    }
    glfwSwapInterval(1);
    set_icon(window);
    return std::unique_ptr<Window>(new Window(window));
}

Window::Window(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwGetFramebufferSize(window, &size_.x, &size_.y);
    glfwGetWindowSize(window, &units_.x, &units_.y);
    focus_stirred_ = true;
    listen();
}

Window::~Window() { glfwTerminate(); }

template <typename What>
void Window::report(GLFWwindow* window, What what) {
    owner(window).events_.push_back({time(), std::move(what)});
}

void Window::listen() {
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int) {
        if (action == GLFW_REPEAT) return;
        // GLFW keeps no state for a key that has no name, and so gives its repeats as presses.
        std::set<int>& held = owner(window).unnamed_keys_held_;
        if (key == GLFW_KEY_UNKNOWN && action == GLFW_PRESS && !held.insert(scancode).second) return;
        if (action == GLFW_RELEASE) held.erase(scancode);
        report(window, input::ButtonChange{key != GLFW_KEY_UNKNOWN ? Button{key} : Button::FirstScancode + scancode,
                                           action == GLFW_PRESS});
    });
    glfwSetCharCallback(window_,
                        [](GLFWwindow* window, unsigned character) { report(window, input::TextTyped{character}); });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        const scene::vec2 at = scene::vec2(x, y) * owner(window).pixels_a_unit();
        report(window, input::PointerMoved{at.x, at.y});
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        // Otherwise what it last passed over would stay lit. A drag goes on outside the window.
        bool dragging = false;
        for (int button = 0; button <= GLFW_MOUSE_BUTTON_MIDDLE; ++button)
            dragging |= glfwGetMouseButton(window, button) == GLFW_PRESS;
        if (entered == GLFW_FALSE && !dragging) report(window, input::PointerMoved{far_away, far_away});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        report(window, input::PointerButton{static_cast<input::MouseButton>(button), action == GLFW_PRESS});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double, double y) {
        report(window, input::WheelTurned{static_cast<float>(y)});
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int) { owner(window).focus_stirred_ = true; });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        for (int i = 0; i < count; ++i) report(window, input::FileDropped{paths[i]});
    });
    glfwSetWindowIconifyCallback(window_, [](GLFWwindow* window, int minimised) {
        owner(window).minimised_ = minimised == GLFW_TRUE;
        owner(window).exposed_ = true;
    });
    // The sizes are taken as given. A window manager may announce one before it is so, and GLFW then tells no more.
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int width, int height) {
        owner(window).size_ = {width, height};
        owner(window).exposed_ = true;
    });
    glfwSetWindowSizeCallback(window_, [](GLFWwindow* window, int width, int height) {
        owner(window).units_ = {width, height};
    });
    glfwSetWindowPosCallback(window_, [](GLFWwindow* window, int, int) { owner(window).refresh_rate_.reset(); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { owner(window).exposed_ = true; });
}

double Window::time() { return glfwGetTime(); }

void Window::wait(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    // X11 may take the focus and give it back at once, as when the window first appears. That is no loss.
    if (std::exchange(focus_stirred_, false)) {
        const bool focused = glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE;
        if (std::exchange(focused_, focused) != focused) report(window_, input::FocusChange{focused});
        if (!focused) unnamed_keys_held_.clear();
        // Wayland never says that a window is minimised, and would hold up a swap for as long as it is.
        glfwSwapInterval(focused ? 1 : 0);
    }
    pads_.watch(read_pads(glfw_pad), focused_, time(), events_);
    if (focused_) watch_unknown_pads();
}

// Keyboards, mice and pedals pass for joysticks too, so only a press is worth telling of.
void Window::watch_unknown_pads() {
    for (int slot = 0; slot < pad_slots; ++slot) {
        if (glfwJoystickPresent(slot) != GLFW_TRUE || glfwJoystickIsGamepad(slot) == GLFW_TRUE) continue;
        int count = 0;
        const unsigned char* const states = glfwGetJoystickButtons(slot, &count);
        const char* const name = glfwGetJoystickName(slot);
        if (states == nullptr || name == nullptr) continue;
        const std::string buttons(states, states + count);
        const auto [known, first] = unknown_pads_buttons_.try_emplace(slot, buttons);
        if (std::exchange(known->second, buttons) != buttons) report(window_, input::UnknownPad{name});
    }
}

// Wayland does not say where a window is, so there it is the one at the desktop's origin.
GLFWmonitor* Window::own_monitor() const {
    if (GLFWmonitor* filled = glfwGetWindowMonitor(window_)) return filled;
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    std::vector<scene::Rect> places;
    for (int i = 0; i < count; ++i) {
        scene::ivec2 at{0};
        glfwGetMonitorPos(monitors[i], &at.x, &at.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
        places.push_back({at, mode != nullptr ? at + scene::ivec2(mode->width, mode->height) : at});
    }
    scene::ivec2 at{0};
    glfwGetWindowPos(window_, &at.x, &at.y);
    return places.empty() ? nullptr : monitors[monitor_showing({at, at + units_}, places)];
}

int Window::refresh_rate() {
    if (!refresh_rate_) {
        GLFWmonitor* monitor = own_monitor();
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        refresh_rate_ = mode != nullptr ? mode->refreshRate : 0;
    }
    return *refresh_rate_;
}

bool Window::closed() const { return glfwWindowShouldClose(window_) == GLFW_TRUE; }
void Window::show_frame() { glfwSwapBuffers(window_); }
void Window::add_pad_mappings(const std::string& text) { glfwUpdateGamepadMappings(text.c_str()); }

std::string Window::printed_on(Button key) const {
    const int code = static_cast<int>(key);
    const char* name = nullptr;
    if (key >= Button::FirstScancode) {
        const int scancode = code - static_cast<int>(Button::FirstScancode);
        if (scancode < 256) name = glfwGetKeyName(GLFW_KEY_UNKNOWN, scancode);
    } else if (code >= GLFW_KEY_APOSTROPHE && code <= GLFW_KEY_WORLD_2) {
        name = glfwGetKeyName(code, 0);
    }
    // Keys are printed in capitals, and GLFW names them in small letters.
    return name != nullptr ? in_capitals(name) : "";
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) { glfwSetClipboardString(window_, text.c_str()); }

void Window::set_full_screen(bool on) {
    GLFWmonitor* monitor = own_monitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    if (mode == nullptr || on == (glfwGetWindowMonitor(window_) != nullptr)) return;
    if (on) {
        glfwGetWindowPos(window_, &windowed_position_.x, &windowed_position_.y);
        windowed_size_ = units_;
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window_, nullptr, windowed_position_.x, windowed_position_.y, windowed_size_.x,
                             windowed_size_.y, GLFW_DONT_CARE);
    }
    glfwSwapInterval(1);
}

std::unique_ptr<audio::Device> Window::open_speakers() { return platform::open_speakers(); }

}  // namespace roomfall::platform
