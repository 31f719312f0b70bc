#include "app/dialogs/opening.hpp"

#include "formats/remarks.hpp"
#include "play/library/dropped_file.hpp"

namespace roomfall::app {

using namespace ui::literals;

std::optional<Route> open_file(Services& services, const std::string& path) {
    formats::Remarks remarks;
    auto file = play::open_dropped_file(formats::path_of(path), &remarks);
    if (!file) {
        services.notifier.report_error(file.error().message);
        return std::nullopt;
    }
    services.notifier.report_errors(remarks);
    services.presentation.pictures.forget_files();
    return std::visit(Overloaded{
                          [&](formats::RulesFile& rules) -> Route {
                              if (rules.is_stage()) return route::Stage{rules};
                              services.profile.choose(rules);
                              return route::Start{play::Plan::game(rules, services.host.fresh_seed()), true};
                          },
                          [&](formats::Script& script) -> Route {
                              return route::Start{play::Plan::from_file(script), !script.is_puzzle()};
                          },
                          [&](formats::Record& record) -> Route {
                              return route::Watch{std::move(record), {.from_a_file = true}};
                          },
                          [&](PieceSet& pieces) -> Route {
                              services.rules_editor.draft().rules.pieces = std::move(pieces);
                              services.panel.open_rules();
                              return route::Stay{};
                          },
                          [&](play::PictureFile& picture) -> Route {
                              settings::Settings& settings = services.profile.settings;
                              settings.pictures.cubes = std::filesystem::absolute(picture.path).string();
                              settings.look.cubes.textures = true;
                              services.notifier.notify(services.presentation.gui.tr(
                                  "The picture is on the cubes. The panel's Look tab can change that."_t));
                              return route::Stay{};
                          },
                          [&](play::WorldFile& world) -> Route {
                              adopt_world(services, world.name, world.text);
                              return route::Stay{};
                          },
                          [&](formats::Backup& backup) -> Route { return route::Restore{std::move(backup)}; },
                      },
                      *file);
}

}  // namespace roomfall::app
