#include "play/storage/memory_storage.hpp"

namespace roomfall::play {
namespace {

constexpr std::string_view unreadable = "cannot be read: Input/output error";
constexpr std::string_view unwritable = "cannot be written: No space left on device";

struct MemoryClaim final : Claim {
    std::shared_ptr<void> token = std::make_shared<char>();
};

}  // namespace

Result<std::optional<std::string>> MemoryStorage::read(const Place& file, std::size_t limit) const {
    if (!reads_fail_ && !files_.contains(key(file))) return std::nullopt;
    Result<std::string> bytes = read_head(file, limit + 1);
    if (!bytes) return fail(bytes.error());
    if (bytes->size() > limit) return fail(key(file), "is too large");
    return std::optional(std::move(*bytes));
}

Result<std::string> MemoryStorage::read_head(const Place& file, std::size_t count) const {
    const auto found = files_.find(key(file));
    if (reads_fail_ || found == files_.end()) return fail(key(file), unreadable);
    return found->second.substr(0, count);
}

Result<std::vector<std::string>> MemoryStorage::files_in(const Place& folder, Depth depth) const {
    if (reads_fail_) return fail(key(folder), unreadable);
    const std::string prefix = key(folder) + (folder.name.empty() ? "" : "/");
    std::vector<std::string> names;
    for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
        std::string name = file->first.substr(prefix.size());
        if (depth == Depth::All || name.find('/') == std::string::npos) names.push_back(std::move(name));
    }
    return names;
}

Result<void> MemoryStorage::write(const Place& file, std::string_view bytes) {
    if (writes_fail_) return fail(key(file), unwritable);
    files_[key(file)] = bytes;
    return {};
}

Result<void> MemoryStorage::remove(const Place& file) {
    if (writes_fail_) return fail(key(file), unwritable);
    files_.erase(key(file));
    return {};
}

std::unique_ptr<Claim> MemoryStorage::claim(const Place& file) {
    std::weak_ptr<void>& holder = claims_[key(file)];
    if (!holder.expired()) return nullptr;
    auto claim = std::make_unique<MemoryClaim>();
    holder = claim->token;
    return claim;
}

Result<bool> MemoryStorage::rename_if_free(const Place& from, const Place& to) {
    if (writes_fail_ || !files_.contains(key(from))) return fail(key(from), unwritable);
    if (files_.contains(key(to))) return false;
    files_[key(to)] = std::move(files_.extract(key(from)).mapped());
    return true;
}

std::string MemoryStorage::key(const Place& place) {
    return (place.area == Area::Settings ? "/memory/settings/" : "/memory/data/") + place.name;
}

}  // namespace roomfall::play
