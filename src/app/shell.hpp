#pragma once

#include "app/dialog.hpp"
#include "app/host.hpp"
#include "app/pictures.hpp"
#include "app/settings_file.hpp"
#include "audio/mixer.hpp"
#include "play/saved_game.hpp"
#include "play/score_book.hpp"
#include "render/renderer.hpp"
#include "ui/modes_page.hpp"
#include "ui/notices.hpp"
#include "ui/panel.hpp"

namespace roomfall::app {

class Screen;

// What all screens share.
struct Shell {
    // Without a renderer everything runs, and nothing is drawn.
    Shell(Host& its_host, play::Storage& its_storage, render::Renderer* its_renderer);
    ~Shell();

    // The screen changes once the current one has returned.
    template <typename Next, typename... Arguments>
    void go(Arguments&&... arguments) {
        next_screen = std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...);
    }

    void tell(std::string news) { notices.add(std::move(news), ui::Tone::News); }
    // Shown, and written to the log.
    void complain(const std::string& trouble);
    // These are the rules that Play starts from now on, also after a restart.
    void choose(formats::RulesFile rules);
    // The settings and the chosen rules, at once.
    void save_settings();
    // Gives the player a file: a download in a browser, and otherwise one in `folder`. Returns whether that worked.
    bool hand_over(const play::Place& folder, std::string_view kind, const std::string& contents);
    // Of the games that have been read so far.
    const play::Progress& progress();
    // A record's look holds no paths. They are taken from the player's rules file that has that look, if one has.
    formats::RulesLook with_pictures(const formats::RulesLook& look) const;
    scene::Style style(const formats::RulesLook& look);

    Host& host;
    play::Storage& storage;
    render::Renderer* renderer;
    render::Detail detail;  // What the rooms are being drawn with.
    SettingsFile settings_file;
    ui::Settings settings;
    formats::RulesFile chosen_rules;
    bool chosen_rules_unsaved = false;
    ui::Gui gui;
    ui::Panel panel;
    ui::ModesState modes;
    ui::Notices notices;
    audio::Mixer mixer;
    Pictures pictures;
    play::ScoreBook scores;
    play::SavedGame saved;
    // The keys have steered, or the mouse has orbited, since the pointer last steered. It takes a click to go back.
    bool pointer_set_aside = false;
    std::optional<std::uint64_t> first_seed;  // From the command line, for the first game.
    // A browser may erase what was stored. The title says so once, after the first finished game of a visit.
    enum class Reminder : std::uint8_t { NotYet, Due, Given } backup_reminder = Reminder::NotYet;
    bool two_pads = false;
    bool quitting = false;
    std::filesystem::path last_folder;  // Where the player last looked for a file.
    std::unique_ptr<Dialog> dialog;
    std::unique_ptr<Screen> next_screen;

private:
    play::Progress progress_;
    std::optional<std::uint64_t> progress_version_;
};

}  // namespace roomfall::app
