#pragma once

#include <map>

#include "app/input/card_touch.hpp"
#include "app/input/room_touch.hpp"
#include "ui/touch/touch_deck.hpp"

namespace roomfall::app {

// The touch screen. A finger belongs to whatever it came down on: a card, a key of the deck, or the room.
class TouchRouter {
public:
    TouchRouter(ui::Gui& gui, Host& host) : gui_(gui), host_(host), cards_(gui, host), room_(host) {}

    void handle(Screen& screen, const input::TouchChange& touch, double time);
    void replace_text(const std::u32string& text) { cards_.replace_text(text); }
    void release_all(Screen& screen);

    // Makes a place for the deck, if it is wanted, and returns what is left of `area`.
    scene::Rect lay_out(Screen& screen, scene::Rect area, bool panel_open);
    void draw(const Screen& screen);
    // After each frame.
    void advance(Screen& screen, double now, float seconds);
    // Whether frames must keep coming.
    bool busy() const { return cards_.busy() || room_.busy(); }
    bool tapping() const { return cards_.tapping(); }

private:
    void begin(Screen& screen, const TouchTrack& track);
    void press(Screen& screen, int finger, input::Action action);
    void release(Screen& screen, int finger);

    ui::Gui& gui_;
    Host& host_;
    CardTouch cards_;
    RoomTouch room_;
    ui::TouchDeck deck_;
    bool deck_placed_ = false;
    std::map<int, input::Action> held_;  // By finger.
};

}  // namespace roomfall::app
