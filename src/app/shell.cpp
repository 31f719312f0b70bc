#include "app/shell.hpp"

#include "app/screen.hpp"
#include "play/rules_library.hpp"

namespace roomfall::app {

Shell::Shell(Host& its_host, play::Storage& its_storage, render::Renderer* its_renderer)
    : host(its_host),
      storage(its_storage),
      renderer(its_renderer),
      settings_file(storage),
      settings(settings_file.load()),
      chosen_rules(settings_file.load_rules()),
      gui(host, settings),
      mixer([this] { return host.open_speakers(); }, host.fresh_seed()),
      scores(storage),
      saved(storage) {}

Shell::~Shell() = default;

void Shell::complain(const std::string& trouble) {
    host.log(trouble);
    notices.add(trouble, ui::Tone::Trouble);
}

void Shell::choose(formats::RulesFile rules) {
    if (rules == chosen_rules) return;
    chosen_rules = std::move(rules);
    chosen_rules_unsaved = true;
}

void Shell::save_settings() {
    settings_file.save(settings);
    if (std::exchange(chosen_rules_unsaved, false)) settings_file.save_rules(chosen_rules);
}

bool Shell::hand_over(const play::Place& folder, std::string_view kind, const std::string& contents) {
    using namespace ui::literals;
    const std::string name = play::file_name(kind, host.date(), contents);
    if (host.in_browser()) return host.save_file(formats::path_of(name), contents).has_value();
    const formats::Result<void> written = storage.write(folder / name, contents);
    if (written) {
        tell(gui.say("Saved as {}"_t, {formats::printable(storage.real_path(folder / name).string())}));
    } else {
        complain("The file could not be saved. " + written.error().message);
    }
    return written.has_value();
}

const play::Progress& Shell::progress() {
    // While thousands of records are being read, adding them up again after each slice would double the work.
    const bool stale = progress_version_ != scores.standings().version();
    if (stale && (scores.all_read() || !progress_version_)) {
        progress_ = play::Progress(scores.standings());
        progress_version_ = scores.standings().version();
    }
    return progress_;
}

formats::RulesLook Shell::with_pictures(const formats::RulesLook& look) const {
    std::vector<play::LibraryEntry> known = play::list_rules(storage).entries;
    known.insert(known.begin(), {chosen_rules});
    for (const play::LibraryEntry& entry : known) {
        if (entry.rules.look != look && formats::without_paths(entry.rules.look) == look) return entry.rules.look;
    }
    return look;
}

scene::Style Shell::style(const formats::RulesLook& look) {
    scene::Style made = pictures.style(settings, look);
    // A line that is much thinner than a pixel of the rooms' picture would break up.
    made.line_scale = std::max(0.8F / detail.resolution, gui.scale());
    return made;
}

}  // namespace roomfall::app
