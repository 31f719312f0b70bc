#include "app/dialogs/share_dialog.hpp"

#include "app/services/sharing.hpp"
#include "formats/code.hpp"
#include "formats/sharing.hpp"
#include "play/library/positions.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

struct Offered {
    ui::Phrase kind;
    std::string title;
    std::string about;
};

Offered offered_script(const ui::Gui& gui, const formats::Script& script) {
    if (script.is_puzzle()) return {"Puzzle"_t, ui::title_of(gui, script.look), ui::goal_of(gui, script.setup.rules)};
    if (!script.challenge)
        return {"Position"_t, ui::title_of(gui, script.look),
                gui.tr("These cubes and the pieces to come, to try out in Practice."_t)};
    const play::Mode mode = play::mode_of(script.setup.rules, script.challenge->occasion);
    return {"Challenge"_t, ui::title_of(gui, script.look, script.setup.rules, mode),
            gui.tr("Your friend plays the same pieces, with {} to beat."_t, {ui::result_of(gui, *script.challenge)})};
}

Offered offered(const ui::Gui& gui, const play::Shareable& thing) {
    return std::visit(
        Overloaded{[&](const formats::RulesFile& rules) {
                       return Offered{"Rules"_t, ui::title_of(gui, rules.look, rules.rules, play::mode_of(rules.rules)),
                                      ui::describe(gui, rules.rules)};
                   },
                   [&](const formats::Script& script) { return offered_script(gui, script); },
                   [&](const formats::Record& record) {
                       const play::Mode mode = play::mode_of(record.setup.rules, record.summary.occasion);
                       return Offered{"Replay"_t, ui::title_of(gui, record.look, record.setup.rules, mode),
                                      gui.tr(play::can_race(record) ? "The whole game, to watch or to race."_t
                                                                    : "The whole game, to watch."_t)};
                   },
                   [&](const play::WorldFile& world) {
                       return Offered{
                           "World"_t,
                           formats::read_world({world.name + ".toml", world.text}).value_or(formats::World{}).title,
                           gui.tr("Its sky, its floor, its cubes and its music."_t)};
                   }},
        thing);
}

const formats::Record* record_among(const std::vector<play::Shareable>& things) {
    for (const play::Shareable& thing : things) {
        if (const auto* record = std::get_if<formats::Record>(&thing)) return record;
    }
    return nullptr;
}

}  // namespace

ShareDialog::ShareDialog(Services& services, route::Share offer)
    : services_(services), offer_(std::move(offer)), asks_for_page_(web_page(services).empty()) {
    for (const play::Shareable& each : offer_.things) kinds_.push_back(offered(services.presentation.gui, each).kind);
    describe();
}

void ShareDialog::describe() {
    const auto* const script = std::get_if<formats::Script>(&thing());
    code_ = play::code_for(thing()).value_or("");
    fumen_ = script != nullptr && !script->challenge ? fumen_of(*script).value_or("") : "";
    Offered words = offered(services_.presentation.gui, thing());
    view_ = {.kinds = kinds_,
             .title = std::move(words.title),
             .about = std::move(words.about),
             .code_length = code_.size(),
             .has_fumen = !fumen_.empty(),
             .has_clip = record_among(offer_.things) != nullptr};
}

std::optional<Route> ShareDialog::run() {
    view_.page = web_page(services_);
    view_.has_folder = saved_in_ && !services_.host.in_browser();
    const int before = chosen_;
    const std::optional<ui::ShareChoice> choice = ui::share_card(
        services_.presentation.gui, view_, chosen_, asks_for_page_ ? &services_.profile.settings.web_page : nullptr);
    if (chosen_ != before) describe();
    return choice ? act_on(*choice) : std::nullopt;
}

Route ShareDialog::copy(const std::string& text, ui::Phrase notice) {
    services_.host.set_clipboard(text);
    services_.notifier.notify(services_.presentation.gui.tr(notice));
    return route::Stay{};
}

std::optional<Route> ShareDialog::act_on(ui::ShareChoice choice) {
    switch (choice) {
        case ui::ShareChoice::Link:
            return copy(formats::link_to(view_.page, code_),
                        "The link is copied. It opens in a browser, or when it is pasted in the game."_t);
        case ui::ShareChoice::Code:
            return copy(code_, "The code is copied. It opens when it is pasted anywhere in the game."_t);
        case ui::ShareChoice::Fumen: return copy(fumen_, "The fumen is copied."_t);
        case ui::ShareChoice::Clip: return route::Clip{*record_among(offer_.things), offer_.look, offer_.at};
        case ui::ShareChoice::File: {
            const play::SharedFile file = play::file_of(thing());
            if (export_file(services_, file.folder, file.kind, file.text, file.ending)) saved_in_ = file.folder;
            return std::nullopt;
        }
        case ui::ShareChoice::Folder:
            show_folder(services_, saved_in_.value_or(play::exports_folder));
            return std::nullopt;
        case ui::ShareChoice::Close: break;
    }
    return route::Stay{};
}

std::optional<Route> ChallengeDialog::run() {
    const formats::Challenge challenge = plan_.challenge.value_or(formats::Challenge{});
    const Rules& rules = plan_.setup.rules;
    const auto rows = [&] {
        ui::paragraph(gui_, gui_.tr("Beat {} on the same pieces."_t, {ui::result_of(gui_, challenge)}),
                      ui::colours::gold, ui::Font::Bold);
        ui::paragraph(gui_, ui::describe(gui_, rules), ui::colours::quiet, ui::Font::Small);
    };
    const std::optional<bool> taken = ui::ask<bool>(
        gui_, gui_.window().centre(),
        {"challenge",
         challenge.player.empty() ? gui_.tr("A challenge"_t) : gui_.tr("{} challenges you"_t, {challenge.player}),
         ui::title_of(gui_, plan_.look, rules, plan_.mode), rows},
        {{true, "Take it up"_t}, {false, "Not now"_t}});
    if (!taken) return std::nullopt;
    return *taken ? Route(route::Start{std::move(plan_), true}) : route::Stay{};
}

}  // namespace roomfall::app
