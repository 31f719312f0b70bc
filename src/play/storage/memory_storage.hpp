#pragma once

#include <map>

#include "formats/files.hpp"
#include "play/storage/digest.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::play {

// Storage that lasts as long as the object. Two users of one behave as two running copies of the game.
class MemoryStorage final : public Storage {
public:
    // As with a full disk or a read-only folder, and an unreadable one.
    void fail_writes(bool failing) { writes_fail_ = failing; }
    void fail_reads(bool failing) { reads_fail_ = failing; }

    Result<std::optional<std::string>> read(const Place& file, std::size_t limit) const override;
    Result<std::string> read_head(const Place& file, std::size_t count) const override;
    Result<std::uint64_t> stamp(const Place& file) const override {
        return read_head(file, std::string::npos).map(long_digest);
    }
    Result<void> write(const Place& file, std::string_view bytes) override;
    Result<void> remove(const Place& file) override;
    std::unique_ptr<Claim> claim(const Place& file) override;
    std::filesystem::path real_path(const Place& place) const override { return formats::path_of(key(place)); }

private:
    Result<std::vector<std::string>> files_in(const Place& folder, Depth depth) const override;
    Result<bool> rename_if_free(const Place& from, const Place& to) override;
    static std::string key(const Place& place);

    std::map<std::string, std::string> files_;
    std::map<std::string, std::weak_ptr<void>> claims_;
    bool writes_fail_ = false;
    bool reads_fail_ = false;
};

}  // namespace roomfall::play
