#include "play/storage/backup.hpp"

#include <algorithm>
#include <array>

#include "formats/limits.hpp"
#include "formats/record.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::play {
namespace {

// All that is the player's. The two areas may be one folder, which other programs may use too.
constexpr std::array<std::string_view, 3> settings_files{"settings.toml", "last-rules.toml", "gamecontrollerdb.txt"};
constexpr std::array<std::string_view, 8> data_folders{"records",   "saves",   "rules",    "puzzles",
                                                       "positions", "exports", "pictures", "worlds"};

// How the paths in a backup start.
constexpr std::string_view in_settings = "settings/";
constexpr std::string_view in_data = "data/";
constexpr std::string_view in_pictures = "pictures/";

constexpr std::size_t largest_file = std::max(formats::max_json_bytes, formats::max_picture_bytes);

std::string path_in_backup(const Place& file) {
    return std::string(file.area == Area::Settings ? in_settings : in_data) + file.name;
}

// None for a path that is not among the player's files.
std::optional<Place> place_of(std::string_view path) {
    for (const std::string_view name : settings_files) {
        if (Place file{Area::Settings, std::string(name)}; path == path_in_backup(file)) return file;
    }
    for (const std::string_view name : data_folders) {
        if (path.starts_with(path_in_backup(Place{Area::Data, std::string(name)} / "")))
            return Place{Area::Data, std::string(path.substr(in_data.size()))};
    }
    return std::nullopt;
}

bool is_in(const Place& file, std::string_view data_folder) {
    return file.area == Area::Data && file.name.starts_with(std::string(data_folder) + '/');
}

// As in "rules/Well-3fa9c1d0.toml".
Place renamed_for(const Place& file, std::string_view bytes) {
    const std::size_t name_start = file.name.rfind('/');
    const std::size_t dot = file.name.rfind('.');
    Place other = file;
    other.name.insert(dot != std::string::npos && dot > name_start ? dot : file.name.size(), '-' + digest(bytes));
    return other;
}

// Whoever is said to have played it.
bool same_game(const std::string& a, const std::string& b) {
    const auto nameless = [](const std::string& bytes) {
        return formats::read_record({"", bytes}).map([](formats::Record record) {
            record.summary.player.clear();
            record.summary.received = false;
            return write_record(record);
        });
    };
    const Result<std::string> first = nameless(a);
    return first && first == nameless(b);
}

float share(std::size_t left, std::size_t all) {
    return all == 0 ? 1 : static_cast<float>(all - left) / static_cast<float>(all);
}

}  // namespace

BackupMaker::BackupMaker(const Storage& storage, formats::Date date) : storage_(storage), backup_{date} {
    for (const std::string_view name : settings_files) unread_.push_back({Area::Settings, std::string(name)});
    for (const std::string_view name : data_folders) {
        const Place folder{Area::Data, std::string(name)};
        const Result<std::vector<std::string>> files = storage.list(folder, Depth::All);
        if (!files) left_out_.push_back(files.error());
        for (const std::string& file : files.value_or(std::vector<std::string>{})) unread_.push_back(folder / file);
    }
}

void BackupMaker::add_picture(std::string_view role, const std::filesystem::path& file) {
    if (file.empty()) return;
    if (Result<std::string> bytes = formats::read_file(file, formats::max_picture_bytes)) {
        backup_.files[std::string(in_pictures).append(role)] = std::move(*bytes);
    } else {
        left_out_.push_back(bytes.error());
    }
}

float BackupMaker::progress() const { return share(unread_.size(), unread_.size() + backup_.files.size()); }

