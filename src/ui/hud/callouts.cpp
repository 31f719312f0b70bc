#include "ui/hud/callouts.hpp"

#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

using scene::Grade;

constexpr Rgba chain_colour{255, 150, 242, 255};

Rgba colour_of(Grade grade) {
    return std::array{colours::text, colours::good, chain_colour, colours::gold, scene::rgba(scene::ink::ice),
                      colours::gold}[static_cast<int>(grade)];
}

std::string feat_of(const Gui& gui, const scene::Popup& popup) {
    if (popup.wave > 1) return gui.tr("Chain ×{}"_t, {std::to_string(popup.wave)});
    if (popup.units.plane > 1) return gui.tr("{} planes!"_t, {std::to_string(popup.units.plane)});
    if (popup.units.plane == 1) return gui.tr("Plane!"_t);
    if (popup.cross && popup.units.total() < 4) return gui.tr("Cross!"_t);
    return popup.units.total() > 1 ? gui.tr("{} lines!"_t, {std::to_string(popup.units.total())}) : "";
}

// Lines of words, one under another.
class Lines {
public:
    Lines(Canvas& canvas, Rect place) : canvas_(canvas), place_(place) {}

    // The lines that follow slide in and fade with it.
    void follow(const scene::Popup& popup, bool reduced_motion) {
        const float done = popup.age / scene::Popup::life;
        slide_ = reduced_motion ? 0 : std::pow(1 - std::min(1.F, done * 8), 3.F) * canvas_.gui().px(30);
        opacity_ = std::min(1.F, (1 - done) * 6);
    }

    void add(const std::string& words, Rgba colour, bool large = false) {
        if (words.empty()) return;
        const float width = place_.size().x;
        const bool fits = canvas_.measure(words, Font::Heading).x <= width && place_.size().y > canvas_.gui().px(70);
        const Font font = large && fits                                   ? Font::Heading
                          : canvas_.measure(words, Font::Bold).x <= width ? Font::Bold
                                                                          : Font::Small;
        const Rect line = canvas_.text(place_.low + vec2(slide_, 0), words,
                                       {font, faded(colour, opacity_), anchor::top_left, width, true});
        place_.low.y = line.high.y - canvas_.gui().px(font == Font::Heading ? 5 : 2);
    }

private:
    Canvas& canvas_;
    Rect place_;
    float slide_ = 0;
    float opacity_ = 1;
};

}  // namespace

void draw_callouts(Canvas& canvas, Rect place, const Callouts& callouts) {
    const Gui& gui = canvas.gui();
    Lines lines(canvas, place);
    if (callouts.danger) lines.add(gui.tr("Near the top"_t), colours::danger);
    for (const scene::Popup& popup : callouts.popups) {
        lines.follow(popup, callouts.reduced_motion);
        if (popup.speed > 0) {
            lines.add(gui.tr("Speed {}"_t, {std::to_string(popup.speed)}) +
                          (callouts.world.empty() ? "" : " · " + callouts.world),
                      colours::good, true);
            continue;
        }
        const Flair flair = popup.flair;
        if (flair.emptied) lines.add(gui.tr("Room emptied!"_t), colours::gold, true);
        if (flair.spin != Spin::None)
            lines.add(gui.tr(flair.spin == Spin::Full ? "T-spin!"_t : "Mini T-spin"_t), chain_colour, true);
        lines.add(feat_of(gui, popup), colour_of(popup.grade), popup.grade > Grade::Line && !flair.emptied);
        if (popup.points > 0) lines.add("+" + number(gui, popup.points), colours::gold, popup.grade > Grade::Line);
        if (flair.back_to_back) lines.add(gui.tr("Back to back"_t), colours::text);
        if (flair.combo > 1) lines.add(gui.tr("Combo ×{}"_t, {std::to_string(flair.combo)}), colours::accent);
    }
}

}  // namespace roomfall::ui
