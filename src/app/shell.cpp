#include "app/shell.hpp"

#include "app/screen.hpp"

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

scene::Style Shell::style(const formats::RulesLook& look) {
    scene::Style made = pictures.style(settings, look);
    made.line_scale = std::max(0.8F, gui.scale());
    return made;
}

}  // namespace roomfall::app
