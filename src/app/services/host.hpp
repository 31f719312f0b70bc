#pragma once

#include <filesystem>
#include <memory>

#include "audio/device.hpp"
#include "formats/date.hpp"
#include "formats/result.hpp"
#include "online/socket.hpp"
#include "ui/kit/desktop.hpp"

namespace roomfall::app {

// What the app asks of the system that it runs on. The app itself opens no window and reads no clock.
class Host : public ui::Desktop {
public:
    virtual formats::Date date() const = 0;
    virtual std::uint64_t fresh_seed() = 0;
    // Seconds from any start, only for timing the drawing.
    virtual double stopwatch() = 0;
    // An iPhone's browser cannot.
    virtual bool can_fill_screen() const { return true; }
    virtual void set_full_screen(bool on) = 0;
    // Null for silence.
    virtual std::unique_ptr<audio::Device> open_speakers() = 0;
    virtual void log(const std::string& line) = 0;
    // Begins to open a WebSocket. Nothing else in the game reaches the network.
    virtual std::unique_ptr<online::Socket> dial(const online::Address& server) = 0;
    // In a browser, where the page came from, which may be a server.
    virtual std::optional<online::Address> home_server() const { return std::nullopt; }
    // In a browser, keeps the page's address at that lobby's link, so that a reload comes back to it. None for no
    // lobby.
    virtual void show_lobby(const std::optional<online::Invitation>& /*lobby*/) {}
    // A message without the folders that mean nothing to the player.
    virtual std::string for_the_player(std::string message) const { return message; }

    // A file of the player's, outside the storage. A browser takes only its name, and downloads it.
    virtual formats::Result<void> save_file(const std::filesystem::path& path, const std::string& bytes) = 0;
    // Where the player is likely to keep such files, with the likeliest first.
    virtual std::vector<std::filesystem::path> usual_folders() const { return {}; }

    // Not in a browser. Opens it in the system's file manager, and does not wait for that.
    virtual formats::Result<void> show_folder(const std::filesystem::path& /*folder*/) { return {}; }
    // Only in a browser, which may ask the player first. The clipboard's text comes as a Pasted event.
    virtual void ask_for_clipboard() {}
    // Only in a browser. It asks for the storage to be kept for good; may_erase_data() comes to hold the answer.
    virtual void ask_to_keep_data() {}
    // A finger has tapped a field. The system's own keyboard edits its text, which comes back as TextReplaced.
    virtual void edit_text(const std::string& /*text*/) {}
    // A browser allows no sound until the player has pressed something.
    virtual bool sound_allowed() const { return true; }
};

}  // namespace roomfall::app
