#pragma once

#include <set>

#include "monkey/loss_watch.hpp"
#include "support/driver.hpp"
#include "support/scratch_folder.hpp"

namespace roomfall::test::monkey {

// A player with no aim, who favours the controls that it has pressed least. A seed gives one run.
// It makes a scratch folder the working one, so that whatever path it types or drops is its own.
class Monkey {
public:
    // Without a renderer nothing is drawn.
    Monkey(std::uint64_t seed, render::Renderer* renderer);

    // A few inputs and frames. Throws std::logic_error if the app does wrong.
    void act();

    std::int64_t inputs() const { return inputs_; }
    const std::map<std::string, int>& frames_by_screen() const { return frames_; }
    // By the name of what was under the pointer, with # for each number.
    const std::map<std::string, int>& clicks() const { return clicks_; }

private:
    bool one_in(int count) { return rng_.below(count) == 0; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(rng_.below(1001)) / 1000; }
    template <typename List>
    auto any_of(const List& list) {
        return list[rng_.below(static_cast<int>(list.size()))];
    }
    Button any_button();
    vec2 any_point();
    scene::ivec2 usual_window() const {
        return play_.renderer != nullptr ? scene::ivec2(480, 360) : scene::ivec2(1280, 720);
    }

    template <typename What>
    void send(What what) {
        ++inputs_;
        play_.send(std::move(what));
    }
    void tap(Button button);
    void frame(double seconds = 1.0 / 60);
    void let_time_pass();

    void press_keys();
    void place_piece_well();
    void click(const std::string& name, scene::Rect where);
    void click_control();
    void click_if_shown(const std::string& name);
    void seek_a_mode();
    void rummage_in_panel();
    void find_the_way_out();
    void use_pointer();
    void use_pad();
    void use_fingers();
    void type();
    void resize();
    void change_focus();
    void drop_file();
    void restart();

    ScratchFolder folder_;
    Rng rng_;
    Driver play_;
    LossWatch watch_;
    std::vector<std::vector<std::filesystem::path>> samples_;  // By folder.
    std::set<Button> held_;
    bool disk_full_ = false;
    std::size_t records_ = 0;
    std::int64_t inputs_ = 0;
    std::map<std::string, int> frames_;
    std::map<std::string, int> clicks_;
};

}  // namespace roomfall::test::monkey