void BackupMaker::step() {
    const Place file = std::move(unread_.front());
    unread_.pop_front();
    const std::string path = path_in_backup(file);
    if (!formats::is_backup_path(path))
        return left_out_.push_back(
            fail(storage_.real_path(file).string(), "has a name that not every system allows").value());
    Result<std::optional<std::string>> read = storage_.read(file, largest_file);
    if (!read) return left_out_.push_back(read.error());
    std::optional<std::string>& bytes = *read;
    if (!bytes) return;
    bytes_ += bytes->size();
    backup_.files[path] = std::move(*bytes);
    // It cannot be written now, so there is no use in filling the memory.
    if (bytes_ > formats::max_backup_bytes) unread_.clear();
}

BackupContents contents_of(const formats::Backup& backup) {
    BackupContents contents;
    for (const auto& [path, bytes] : backup.files) {
        const std::optional<Place> file = place_of(path);
        if (!file) continue;
        if (file->area == Area::Settings) {
            contents.settings = true;
        } else {
            ++(is_in(*file, "records") ? contents.games
               : is_in(*file, "saves") ? contents.saved_games
                                       : contents.own_files);
        }
    }
    return contents;
}

Restorer::Restorer(Storage& storage, formats::Backup backup, KeepSettings keep)
    : storage_(storage), files_(std::move(backup.files)), total_(files_.size()), keep_(keep) {}

float Restorer::progress() const { return share(files_.size(), total_); }

void Restorer::step() {
    const auto file = files_.extract(files_.begin());
    if (const Result<void> restored = restore(file.key(), file.mapped()); !restored)
        failures_.push_back(restored.error());
}

Result<void> Restorer::restore(const std::string& path, const std::string& bytes) {
    if (path.starts_with(in_pictures)) {
        if (keep_ == KeepSettings::Own) return {};
        // Readers go by a picture's contents; the ending only has to be one that a rules file allows.
        const Place copy{Area::Data, "pictures/" + digest(bytes) + ".png"};
        return add(copy, bytes).map([&] { pictures_[path.substr(in_pictures.size())] = storage_.real_path(copy); });
    }
    const std::optional<Place> file = place_of(path);
    if (!file) return fail(path, "is nothing that this Roomfall keeps");
    if (file->area == Area::Settings) return keep_ == KeepSettings::Own ? Result<void>{} : replace(*file, bytes);
    if (is_in(*file, "saves") && has_saved_game(bytes)) return {};
    return add(*file, bytes);
}

Result<void> Restorer::replace(const Place& file, const std::string& bytes) {
    const std::unique_ptr<Claim> turn = storage_.claim(file);  // The earlier file is kept even without it.
    const Result<std::optional<std::string>> read = storage_.read(file, largest_file);
    if (!read) return fail(read.error());
    const std::optional<std::string>& earlier = *read;
    if (earlier == bytes) return {};
    if (earlier) {
        if (Result<void> kept = storage_.write({file.area, file.name + ".old"}, *earlier); !kept) return kept;
    }
    return storage_.write(file, bytes);
}

Result<void> Restorer::add(const Place& file, const std::string& bytes) {
    for (const Place& place : {file, renamed_for(file, bytes)}) {
        // A running copy may have the name of a saved game before it has written the file.
        const std::unique_ptr<Claim> claim = is_in(place, "saves") ? storage_.claim(place) : nullptr;
        if (is_in(place, "saves") && !claim) continue;
        const Result<std::optional<std::string>> there = storage_.read(place, largest_file);
        if (!there) return fail(there.error());
        if (!there->has_value()) return storage_.write(place, bytes).map([&] { ++added_; });
        if (*there == bytes || (is_in(place, "records") && same_game(there->value_or(""), bytes))) return {};
    }
    // Both names are taken only if an earlier restoring added it, and the player has gone on with it since.
    return {};
}

// A saved game's name says nothing about it.
bool Restorer::has_saved_game(const std::string& bytes) const {
    const Place folder{Area::Data, "saves"};
    const std::vector<std::string> names = storage_.list(folder).value_or(std::vector<std::string>{});
    return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
        return storage_.read(folder / name, bytes.size()).value_or(std::nullopt) == bytes;
    });
}

}  // namespace roomfall::play
