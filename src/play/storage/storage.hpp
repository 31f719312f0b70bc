#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/result.hpp"

namespace roomfall::play {

using formats::Error;
using formats::fail;
using formats::Result;

enum class Area : std::uint8_t { Settings, Data };

// Whether the folders inside a folder count too.
enum class Depth : std::uint8_t { Top, All };

// A stored file or folder.
struct Place {
    Area area = Area::Data;
    std::string name;  // Within the area, as in "records/room_120.json".

    Place operator/(std::string_view inside) const { return {area, name + '/' + std::string(inside)}; }
};

// In any letter case, and also with the ".txt" that some editors add. `ending` is as in ".json".
bool has_ending(std::string_view file, std::string_view ending);

// While it lives, no other running copy of the game gets a claim on the same place. A crash ends it.
class Claim {
public:
    virtual ~Claim() = default;
};

// Where everything that outlasts a run is kept. Errors name the file and the cause.
class Storage {
public:
    virtual ~Storage() = default;

    // None if there is no such file; an error if it has more than `limit` bytes.
    virtual Result<std::optional<std::string>> read(const Place& file, std::size_t limit) const = 0;
    // At most the first `count` bytes.
    virtual Result<std::string> read_head(const Place& file, std::size_t count) const = 0;
    // A number that changes when the file does. Unless a storage knows better, it follows only the file's start.
    virtual Result<std::uint64_t> stamp(const Place& file) const;
    // The files in a folder, by their paths from it: sorted, and without hidden ones. A missing folder is empty.
    Result<std::vector<std::string>> list(const Place& folder, Depth depth = Depth::Top) const;

    // All or nothing, even across a power cut. Makes the folders that it needs.
    virtual Result<void> write(const Place& file, std::string_view bytes) = 0;
    // The same without waiting for the disk. Wait for the answer before touching that file again.
    virtual std::future<Result<void>> write_in_background(const Place& file, std::string&& bytes);
    // A missing file is no error.
    virtual Result<void> remove(const Place& file) = 0;
    // Null if another running copy has it.
    virtual std::unique_ptr<Claim> claim(const Place& file) = 0;
    // The same after a short wait, for a claim that is held only from reading a file to writing it back. Not in a
    // frame. Null if the other copy is stuck: then go on without it.
    virtual std::unique_ptr<Claim> take_turn(const Place& file) { return claim(file); }

    // Renames a file that could not be read, so that nothing overwrites it. Returns where it is now.
    Result<Place> set_aside(const Place& file);
    // The same for one that is to be repaired: it stays in its place until that has been done.
    Result<Place> copy_aside(const Place& file, std::string_view bytes);

    // To show to the player, and to resolve the paths in a stored rules file.
    virtual std::filesystem::path real_path(const Place& place) const = 0;

protected:
    // In any order, hidden or not.
    virtual Result<std::vector<std::string>> files_in(const Place& folder, Depth depth) const = 0;
    // False, with nothing done, if `to` exists.
    virtual Result<bool> rename_if_free(const Place& from, const Place& to) = 0;
};

// Messages for the player that wait to be shown.
class Notices {
public:
    void add(std::string message) { waiting_.push_back(std::move(message)); }
    std::vector<std::string> take() { return std::exchange(waiting_, {}); }

private:
    std::vector<std::string> waiting_;
};

}  // namespace roomfall::play
