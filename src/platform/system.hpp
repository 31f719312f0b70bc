#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/result.hpp"
#include "play/storage/storage.hpp"

// What the operating system knows of its user, and its wishes for this process.
namespace roomfall::platform {

// Where the game keeps that area for this user. It need not exist yet.
std::filesystem::path user_folder(play::Area area);
// Where the user is likely to keep files, with downloads first. Some may not exist.
std::vector<std::filesystem::path> usual_folders();

// Asks the system's file manager to show a folder, and does not wait for it.
formats::Result<void> open_in_file_manager(const std::filesystem::path& folder);

// As in "vi_VN", perhaps with more after it.
std::string user_locale();
// Files that have the scripts which the game's own font lacks, the best first. Some may not exist.
std::vector<std::string> system_fonts();
std::string in_capitals(const std::string& text);

// From now on a request to end, such as Ctrl+C, waits for the game to be saved.
void catch_requests_to_stop();
bool told_to_stop();

}  // namespace roomfall::platform
