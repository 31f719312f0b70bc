#pragma once

#include "app/services/host.hpp"
#include "play/scores/progress.hpp"
#include "play/session/session_manager.hpp"
#include "settings/settings_file.hpp"

namespace roomfall::app {

// All that is the player's, and outlasts a run.
class Profile {
public:
    // Both must outlive it.
    Profile(play::Storage& its_storage, Host& host);

    // The rules that Play starts, also after a restart.
    const formats::RulesFile& chosen_rules() const { return chosen_rules_; }
    // A stage is played once, and is never what Play starts.
    void choose(formats::RulesFile rules);
    // Whether they have changed since they were saved.
    bool rules_unsaved() const { return rules_unsaved_; }
    // The settings and the chosen rules. False if it is to be tried again later.
    bool save_settings(settings::Patience patience = settings::Patience::Wait);
    // After their files have been replaced.
    void reload_settings();

    // Of the games that have been read so far.
    const play::Progress& progress();
    // The share of them that have been, until all have.
    std::optional<float> reading() const { return scores.busy() ? std::optional(scores.progress()) : std::nullopt; }
    // A record's look holds no paths. They are taken from the player's rules file that has that look, if one has.
    formats::RulesLook with_pictures(const formats::RulesLook& look) const;

    // What the files have had to say.
    std::vector<std::string> take_notices();

    play::Storage& storage;
    settings::SettingsFile settings_file;
    settings::Settings settings;
    play::ScoreBook scores;
    play::SessionManager sessions;

private:
    formats::RulesFile chosen_rules_;
    bool rules_unsaved_ = false;
    play::Progress progress_;
    std::optional<std::uint64_t> progress_version_;
    int stale_frames_ = 0;
};

}  // namespace roomfall::app
