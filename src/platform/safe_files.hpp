#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <system_error>
#include <thread>

#include "play/storage/storage.hpp"

// Writing and locking that hold through a crash, a power cut and a second running copy.
namespace roomfall::platform {

// The folder and those above it. Only the user can enter the new ones.
std::error_code make_folders(const std::filesystem::path& folder);

// The bytes go to a temporary file, which takes the name only once all of them are on the disk.
std::error_code write_whole(const std::filesystem::path& path, std::string_view bytes);
// Removes the temporary files that killed runs left in a folder, and none that is being written.
void remove_abandoned(const std::filesystem::path& folder);

// A lock on that file, which is made if need be. It ends with the process. Null only if another holds it: where nothing
// can be locked, no other copy can have locked it either.
std::unique_ptr<play::Claim> try_lock(const std::filesystem::path& path);

// What those are made of, on every system.

std::filesystem::path hidden_beside(const std::filesystem::path& path, const std::string& ending);
// As in ".settings.toml.4711-2.tmp", with another number each time.
std::filesystem::path temporary_beside(const std::filesystem::path& path, unsigned long process);
// The files in a folder that have such a name. It may be one that other programs use too.
std::vector<std::filesystem::path> temporaries_in(const std::filesystem::path& folder);

// Repeats `attempt` until its result is true, but not for ever: whoever is in the way may have been stopped.
template <typename Attempt>
auto soon(const Attempt& attempt) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    for (;;) {
        auto result = attempt();
        if (result || std::chrono::steady_clock::now() > give_up) return result;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

}  // namespace roomfall::platform
