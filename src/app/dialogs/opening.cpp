#include "app/dialogs/opening.hpp"

#include "app/navigation/screen.hpp"
#include "formats/code.hpp"
#include "formats/remarks.hpp"
#include "play/library/dropped_file.hpp"
#include "play/library/positions.hpp"
#include "play/library/rules_library.hpp"

namespace roomfall::app {

namespace {

using namespace ui::literals;

Route route_to(Services& services, play::DroppedFile& file) {
    return std::visit(Overloaded{
                          [&](formats::RulesFile& rules) -> Route {
                              if (rules.is_stage()) return route::Stage{rules};
                              services.profile.choose(rules);
                              return route::Start{play::Plan::game(rules, services.host.fresh_seed()), true};
                          },
                          [&](formats::Script& script) -> Route {
                              if (script.challenge) return route::Challenge{std::move(script)};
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
                      file);
}

// It is played even if it cannot be kept.
void report_unkept(Services& services, const formats::Error& error) {
    services.notifier.report_error("It could not be kept among your things. " + error.message);
}

}  // namespace

std::optional<Route> open_file(Services& services, const std::string& path) {
    formats::Remarks remarks;
    auto file = play::open_dropped_file(formats::path_of(path), &remarks);
    if (!file) {
        services.notifier.report_error(file.error().message);
        return std::nullopt;
    }
    services.notifier.report_errors(remarks);
    services.presentation.pictures.forget_files();
    return route_to(services, *file);
}

std::optional<Route> open_pasted(Services& services, const std::string& text) {
    if (!formats::holds_code(text) && !formats::written_as_file(text)) {
        if (auto link = online::read_invitation(text); link && !link->lobby.empty())
            return route::GoOnline{std::move(*link)};
        services.notifier.notify(services.presentation.gui.tr("There is no code, link or fumen in what was pasted."_t));
        return std::nullopt;
    }
    auto pasted = play::open_text({"Pasted", text});
    if (!pasted) {
        services.notifier.report_error(pasted.error().message);
        return std::nullopt;
    }
    play::Storage& storage = services.profile.storage;
    if (auto* const rules = std::get_if<formats::RulesFile>(&*pasted)) {
        play::keep_rules(storage, *rules)
            .map([&](const formats::RulesFile& kept) { *rules = kept; })
            .map_error([&](const formats::Error& error) { report_unkept(services, error); });
    } else if (const auto* const script = std::get_if<formats::Script>(&*pasted)) {
        if (script->is_puzzle() && !script->challenge) {
            if (const auto kept = play::keep_puzzle(storage, *script, services.host.date()); !kept)
                report_unkept(services, kept.error());
        }
        return route_to_script(services.profile.sessions, *script);
    }
    return route_to(services, *pasted);
}

}  // namespace roomfall::app
