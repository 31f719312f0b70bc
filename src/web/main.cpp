// What the page can call.
#include <emscripten/bind.h>

#include <algorithm>

#include "formats/limits.hpp"
#include "web/game.hpp"

namespace {

using emscripten::val;
using roomfall::web::Game;

// Such as a graphics driver that refuses a shader. JavaScript cannot read the message of a C++ exception.
template <typename Work>
auto with_page_errors(const Work& work) {
    std::string message;
    try {
        return work();
    } catch (const std::exception& error) {
        message = error.what();
    }
    val::global("Error").new_(message).throw_();
}

std::unique_ptr<Game> start(val host, val store, val query) {
    return with_page_errors([&] { return std::make_unique<Game>(host, store, query); });
}

double frame(Game& game, val moment) {
    return with_page_errors([&] { return game.frame(moment); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(roomfall) {
    namespace formats = roomfall::formats;
    emscripten::constant("largestFile",
                         std::max({formats::max_json_bytes, formats::max_picture_bytes, formats::max_backup_bytes}));
    emscripten::function("start", &start);
    emscripten::function("wakeSpeakers", &roomfall::web::PageHost::wake_speakers);
    emscripten::class_<Game>("Game")
        .function("frame", &frame)
        .function("inputWaiting", &Game::input_waiting)
        .function("save", &Game::save)
        .function("reportError", &Game::report_error)
        .function("setFullScreen", &Game::set_full_screen)
        .function("typing", &Game::typing)
        .function("picture", &Game::picture)
        .function("detail", &Game::detail)
        .function("named", &Game::named);
}
