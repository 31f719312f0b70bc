#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/player_controller.hpp"
#include "app/room/small_rooms.hpp"
#include "ui/cards/online_cards.hpp"

namespace roomfall::app {

// The rounds of an online match, for a player or for one who watches. The rounds keep their own time, so nothing here
// stops them: not the menu, and not the loss of the window's focus.
class MatchScreen final : public Screen {
public:
    MatchScreen(Services& services, std::shared_ptr<online::LiveRound> round);

    bool running() const override;
    void tick() override;
    std::vector<scene::DrawList> draw(const FrameContext& frame) override;

    bool steering() const override { return in_play() && menu_ == Menu::None; }
    bool over() const override { return !in_play(); }
    int phase() const override;
    void press(const Press& press) override;
    void release(const Press& press) override;
    void gesture(const Gesture& gesture) override;
    void interrupt() override;
    void start(const formats::RulesFile& rules) override;
    RoomView& view_of(int player) override;
    const Game* own_game() const override { return player_ ? &player_->game() : nullptr; }

private:
    enum class Menu : std::uint8_t { None, Open, Leaving };
    enum class Choice : std::uint8_t { Resume, CopyLink, Watch, Settings, AskToLeave, Leave, Rematch, Replay, Lobby };

    Online& online() const { return services_.online; }
    int seats() const { return static_cast<int>(round_->entrants().size()); }
    // Null if they have left the lobby.
    const online::Member* member_at(int seat) const;
    bool is_out(int seat) const { return round_->standing(seat) || round_->game(seat).ended(); }
    // The player has a room, and is not out.
    bool in_play() const;
    bool shows_standings() const;
    bool match_over() const;
    bool watches_a_seat() const;

    void begin(std::shared_ptr<online::LiveRound> round);
    void follow_round();
    void follow_count();
    void enlarge(int seat);
    void enlarge_next();
    void show(Menu menu);
    void act() override;
    void act_on(Choice choice);

    std::vector<ui::SeatView> seat_views() const;
    std::vector<ui::PlaceRow> places() const;
    scene::DrawList draw_large(const ui::SeatView& seat, scene::Rect area, const FrameContext& frame);
    void draw_news(scene::Rect room);
    void draw_menu(scene::vec2 centre);
    void draw_end(scene::vec2 centre);
    void draw_cards(const FrameContext& frame);

    std::shared_ptr<online::LiveRound> round_;
    std::optional<PlayerController> player_;
    std::unique_ptr<RoomView> watched_;  // The large room, when it is another's.
    std::unique_ptr<SmallRooms> rooms_;
    std::vector<int> wins_;  // By seat. The lobby forgets those of a player who leaves.
    Menu menu_ = Menu::None;
    int count_ = 0;
    int ticks_since_out_ = 0;  // Of the large room, unless the player has chosen to look at it since.
    int ticks_since_end_ = 0;

    // What was pressed in the last frame.
    struct Pressed {
        std::optional<ui::Corner> corner;
        std::optional<Choice> choice;
        ui::WatchBarChoice bar;
    };
    Pressed pressed_;
};

}  // namespace roomfall::app
