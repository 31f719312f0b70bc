#pragma once

#include <set>

#include "play/storage/storage.hpp"

namespace roomfall::platform {

// All or nothing, even across a power cut. It makes the folders that it needs.
formats::Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

// Storage in real folders. Nothing is made on disk until something is written or claimed.
class DiskStorage final : public play::Storage {
public:
    using Place = play::Place;
    template <typename T>
    using Result = formats::Result<T>;

    // Both areas are in `data_dir` if it is given. Otherwise they are the user's own folders.
    explicit DiskStorage(const std::optional<std::filesystem::path>& data_dir = std::nullopt);

    Result<std::optional<std::string>> read(const Place& file, std::size_t limit) const override;
    Result<std::string> read_head(const Place& file, std::size_t count) const override;
    Result<std::uint64_t> stamp(const Place& file) const override;
    Result<void> write(const Place& file, std::string_view bytes) override;
    std::future<Result<void>> write_in_background(const Place& file, std::string&& bytes) override;
    Result<void> remove(const Place& file) override;
    std::unique_ptr<play::Claim> claim(const Place& file) override;
    std::unique_ptr<play::Claim> take_turn(const Place& file) override;
    std::filesystem::path real_path(const Place& place) const override;

private:
    Result<std::vector<std::string>> files_in(const Place& folder, play::Depth depth) const override;
    Result<bool> rename_if_free(const Place& from, const Place& to) override;
    // The first write to a folder clears it of what killed runs left half written.
    std::filesystem::path path_to_write(const Place& file);

    std::filesystem::path settings_folder_;
    std::filesystem::path data_folder_;
    std::set<std::filesystem::path> tidied_;
};

}  // namespace roomfall::platform
