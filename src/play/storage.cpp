#include "play/storage.hpp"

namespace roomfall::play {

std::future<Result<void>> Storage::write_in_background(const Place& file, std::string&& bytes) {
    std::promise<Result<void>> done;
    done.set_value(write(file, bytes));
    return done.get_future();
}

Result<Place> Storage::set_aside(const Place& file) {
    for (int number = 1;; ++number) {
        Place aside{file.area, file.name + ".bad" + (number > 1 ? std::to_string(number) : "")};
        const Result<bool> renamed = rename_if_free(file, aside);
        if (!renamed) return fail(renamed.error());
        if (*renamed) return aside;
    }
}

}  // namespace roomfall::play
