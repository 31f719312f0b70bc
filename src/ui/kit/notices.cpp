#include "ui/kit/notices.hpp"

#include <algorithm>

#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

constexpr std::size_t most_shown = 2;
constexpr std::size_t most_waiting = 8;
constexpr std::size_t longest_notice = 400;

}  // namespace

void Notices::add(std::string text, Tone tone) {
    text = formats::first_characters(text, longest_notice);
    const auto same = [&](const Notice& notice) { return notice.text == text; };
    if (notices_.size() < most_waiting && std::none_of(notices_.begin(), notices_.end(), same))
        notices_.push_back({std::move(text), tone});
}

void Notices::draw(Gui& gui, Rect area, double now) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.until && *notice.until <= now; });
    if (notices_.empty()) return;
    const Card card(gui, "notices",
                    {.at = {area.centre().x, area.low.y + gui.px(8)},
                     .anchor = anchor::top,
                     .size = {std::min(gui.px(560), area.size().x), 0},
                     .takes_keys = false,
                     .margin = 12});
    keep_on_top();
    for (std::size_t i = 0; i < std::min(notices_.size(), most_shown); ++i) {
        Notice& notice = notices_[i];
        if (!notice.until)
            notice.until =
                now + (notice.tone == Tone::Trouble ? 6 : 2.5) + static_cast<double>(notice.text.size()) / 25;
        paragraph(gui, notice.text, notice.tone == Tone::Trouble ? colours::gold : colours::text);
        if (card_clicked()) notice.until = now;
    }
}

std::optional<double> Notices::next_change() const {
    std::optional<double> next;
    for (const Notice& notice : notices_) {
        if (notice.until) next = std::min(*notice.until, next.value_or(*notice.until));
    }
    return next;
}

}  // namespace roomfall::ui
