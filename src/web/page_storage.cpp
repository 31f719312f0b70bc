#include "web/page_storage.hpp"

#include <algorithm>

#include "web/bytes.hpp"

namespace roomfall::web {
namespace {

using emscripten::val;
using formats::fail;
using formats::Result;

std::string key_of(const play::Place& place) {
    return (place.area == play::Area::Settings ? "settings" : "data") + (place.name.empty() ? "" : '/' + place.name);
}

class TabClaim final : public play::Claim {
public:
    TabClaim(val store, std::string key) : store_(std::move(store)), key_(std::move(key)) {}
    ~TabClaim() override { store_.call<void>("release", key_); }

private:
    val store_;
    std::string key_;
};

}  // namespace

std::optional<std::string> PageStorage::head_of(const Place& file, std::size_t count) const {
    const val bytes = store_.call<val>("read", key_of(file), count);
    return bytes.isNull() ? std::nullopt : std::optional(bytes.as<std::string>());
}

Result<std::optional<std::string>> PageStorage::read(const Place& file, std::size_t limit) const {
    std::optional<std::string> bytes = head_of(file, limit + 1);
    if (bytes && bytes->size() > limit) return fail(key_of(file), "is too large");
    return bytes;
}

Result<std::string> PageStorage::read_head(const Place& file, std::size_t count) const {
    std::optional<std::string> bytes = head_of(file, count);
    if (!bytes) return fail(key_of(file), "is no longer there");
    return std::move(*bytes);
}

Result<std::vector<std::string>> PageStorage::list(const Place& folder) const {
    auto names = emscripten::vecFromJSArray<std::string>(store_.call<val>("list", key_of(folder)));
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    std::sort(names.begin(), names.end());
    return names;
}

Result<void> PageStorage::write(const Place& file, std::string_view bytes) {
    const auto trouble = store_.call<std::string>("write", key_of(file), view_of(bytes));
    if (!trouble.empty()) return fail(key_of(file), "cannot be written: " + trouble);
    return {};
}

Result<void> PageStorage::remove(const Place& file) {
    store_.call<void>("remove", key_of(file));
    return {};
}

std::unique_ptr<play::Claim> PageStorage::claim(const Place& file) {
    return store_.call<bool>("claim", key_of(file)) ? std::make_unique<TabClaim>(store_, key_of(file)) : nullptr;
}

std::filesystem::path PageStorage::real_path(const Place& place) const { return '/' + key_of(place); }

Result<bool> PageStorage::rename_if_free(const Place& from, const Place& to) {
    if (head_of(to, 0)) return false;
    return read_head(from, std::string::npos)
        .and_then([&](const std::string& bytes) { return write(to, bytes); })
        .and_then([&] { return remove(from); })
        .map([] { return true; });
}

}  // namespace roomfall::web
