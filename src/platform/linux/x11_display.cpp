#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdlib>
#include <utility>

#include "platform/console.hpp"
#include "platform/display.hpp"
// Last, since its macros have such names as None and Status.
#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace roomfall::platform {
namespace {

std::function<void()> before_ending;

// The window that a property of `window` names; None if it names none, or `window` is gone.
::Window window_named_by(Display* display, ::Window window, Atom property) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    const int status =
        XGetWindowProperty(display, window, property, 0, 1, False, XA_WINDOW, &type, &format, &count, &left, &data);
    const ::Window named = status == Success && count == 1 ? *reinterpret_cast<::Window*>(data) : None;
    XFree(data);
    return named;
}

// A window manager that has ended may leave its mark on the root window. GLFW 3.3 and 3.4 then fail an assertion.
void remove_stale_window_manager_mark() {
    Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) return;
    const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    const Atom mark = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
    const ::Window manager = window_named_by(display, DefaultRootWindow(display), mark);
    if (manager != None && window_named_by(display, manager, mark) == None)
        XDeleteProperty(display, DefaultRootWindow(display), mark);
    XCloseDisplay(display);
    XSetErrorHandler(usual);
}

}  // namespace

void prepare_display() {
    // A compositor outlives its X server, and merely asking would start one.
    if (std::getenv("WAYLAND_DISPLAY") != nullptr) return;
#ifdef GLFW_PLATFORM_X11
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);  // GLFW 3.4 would try Wayland first, which complains aloud.
#endif
    remove_stale_window_manager_mark();
}

// Xlib ends the process if the handler returns. Under Wayland, GLFW asks the window to close instead.
void on_losing_the_display(std::function<void()> last_act) {
    before_ending = std::move(last_act);
    XSetIOErrorHandler([](Display*) -> int {
        if (const auto act = std::exchange(before_ending, nullptr)) act();
        report("The connection to the display was lost.");
        std::_Exit(EXIT_FAILURE);  // The graphics driver's own clean-up would use the display.
    });
}

}  // namespace roomfall::platform
