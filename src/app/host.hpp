#pragma once

#include <memory>

#include "audio/device.hpp"
#include "formats/date.hpp"
#include "ui/desktop.hpp"

namespace roomfall::app {

// What the app asks of the system that it runs on. The app itself opens no window and reads no clock.
class Host : public ui::Desktop {
public:
    virtual formats::Date date() const = 0;
    virtual std::uint64_t fresh_seed() = 0;
    virtual void set_full_screen(bool on) = 0;
    // Null for silence.
    virtual std::unique_ptr<audio::Device> open_speakers() = 0;
    virtual void log(const std::string& line) = 0;

    // Only in a browser.
    virtual void download(const std::string& /*name*/, const std::string& /*bytes*/) {}
    // A finger has tapped a field. The system's own keyboard edits its text, which comes back as signal::TextReplaced.
    virtual void edit_text(const std::string& /*text*/) {}
    // A browser allows no sound until the player has pressed something.
    virtual bool sound_allowed() const { return true; }
};

}  // namespace roomfall::app
