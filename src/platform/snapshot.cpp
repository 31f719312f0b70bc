#include "platform/snapshot.hpp"

#include "app/stage.hpp"
#include "platform/desktop_host.hpp"
#include "platform/offscreen.hpp"
#include "ui/gallery.hpp"
#include "ui/words.hpp"

namespace roomfall::platform {

formats::Result<scene::Image> snapshot(play::Storage& storage, const formats::Script& script, scene::ivec2 size) {
    const auto context = Offscreen::open();
    if (!context) return formats::fail(context.error());
    DesktopHost host;
    render::Renderer renderer;
    app::Shell shell(host, storage, &renderer);
    const Game game = formats::run_script(script);
    app::Stage stage(shell, game.rules().size, script.look);
    ui::Gui& gui = shell.gui;
    // One picture has no frame time for Automatic to follow, so it is the same on every machine.
    if (shell.settings.display.quality == render::Quality::Fine) shell.detail = render::Detail::fine();

    // The first pass finds which characters the fonts need.
    render::Frame frame{.window = size, .detail = shell.detail};
    for (int pass = 0; pass < 2; ++pass) {
        gui.begin(size, 0, false);
        frame.rooms = {stage.show(game, {}, {.area = gui.window(), .caption = ui::title_of(gui, script.look)})};
        if (game.loss() != nullptr) {
            ui::Canvas canvas = ui::Canvas::hud(gui);
            ui::draw_banner(canvas, stage.hud_layout().room.centre(), gui.say(ui::cause_of(game.loss()->cause)),
                            ui::colours::danger);
        }
        frame.panels = gui.end();
    }
    for (const auto& notices : {shell.settings_file.take_notices(), shell.pictures.take_notices()}) {
        for (const std::string& notice : notices) host.log(notice);
    }
    renderer.draw(std::move(frame));
    return renderer.picture();
}

}  // namespace roomfall::platform
