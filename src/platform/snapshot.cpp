#include "platform/snapshot.hpp"

#include "app/room/clip_maker.hpp"
#include "app/room/room_view.hpp"
#include "platform/desktop_host.hpp"
#include "platform/offscreen.hpp"
#include "settings/settings_file.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::platform {

formats::Result<scene::Image> snapshot(play::Storage& storage, const formats::Script& script, scene::ivec2 size) {
    const auto context = Offscreen::open();
    if (!context) return formats::fail(context.error());
    DesktopHost host;
    render::Renderer renderer;
    settings::SettingsFile settings_file(storage);
    const settings::Settings settings = settings_file.load();
    app::Presentation presentation(host, settings, &renderer);
    const Game game = formats::run_script(script);
    app::RoomView view(presentation, game.rules().size, script.look);
    ui::Gui& gui = presentation.gui;
    // One picture has no frame time for Automatic to follow, so it is the same on every machine.
    if (settings.display.quality == render::Quality::Fine) presentation.detail = render::Detail::fine();

    // The first pass finds which characters the fonts need.
    render::Frame frame{.window = size, .detail = presentation.detail};
    for (int pass = 0; pass < 2; ++pass) {
        gui.begin(size, 0, false);
        frame.rooms = {view.draw(game, {}, {.area = gui.window(), .caption = ui::title_of(gui, script.look)})};
        if (game.loss() != nullptr) {
            ui::Canvas canvas = ui::Canvas::hud(gui);
            ui::draw_banner(canvas, view.hud_layout().room.centre(), gui.tr(ui::cause_of(game.loss()->cause)),
                            ui::colours::danger);
        }
        frame.panels = gui.end();
    }
    for (const auto& notices : {settings_file.take_notices(), presentation.pictures.take_notices()}) {
        for (const std::string& notice : notices) host.log(notice);
    }
    renderer.draw(std::move(frame));
    return renderer.picture();
}

formats::Result<std::string> draw_clip(play::Storage& storage, formats::Record record, play::Span span) {
    const auto context = Offscreen::open();
    if (!context) return formats::fail(context.error());
    DesktopHost host;
    settings::SettingsFile settings_file(storage);
    const settings::Settings settings = settings_file.load();
    app::Presentation presentation(host, settings, nullptr);
    presentation.worlds.refresh(storage);
    const app::Shot shot{record.look, span};
    app::ClipMaker maker(host, presentation, play::Replay(std::move(record)), shot);
    while (!maker.done()) maker.step();
    for (const auto& notices : {settings_file.take_notices(), maker.take_notices()}) {
        for (const std::string& notice : notices) host.log(notice);
    }
    return maker.take_file();
}

}  // namespace roomfall::platform
