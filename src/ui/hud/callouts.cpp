#include "ui/hud/callouts.hpp"

#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr Rgba chain_colour{255, 150, 242, 255};

std::string feat_of(const Gui& gui, const scene::Popup& popup) {
    if (popup.wave > 1) return gui.tr("Chain ×{}"_t, {std::to_string(popup.wave)});
    if (popup.units.plane > 1) return gui.tr("{} planes!"_t, {std::to_string(popup.units.plane)});
    if (popup.units.plane == 1) return gui.tr("Plane!"_t);
    if (popup.cross) return gui.tr("Cross!"_t);
    return popup.units.total() > 1 ? gui.tr("{} lines!"_t, {std::to_string(popup.units.total())}) : "";
}

}  // namespace

void draw_callout(Canvas& canvas, vec2 at, const scene::Popup& popup, bool reduced_motion) {
    const Gui& gui = canvas.gui();
    const float done = popup.age / scene::Popup::life;
    const float rise = reduced_motion ? 1 : 1 - std::pow(1 - std::min(1.F, done * 3), 3.F);
    const float opacity = std::min(1.F, (1 - done) * 6);
    at.y -= gui.px(20 + 34 * rise);

    const Rgba colour = popup.wave > 1 ? chain_colour : popup.cross ? colours::good : colours::gold;
    if (popup.points > 0)
        canvas.text(at, "+" + number(gui, popup.points),
                    {Font::Heading, faded(colour, opacity), anchor::centre, 0, true});
    at.y -= gui.px(6);
    const auto above = [&](const std::string& words, Rgba ink) {
        if (words.empty()) return;
        at.y -= gui.px(24);
        canvas.text(at, words, {Font::Bold, faded(ink, opacity), anchor::centre, 0, true});
    };
    const Flair flair = popup.flair;
    above(feat_of(gui, popup), colours::text);
    if (flair.spin != Spin::None) above(gui.tr(flair.spin == Spin::Full ? "T-spin!"_t : "Mini T-spin"_t), chain_colour);
    if (flair.combo > 1) above(gui.tr("Combo ×{}"_t, {std::to_string(flair.combo)}), colours::accent);
    if (flair.back_to_back) above(gui.tr("Back to back"_t), colours::gold);
    if (flair.emptied) above(gui.tr("Room emptied!"_t), colours::good);
}

}  // namespace roomfall::ui
