#include "play/storage/storage.hpp"

#include <algorithm>

#include "play/storage/digest.hpp"

namespace roomfall::play {
namespace {

constexpr int most_set_aside = 1000;

Place aside_of(const Place& file, int number) {
    return {file.area, file.name + ".bad" + (number > 1 ? std::to_string(number) : "")};
}

}  // namespace

Result<std::vector<std::string>> Storage::list(const Place& folder, Depth depth) const {
    Result<std::vector<std::string>> names = files_in(folder, depth);
    if (!names) return names;
    std::erase_if(
        *names, [](const std::string& name) { return name.starts_with('.') || name.find("/.") != std::string::npos; });
    std::sort(names->begin(), names->end());
    return names;
}

std::future<Result<void>> Storage::write_in_background(const Place& file, std::string&& bytes) {
    std::promise<Result<void>> done;
    done.set_value(write(file, bytes));
    return done.get_future();
}

Result<Place> Storage::set_aside(const Place& file) {
    for (int number = 1;; ++number) {
        const Result<bool> renamed = rename_if_free(file, aside_of(file, number));
        if (!renamed) return fail(renamed.error());
        if (*renamed) return aside_of(file, number);
    }
}

Result<Place> Storage::copy_aside(const Place& file, std::string_view bytes) {
    for (int number = 1; number <= most_set_aside; ++number) {
        Place aside = aside_of(file, number);
        const Result<std::optional<std::string>> there = read(aside, bytes.size());
        if (!there) continue;
        if (*there == bytes) return aside;
        if (*there) continue;
        if (const Result<void> written = write(aside, bytes); !written) return fail(written.error());
        return aside;
    }
    return fail(real_path(file).string(), "there is no free name for a copy");
}

Result<std::uint64_t> Storage::stamp(const Place& file) const {
    constexpr std::size_t head_bytes = 600;
    return read_head(file, head_bytes).map(long_digest);
}

bool has_ending(std::string_view file, std::string_view ending) {
    const std::string name = formats::lower_case(file);
    return name.ends_with(ending) || name.ends_with(std::string(ending) + ".txt");
}

}  // namespace roomfall::play
