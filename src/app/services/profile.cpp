#include "app/services/profile.hpp"

#include "play/library/rules_library.hpp"

namespace roomfall::app {

Profile::Profile(play::Storage& its_storage, Host& host)
    : storage(its_storage),
      settings_file(storage),
      settings(settings_file.load()),
      scores(storage),
      sessions(storage, scores, settings.last_name, [&host] { return host.date(); }),
      chosen_rules_(settings_file.load_rules()) {}

void Profile::choose(formats::RulesFile rules) {
    if (rules == chosen_rules_ || rules.is_stage()) return;
    chosen_rules_ = std::move(rules);
    rules_unsaved_ = true;
}

bool Profile::save_settings(settings::Patience patience) {
    if (!settings_file.save(settings, patience)) return false;
    return !std::exchange(rules_unsaved_, false) || settings_file.save_rules(chosen_rules_, patience);
}

void Profile::reload_settings() {
    settings = settings_file.load();
    chosen_rules_ = settings_file.load_rules();
}

const play::Progress& Profile::progress() {
    // While thousands of records are being read, adding them up again in each frame would double the work.
    constexpr int frames_between_sums = 60;
    if (progress_version_ == scores.standings().version()) return progress_;
    if (scores.busy() && !progress_.latest_first.empty() && ++stale_frames_ < frames_between_sums) return progress_;
    if (!scores.ready()) return progress_;
    progress_ = play::Progress(scores.standings());
    progress_version_ = scores.standings().version();
    stale_frames_ = 0;
    return progress_;
}

formats::RulesLook Profile::with_pictures(const formats::RulesLook& look) const {
    std::vector<play::LibraryEntry> known = play::list_rules(storage).entries;
    known.insert(known.begin(), {chosen_rules_});
    for (const play::LibraryEntry& entry : known) {
        if (entry.rules.look != look && formats::without_paths(entry.rules.look) == look) return entry.rules.look;
    }
    return look;
}

std::vector<std::string> Profile::take_notices() {
    std::vector<std::string> all;
    for (const auto& some : {settings_file.take_notices(), scores.take_notices(), sessions.take_notices()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

}  // namespace roomfall::app
