#include "app/screens/clip_screen.hpp"

#include <cmath>
#include <stdexcept>

#include "app/services/sharing.hpp"
#include "play/library/positions.hpp"

namespace roomfall::app {
namespace {

// Of a span round the place where the replay stood: most people pause just after what they want to show.
constexpr Tick before_the_pause = 6 * ticks_per_second;
constexpr Tick after_the_pause = 2 * ticks_per_second;
constexpr float progress_steps = 25;

ClipView opening_of(Services& services, route::Clip& clip) {
    const Shot shot{clip.look ? *clip.look : services.profile.with_pictures(clip.record.look),
                    play::moved_into(play::whole_of(clip.record), {0, play::usual_clip})};
    return {services.presentation, play::Replay(std::move(clip.record)), shot};
}

// The keys that look into the stack are left out, since a clip would not follow them.
bool moves_the_camera(input::Action action) {
    return action >= input::Action::ViewLeft && action <= input::Action::ZoomOut && action != input::Action::WholeRoom;
}

}  // namespace

ClipScreen::ClipScreen(Services& services, route::Clip clip)
    : Screen(services), view_(opening_of(services, clip)), replay_at_(clip.at), finder_(view_.replay().record()) {
    search_a_slice();
}

void ClipScreen::tick() {
    view_.tick();
    if (view_.played() >= view_.span().length()) view_.show(view_.span());
}

void ClipScreen::search_a_slice() {
    work_a_slice(services_.host, [&] {
        finder_.work();
        return !finder_.done();
    });
    searching_ = !finder_.done();
    if (!searching_ && !chosen_) choose(finder_.best());
}

void ClipScreen::draw_a_slice(ClipMaker& maker) {
    constexpr double seconds = 0.025;  // Longer than usual, since only a bar moves meanwhile.
    const auto step = [&] {
        maker.step();
        return !maker.done();
    };
    work_a_slice(services_.host, step, seconds);
    if (!maker.done()) return;
    file_ = maker.take_file();
    maker_.reset();
    if (!services_.host.in_browser()) hand_over();
}

void ClipScreen::work() {
    if (view_.seeking()) return view_.seek_on();
    if (!maker_) return search_a_slice();
    try {
        draw_a_slice(*maker_);
    } catch (const std::runtime_error& refusal) {
        cancel();
        services_.notifier.report_error(std::string("The clip could not be drawn: ") + refusal.what());
    }
}

void ClipScreen::hand_over() {
    if (file_ && export_file(services_, play::clips_folder, "clip", *file_, ".gif")) saved_ = true;
    file_.reset();
}

void ClipScreen::cancel() {
    maker_.reset();
    file_.reset();
}

void ClipScreen::choose(play::Span span) {
    chosen_ = true;
    view_.show(play::moved_into(whole(), span));
    length_ = view_.span().length();
}

// The end goes along, so that a span can be slid through a game.
void ClipScreen::move_start(Tick from) {
    chosen_ = true;
    view_.show({from, std::min(from + length_, whole().to)});
}

void ClipScreen::press(const Press& press) {
    if (press.goes_back()) return previewing() ? go(route::Back{}) : cancel();
    if (previewing() && press.action && moves_the_camera(*press.action))
        view().press(press.button, *press.action, view_.replay().game());
}

void ClipScreen::gesture(const Gesture& gesture) {
    if (previewing() && gesture.kind != Gesture::Kind::Hover) view().gesture(gesture);
}

void ClipScreen::act() {
    const ui::ClipActions actions = std::exchange(pressed_, {});
    if (actions.from) move_start(*actions.from);
    if (actions.length) choose({view_.span().from, view_.span().from + *actions.length});
    if (actions.to_best) choose(finder_.best());
    if (actions.to_replay && replay_at_) choose({*replay_at_ - before_the_pause, *replay_at_ + after_the_pause});
    if (actions.save && services_.presentation.renderer == nullptr) {
        services_.notifier.report_error("The clip could not be drawn: there is no graphics driver.");
    } else if (actions.save) {
        chosen_ = true;
        maker_.emplace(services_.host, services_.presentation, view_.replay(), view_.shot());
    }
    if (actions.download) hand_over();
    if (actions.show_folder) show_folder(services_, play::clips_folder);
    if (actions.cancel) cancel();
    if (actions.back) go(route::Back{});
}

std::vector<scene::DrawList> ClipScreen::draw(const FrameContext& frame) {
    FrameContext inside = frame;
    inside.area = ui::viewfinder(gui(), frame.area, clip_size);
    if (!previewing()) inside.seconds = 0;
    std::vector<scene::DrawList> rooms = view_.draw(inside);
    if (!frame.cards) return rooms;

    ui::ClipBarView bar{.whole = whole(), .span = view_.span(), .played = view_.played()};
    bar.from_a_replay = replay_at_.has_value();
    bar.can_turn = view().camera().viewpoint() != scene::Viewpoint::Flat;
    bar.has_folder = saved_ && !services_.host.in_browser();
    if (searching_) bar.searching = finder_.progress();
    // By steps: without a GPU, showing the window again costs as much as a frame of the clip.
    if (maker_) bar.drawing = std::floor(maker_->progress() * progress_steps) / progress_steps;
    if (file_) bar.ready_bytes = file_->size();
    pressed_ = ui::clip_bar(gui(), frame.area, inside.area, bar);
    return rooms;
}

}  // namespace roomfall::app
