#pragma once

#include "support/driver.hpp"

// The driver with a touch screen.
namespace roomfall::test {

using Phase = input::TouchChange::Phase;

inline constexpr scene::ivec2 upright_phone{390, 750};
inline constexpr scene::ivec2 sideways_phone{844, 360};

struct PhoneHost final : UnpluggedHost {
    bool handheld() const override { return true; }
    void edit_text(const std::string& text) override { edited.push_back(text); }

    std::vector<std::string> edited;
};

class Phone : public Driver {
public:
    // In a game, a first touch has brought up the deck.
    explicit Phone(const app::Launch& launch, scene::ivec2 size = upright_phone) {
        app.reset();
        app = std::make_unique<app::App>(system, storage, nullptr, launch);
        window = size;
        settle();
        if (app->screen().steering()) tap_at(vec2(window) / 2.F);
    }

    ~Phone() { app.reset(); }

    void touch(Phase phase, vec2 at, int finger = 0) { send(input::TouchChange{finger, phase, at.x, at.y}); }
    void tap_at(vec2 at) {
        touch(Phase::Down, at);
        touch(Phase::Up, at);
        settle();
    }
    vec2 place_of(std::string_view name) const { return find(name).value().centre(); }
    void tap_on(std::string_view name) {
        if (!app->screen().steering()) frames(24);  // Not a double tap.
        tap_at(place_of(name));
    }
    void swipe(vec2 from, vec2 by, int steps) {
        touch(Phase::Down, from);
        for (int i = 1; i <= steps; ++i) {
            frame();
            touch(Phase::Moved, from + by * static_cast<float>(i) / static_cast<float>(steps));
        }
        touch(Phase::Up, from + by);
        frame();
    }
    vec2 room() const { return room_view().hud_layout().room.centre(); }
    std::vector<Command> commands() const {
        std::vector<Command> given;
        for (const formats::Step& step : session().record(0).steps) given.push_back(std::get<Command>(step.action));
        return given;
    }

    PhoneHost system;
};

}  // namespace roomfall::test
