#pragma once

#include <functional>

// What the window system needs that GLFW does not see to.
namespace roomfall::platform {

// Before GLFW starts.
void prepare_display();

// Where losing the display ends the process on the spot, `last_act` is called first. Null takes it back.
void on_losing_the_display(std::function<void()> last_act);

}  // namespace roomfall::platform
