#include "app/room/clip_maker.hpp"

#include <algorithm>

namespace roomfall::app {
namespace {

// Ten seconds come to 4.8 MB at most.
constexpr render::GifWriter::Allowance clip_allowance{.at_once = 1'800'000, .a_frame = 300'000 / clip_frames_a_second};

// Twice as wide and high, and then halved, for smooth edges. Without a GPU the lavish picture takes over four times as
// long, and its glow and moving sky spend the file's bytes on what can hardly be seen at this size.
constexpr render::Detail clip_detail{.resolution = 2, .effects = true};

settings::Settings for_a_clip(settings::Settings settings) {
    settings.display.ui_scale = 1.35F;  // Words of a small window's size could not be read in a chat.
    return settings;
}

}  // namespace

struct ClipMaker::Studio {
    Studio(Host& host, const Presentation& like, play::Replay replay, const Shot& shot)
        : settings(for_a_clip(like.settings)),
          presentation(host, settings, &renderer),
          view(presentation, std::move(replay), shot) {
        presentation.pictures = like.pictures;
        presentation.worlds = like.worlds;
        presentation.detail = clip_detail;
        presentation.line_share = 0.7F;
    }

    scene::Image picture(float seconds, float tick_fraction) {
        ui::Gui& gui = presentation.gui;
        render::Frame frame{.window = clip_size, .detail = presentation.detail};
        // A pass finds which characters the fonts lack, and the next has them.
        do {
            gui.begin(clip_size, seconds, false);
            frame.rooms = view.draw({std::exchange(seconds, 0), tick_fraction, gui.window()});
            frame.panels = gui.end();
        } while (gui.fonts().lacking());
        renderer.draw(std::move(frame));
        return renderer.picture();
    }

    settings::Settings settings;
    render::Renderer renderer;
    Presentation presentation;
    ClipView view;
};

ClipMaker::ClipMaker(Host& host, const Presentation& like, play::Replay replay, const Shot& shot)
    : gif_(clip_size, 100 / clip_frames_a_second, clip_allowance),
      frames_(
          std::max<Tick>(1, (shot.span.length() * clip_frames_a_second + ticks_per_second / 2) / ticks_per_second)) {
    const ui::GuiAside aside;
    studio_ = std::make_unique<Studio>(host, like, std::move(replay), shot);
}

ClipMaker::~ClipMaker() {
    const ui::GuiAside aside;
    studio_.reset();
}

void ClipMaker::step() {
    ClipView& view = studio_->view;
    if (view.seeking()) return view.seek_on();
    const double ticks = static_cast<double>(frames_drawn_ * ticks_per_second) / clip_frames_a_second;
    while (view.played() < static_cast<Tick>(ticks)) view.tick();
    const ui::GuiAside aside;
    gif_.add(studio_->picture(1.F / clip_frames_a_second, static_cast<float>(glm::fract(ticks))));
    ++frames_drawn_;
}

std::vector<std::string> ClipMaker::take_notices() {
    std::vector<std::string> notices = studio_->presentation.pictures.take_notices();
    for (std::string& notice : studio_->presentation.worlds.take_notices()) notices.push_back(std::move(notice));
    return notices;
}

}  // namespace roomfall::app
