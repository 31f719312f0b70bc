#pragma once

#include "support/driver.hpp"

namespace roomfall::test {

// Ctrl+V.
inline void paste(Driver& play, const std::string& text) {
    play.host.set_clipboard(text);
    play.down(Button::LeftControl);
    play.tap(key('V'));
    play.up(Button::LeftControl);
    play.settle();
}

}  // namespace roomfall::test
