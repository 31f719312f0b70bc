#include "platform/safe_files.hpp"

#include <atomic>

#include "formats/files.hpp"

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_ending = ".tmp";

bool is_temporary(std::string_view name) {
    if (!name.starts_with('.') || !name.ends_with(temporary_ending)) return false;
    name.remove_suffix(temporary_ending.size());
    for (const char before : {'-', '.'}) {
        const std::size_t at = name.find_last_not_of("0123456789");
        if (at == 0 || at + 1 == name.size() || name[at] != before) return false;
        name = name.substr(0, at);
    }
    return true;
}

}  // namespace

fs::path hidden_beside(const fs::path& path, const std::string& ending) {
    return path.parent_path() / formats::path_of('.' + path.filename().string() + ending);
}

fs::path temporary_beside(const fs::path& path, unsigned long process) {
    static std::atomic<unsigned> made;
    return hidden_beside(path,
                         '.' + std::to_string(process) + '-' + std::to_string(++made) + std::string(temporary_ending));
}

std::vector<fs::path> temporaries_in(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (is_temporary(entry->path().filename().string())) found.push_back(entry->path());
    }
    return found;
}

}  // namespace roomfall::platform
