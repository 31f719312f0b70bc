#pragma once

#include "app/app.hpp"
#include "platform/pads.hpp"
#include "web/page_host.hpp"
#include "web/page_storage.hpp"

namespace roomfall::web {

// The app in a page. page/main.js owns the loop, and calls these.
class Game {
public:
    // `query` is the URLSearchParams of the page's address. Throws if there is no WebGL 2.
    Game(emscripten::val host, emscripten::val store, const emscripten::val& query);

    // Returns the seconds until the next frame is needed, if no event comes first.
    // `moment` is what page/main.js gathers for it.
    double frame(const emscripten::val& frame);
    bool input_waiting() const { return app_.input_waiting(); }
    void save() { app_.save(); }
    void report_error(const std::string& trouble) { app_.services().notifier.report_error(trouble); }
    // The browser has the last word on this setting.
    void set_full_screen(bool on) { app_.services().profile.settings.display.full_screen = on; }

    bool typing() { return app_.services().presentation.gui.typing(); }
    // The path of the player's own picture for the cubes.
    std::string picture() { return app_.services().profile.settings.pictures.cubes; }
    // What the rooms are drawn with, as [resolution, effects, multisampling], for the tests.
    emscripten::val detail();
    // Gui::named() as [name, left, top, right, bottom], so that tests can find and click the controls.
    emscripten::val named();

private:
    // Makes a WebGL 2 context current, before the renderer needs it.
    struct Context {
        Context();
    };

    Context context_;
    PageHost host_;
    PageStorage storage_;
    render::Renderer renderer_;
    app::App app_;
    platform::PadWatcher pads_;
};

}  // namespace roomfall::web
