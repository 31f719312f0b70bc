#pragma once

#include <deque>

#include "formats/backup.hpp"
#include "play/storage/storage.hpp"

// Between a player's stored files and a backup of them. Both ways go one file at a step, since there may be thousands.
namespace roomfall::play {

class BackupMaker {
public:
    BackupMaker(const Storage& storage, formats::Date date);

    // The settings may name a picture anywhere on the disk. `role` says what it is on, as in "floor".
    void add_picture(std::string_view role, const std::filesystem::path& file);

    bool done() const { return unread_.empty(); }
    float progress() const;
    void step();

    const formats::Backup& backup() const { return backup_; }
    // The files that could not be read. The backup has all the others.
    const std::vector<Error>& left_out() const { return left_out_; }

private:
    const Storage& storage_;
    std::deque<Place> unread_;
    formats::Backup backup_;
    std::size_t bytes_ = 0;
    std::vector<Error> left_out_;
};

// How many of a backup's files are finished games, and how many are the player's own rules, puzzles and the like.
struct BackupContents {
    int games = 0;
    int saved_games = 0;
    int own_files = 0;
    bool settings = false;
};
BackupContents contents_of(const formats::Backup& backup);

enum class KeepSettings : std::uint8_t { Backups, Own };

// Adds a backup's files to the storage, and removes nothing. A file that is there already is skipped, so restoring
// twice changes nothing. One whose name is taken by another gets a new name. Only settings are replaced, and the
// earlier ones are then kept as "settings.toml.old".
class Restorer {
public:
    Restorer(Storage& storage, formats::Backup backup, KeepSettings keep);

    bool done() const { return files_.empty(); }
    float progress() const;
    void step();

    int added() const { return added_; }
    // Where each of the backup's pictures is now, by its role.
    const std::map<std::string, std::filesystem::path>& pictures() const { return pictures_; }
    const std::vector<Error>& failures() const { return failures_; }

private:
    Result<void> restore(const std::string& path, const std::string& bytes);
    Result<void> replace(const Place& file, const std::string& bytes);
    Result<void> add(const Place& file, const std::string& bytes);
    bool has_saved_game(const std::string& bytes) const;

    Storage& storage_;
    std::map<std::string, std::string> files_;  // Those that are left.
    std::size_t total_;
    KeepSettings keep_;
    int added_ = 0;
    std::map<std::string, std::filesystem::path> pictures_;
    std::vector<Error> failures_;
};

}  // namespace roomfall::play
