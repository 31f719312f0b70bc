#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// Finds a file or a folder on the disk. It is the game's own, so that it works in full screen, with a gamepad, and
// on a system that has no desktop.
class FileChooser {
public:
    enum class Wanted : std::uint8_t { File, Folder };

    struct Answer {
        std::optional<std::filesystem::path> chosen;
        bool cancelled = false;
    };

    // It has a button for each of `usual_folders` that exists, and starts in `start` or else in the first of them.
    FileChooser(Wanted wanted, const std::vector<std::filesystem::path>& usual_folders,
                const std::filesystem::path& start);

    Answer draw(Gui& gui);
    const std::filesystem::path& folder() const { return folder_; }

private:
    struct Item {
        std::filesystem::path path;
        std::string name;
        bool is_folder = false;
        std::filesystem::file_time_type changed;
    };

    void enter(const std::filesystem::path& folder);
    void folder_buttons(Gui& gui, std::optional<std::filesystem::path>& pressed) const;
    void item_rows(Gui& gui, std::optional<std::filesystem::path>& pressed);

    Wanted wanted_;
    std::vector<std::filesystem::path> usual_folders_;
    std::filesystem::path folder_;
    std::filesystem::path selected_;
    std::string typed_;
    std::vector<Item> items_;
    bool unreadable_ = false;
    bool cut_short_ = false;
    bool just_entered_ = false;
};

}  // namespace roomfall::ui
