#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/button.hpp"

namespace roomfall::ui {

// A character as the system draws it: as wide as its advance, and one line high.
struct Letter {
    int width = 0;
    std::vector<std::uint8_t> coverage;  // Row by row, from the top.
};

// What the interface asks of the system that it runs on.
class Desktop {
public:
    virtual ~Desktop() = default;

    // What the player's keyboard prints on a key; empty if it prints nothing.
    virtual std::string printed_on(input::Button key) const = 0;
    // For shortcuts. Ctrl+A is the key with an A on it, wherever that is; with no Latin letters, it is the one in that
    // place.
    input::Button as_printed(input::Button key) const {
        const std::string letter = printed_on(key);
        return letter.size() == 1 ? input::key(letter.front()) : key;
    }
    virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    // As in "vi_VN.UTF-8".
    virtual std::string locale() const = 0;
    // Font files to try, in order, for characters that the game's own font lacks.
    virtual std::vector<std::string> fallback_fonts() const = 0;
    // For the characters that are still lacking, on a system that lends its fonts but not their files.
    virtual std::optional<Letter> draw_letter(char32_t /*character*/, int /*line_height*/) const {
        return std::nullopt;
    }

    // In a browser the player cannot reach the game's folders or type a path, and the page cannot be quit.
    virtual bool in_browser() const { return false; }
    // Only there. The file that the player picks arrives as if it had been dropped on the window.
    virtual void pick_file() {}
    // A browser that has not promised to keep the site's data may clear it, as Safari does after a week.
    virtual bool may_erase_data() const { return false; }

    // A phone or a tablet, where controls must be large enough for a finger.
    virtual bool handheld() const { return false; }
    // A point is the system's unit of length; a fingertip is about 48 across.
    virtual float pixels_a_point() const { return 1; }
};

}  // namespace roomfall::ui
