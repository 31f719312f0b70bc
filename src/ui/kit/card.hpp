#pragma once

#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

struct CardPlace {
    vec2 at{0};
    vec2 anchor = anchor::centre;
    vec2 size{0};       // A height of 0 fits the contents. It never outgrows the window.
    bool bare = false;  // No background.
    bool takes_keys = true;
    float margin = 20;
};

// A window of widgets, for as long as this object lives.
class Card {
public:
    Card(Gui& gui, const char* id, CardPlace place);
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card();
};

// The window without `width` at its right, unless too little would be left to show a room in.
Rect left_of(const Gui& gui, float width);

// Of the card that is being drawn.
Rect card_rect();
bool card_clicked();
void keep_on_top();

// A part of a card that scrolls by itself. A size of 0 takes what is left; a negative one leaves that much.
class Scroller {
public:
    explicit Scroller(const char* id, vec2 size = {0, 0});
    Scroller(const Scroller&) = delete;
    Scroller& operator=(const Scroller&) = delete;
    ~Scroller();
};

// The widgets drawn while it lives stand one under another, in that width or else in what is left. Unlike a Scroller
// inside another, it is no obstacle to the arrows.
class Stack {
public:
    explicit Stack(float width = 0);
    Stack(const Stack&) = delete;
    Stack& operator=(const Stack&) = delete;
    ~Stack();

private:
    float narrowed_by_;
};

// The widgets drawn while it lives are greyed out, if `disabled`.
class Disabled {
public:
    explicit Disabled(bool disabled);
    Disabled(const Disabled&) = delete;
    Disabled& operator=(const Disabled&) = delete;
    ~Disabled();
};

// The arrows pass over the widgets that are drawn while it lives.
class PointerOnly {
public:
    PointerOnly();
    PointerOnly(const PointerOnly&) = delete;
    PointerOnly& operator=(const PointerOnly&) = delete;
    ~PointerOnly();
};

// Tells apart widgets that have the same name.
class Scope {
public:
    explicit Scope(int id);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();
};

// The width left for widgets on this line.
float free_width();
// The width of each of `count` widgets that share the line.
float shared_width(int count);
void same_line();
void gap(Gui& gui, float height);
// Takes up a box for free drawing.
Rect reserve(vec2 size);

Rect last_widget();
// Whether a box is not scrolled out of its card.
bool in_sight(Rect box);

// The last widget has the keyboard when its card opens.
void focus_at_first();
// The last widget takes the keyboard now.
void focus_now();
// A widget is being pressed, dragged or typed in.
bool anything_active();
// Of a widget that has just been pressed: 1 for a click, 2 for the second of a double click, and 0 for a key.
int click_count();

}  // namespace roomfall::ui
