#include "app/services/sharing.hpp"

#include "formats/code.hpp"
#include "formats/sharing.hpp"
#include "play/library/positions.hpp"
#include "play/round/challenge.hpp"
#include "render/image_file.hpp"
#include "ui/pages/calendar.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

// Empty if the game makes no challenge.
std::string challenge_code(const play::ScoreBook& scores, const play::ScoreRow& row) {
    const formats::Result<formats::Record> record = scores.load(row.id);
    const std::optional<formats::Script> challenge = record ? play::challenge_of(*record) : std::nullopt;
    return challenge ? code_of(*challenge).value_or("") : "";
}

}  // namespace

std::string web_page(const Services& services) {
    if (const auto typed = online::read_invitation(services.profile.settings.web_page)) return typed->server.text();
    if (const std::optional<online::Address> home = services.host.home_server()) return home->text();
    return services.online.client() != nullptr ? services.online.client()->address().text() : "";
}

void copy_daily_result(Services& services, play::Day day) {
    const ui::Gui& gui = services.presentation.gui;
    const play::Progress& progress = services.profile.progress();
    const std::string line = ui::daily_line(gui, progress, day);
    if (line.empty()) return;
    const std::string page = web_page(services);
    const std::optional<play::ScoreRow>& best = progress.dailies.at(day).best;
    const std::string code = best && !page.empty() ? challenge_code(services.profile.scores, *best) : "";
    services.host.set_clipboard(code.empty() ? line : line + " · " + formats::link_to(page, code));
    services.notifier.notify(gui.tr(code.empty() ? "Copied: {}"_t : "Copied, with a link to beat it: {}"_t, {line}));
}

void save_screenshot(Services& services) {
    if (const render::Renderer* const renderer = services.presentation.renderer)
        export_file(services, play::clips_folder, "screenshot", render::encode_png(renderer->picture()), ".png");
}

void show_folder(Services& services, const play::Place& folder) {
    if (const auto shown = services.host.show_folder(services.profile.storage.real_path(folder)); !shown)
        services.notifier.report_error("The folder could not be shown. " + shown.error().message);
}

}  // namespace roomfall::app
