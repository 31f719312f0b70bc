#pragma once

#include <emscripten/val.h>

#include "play/storage/storage.hpp"

namespace roomfall::web {

// Storage in the browser, through the Store of page/store.js. Each tab is a running copy of the game.
class PageStorage final : public play::Storage {
public:
    using Place = play::Place;
    template <typename T>
    using Result = formats::Result<T>;

    explicit PageStorage(emscripten::val store);

    Result<std::optional<std::string>> read(const Place& file, std::size_t limit) const override;
    Result<std::string> read_head(const Place& file, std::size_t count) const override;
    Result<void> write(const Place& file, std::string_view bytes) override;
    Result<void> remove(const Place& file) override;
    std::unique_ptr<play::Claim> claim(const Place& file) override;
    std::filesystem::path real_path(const Place& place) const override;

private:
    Result<std::vector<std::string>> files_in(const Place& folder, play::Depth depth) const override;
    Result<bool> rename_if_free(const Place& from, const Place& to) override;
    void mirror(const Place& file, std::string_view bytes) const;
    std::optional<std::string> head_of(const Place& file, std::size_t count) const;

    emscripten::val store_;
};

}  // namespace roomfall::web
