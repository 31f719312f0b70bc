#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/clip_maker.hpp"
#include "ui/cards/clip_bar.hpp"

namespace roomfall::app {

// A span of a record plays in a loop while the player chooses it, and is then saved as a GIF. The preview stands still
// while that is drawn, to leave it the machine.
class ClipScreen final : public Screen {
public:
    ClipScreen(Services& services, route::Clip clip);

    bool running() const override { return previewing() && !view_.seeking(); }
    void tick() override;
    bool working() const override { return maker_ || searching_ || view_.seeking(); }
    bool drawing_aside() const override { return maker_.has_value(); }
    void work() override;
    int phase() const override { return maker_ ? 1 : file_ ? 2 : 0; }
    void press(const Press& press) override;
    void gesture(const Gesture& gesture) override;
    std::vector<scene::DrawList> draw(const FrameContext& frame) override;
    RoomView& view_of(int /*player*/) override { return view_.room(); }

private:
    bool previewing() const { return !maker_ && !file_; }
    play::Span whole() const { return play::whole_of(view_.replay().record()); }
    void act() override;
    void choose(play::Span span);
    void move_start(Tick from);
    void search_a_slice();
    void draw_a_slice(ClipMaker& maker);
    void hand_over();
    void cancel();

    ClipView view_;
    std::optional<Tick> replay_at_;
    play::HighlightFinder finder_;
    bool searching_ = true;
    bool chosen_ = false;             // The player has set the span, so the best moment does not take its place.
    Tick length_ = play::usual_clip;  // That it has again when it is slid back from the game's end.
    std::optional<ClipMaker> maker_;
    std::optional<std::string> file_;  // A browser starts a download only from a press, so it waits for one.
    bool saved_ = false;
    ui::ClipActions pressed_;
};

}  // namespace roomfall::app
