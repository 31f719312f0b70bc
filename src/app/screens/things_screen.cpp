#include "app/screens/things_screen.hpp"

#include "app/room/preview.hpp"
#include "app/services/sharing.hpp"
#include "formats/built_in.hpp"
#include "play/library/rules_library.hpp"
#include "play/storage/toml_edit.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using play::ThingKind;

constexpr int describing_slice = 50'000;  // In ticks of replay.

// The panel's rows have none for a stage's opening, and a position is changed by playing on.
bool editable(const play::Shareable& thing) {
    return std::visit(
        Overloaded{[](const formats::RulesFile& rules) { return !rules.is_stage(); },
                   [](const formats::Script& script) { return script.is_puzzle(); },
                   [](const formats::Record&) { return false; }, [](const play::WorldFile&) { return true; }},
        thing);
}

}  // namespace

ui::Phrase ThingsScreen::name() const { return "Yours"_t; }

ThingsScreen::Listed ThingsScreen::listed_now() const {
    const bool follows_scores = menus_.things == ThingKind::Received && !services_.profile.reading();
    return {menus_.things, follows_scores ? services_.profile.scores.standings().version() : 0,
            services_.presentation.worlds.all().size(), services_.panel.open()};
}

void ThingsScreen::list() {
    Profile& profile = services_.profile;
    if (menus_.things == ThingKind::Received) profile.scores.refresh();
    if (menus_.things == ThingKind::World) services_.presentation.worlds.refresh(profile.storage);
    play::OwnThings own = play::list_things(profile.storage, profile.scores, menus_.things);
    services_.notifier.report_errors(own.broken);
    listed_ = listed_now();
    items_.clear();
    for (play::OwnThing& thing : own.things) items_.push_back({std::move(thing)});
    describing_.reset();
    playhead_.reset();
    record_.reset();
}

std::optional<play::Shareable> ThingsScreen::load(const play::OwnThing& thing) {
    formats::Result<play::Shareable> loaded = play::load_thing(services_.profile.storage, thing);
    if (loaded) return std::move(*loaded);
    services_.notifier.report_error(loaded.error().message);
    return std::nullopt;
}

void ThingsScreen::work() {
    ui::ThingItem& item = items_[describing_.value_or(0)];
    const auto describe = [&](std::string detail, const Game& game, const formats::RulesLook& look) {
        item.detail = std::move(detail);
        item.picture = picture_of(services_.presentation, game, look, ui::thing_picture_size(gui()));
    };
    if (playhead_ && record_) {
        playhead_->advance_within(describing_slice);
        if (!playhead_->finished()) return;
        const auto& games = services_.profile.scores.standings().games();
        const auto row = games.find(play::record_id(item.thing));
        describe(row == games.end() ? ""
                                    : ui::result_of(gui(), row->second) + "  ·  " + ui::title_of(gui(), row->second) +
                                          "  ·  " + ui::day_of(record_->summary.date),
                 playhead_->game(), record_->look);
        playhead_.reset();
    } else if (std::optional<play::Shareable> thing = load(item.thing)) {
        std::visit(Overloaded{[&](const formats::RulesFile& file) {
                                  describe(ui::describe(gui(), file.rules),
                                           file.is_stage() ? Game(file.setup(1)) : preview_game(file.rules), file.look);
                              },
                              [&](const formats::Script& script) {
                                  describe(script.is_puzzle() ? ui::goal_of(gui(), script.setup.rules)
                                                              : gui().tr("Position"_t),
                                           Game(script.setup), script.look);
                              },
                              [&](formats::Record& record) { playhead_.emplace(record_.emplace(std::move(record))); },
                              [&](const play::WorldFile& world) {
                                  const formats::RulesFile& room = formats::main_preset();
                                  formats::RulesLook look = room.look;
                                  look.worlds = {world.name};
                                  describe(world.name == services_.profile.settings.world
                                               ? gui().tr("In use"_t)
                                               : gui().tr("Press to play in it"_t),
                                           preview_game(room.rules), look);
                              }},
                   *thing);
        if (playhead_) return;
    } else {
        item.detail = "";
    }
    describing_.reset();
}

void ThingsScreen::draw_card() {
    const scene::vec2 centre = gui().window().centre();
    const std::string title = ui::title_of(gui(), chosen_);
    if (step_ == Step::List) {
        const std::string folder =
            formats::printable(services_.profile.storage.real_path(play::folder_of(menus_.things)).string());
        pressed_ = ui::things_page(gui(), menus_.things, items_, services_.host.in_browser() ? "" : folder);
    } else if (step_ == Step::More) {
        std::vector<ui::Option<Choice>> options{
            {Choice::Rename, "Rename"_t}, {Choice::Delete, "Delete"_t}, {Choice::Back, "Back"_t}};
        if (can_edit_) options.insert(options.begin(), {Choice::Edit, "Edit"_t});
        answered_ = ui::ask<Choice>(gui(), centre, {"thing", title}, options);
    } else if (step_ == Step::Deleting) {
        answered_ = ui::ask<Choice>(gui(), centre, {"delete", gui().tr("Delete it for good?"_t), title},
                                    {{Choice::Back, "Cancel"_t}, {Choice::Confirm, "Yes, delete"_t}});
    } else if (ui::rename_card(gui(), prompt_)) {
        answered_ = Choice::Named;
    }
}

void ThingsScreen::go_back() {
    if (std::exchange(step_, Step::List) == Step::List) go(route::Back{});
}

void ThingsScreen::open(const play::OwnThing& thing) {
    std::optional<play::Shareable> loaded = load(thing);
    if (!loaded) return;
    std::visit(
        Overloaded{[&](const formats::RulesFile& rules) { start(rules); },
                   [&](const formats::Script& script) { go(route_to_script(services_.profile.sessions, script)); },
                   [&](formats::Record& record) { go(route::Watch{std::move(record)}); },
                   [&](const play::WorldFile& world) {
                       std::string& chosen = services_.profile.settings.world;
                       chosen = chosen == world.name ? "" : world.name;
                       services_.notifier.notify(gui().tr(chosen.empty() ? "Each game is in its own world again."_t
                                                                         : "Every game is now in this world."_t));
                       list();
                   }},
        *loaded);
}

void ThingsScreen::edit(const play::OwnThing& thing) {
    std::optional<play::Shareable> loaded = load(thing);
    if (!loaded) return;
    std::visit(Overloaded{[&](const formats::RulesFile& rules) {
                              services_.profile.choose(rules);
                              services_.panel.edit_room({rules, thing.file});
                              go(route::Stay{});
                          },
                          [&](formats::Script& puzzle) {
                              go(route::EditPuzzle{std::move(puzzle), thing.file});
                          },
                          [](const formats::Record&) {},
                          [&](play::WorldFile& world) {
                              go(route::EditWorld{std::move(world), thing.file});
                          }},
               *loaded);
}

void ThingsScreen::make() {
    if (menus_.things == ThingKind::Room) return services_.panel.open_rules();
    if (menus_.things == ThingKind::Puzzle)
        return go(route::Start{play::Plan::practice(services_.profile.chosen_rules(), services_.next_seed())});
    const std::string text = formats::built_in_source("worlds", formats::world_names.front()).bytes;
    const std::string title = gui().tr("My world {}"_t, {std::to_string(items_.size() + 1)});
    const auto name = play::keep_world(services_.profile.storage, "my-world",
                                       play::with_entry(text, {"", "title", title}).value_or(text));
    if (!name) return services_.notifier.report_error("The world could not be saved. " + name.error().message);
    edit({ThingKind::World, play::worlds_folder / (*name + ".toml")});
}

void ThingsScreen::act_on(const ui::ThingsChoice& choice) {
    if (!describing_) describing_ = choice.undescribed;
    if (choice.more) {
        chosen_ = items_[*choice.more].thing;
        const auto loaded = play::load_thing(services_.profile.storage, chosen_);
        can_edit_ = loaded && editable(*loaded);
        step_ = Step::More;
    }
    if (std::optional<play::Shareable> shared = choice.share ? load(items_[*choice.share].thing) : std::nullopt) {
        const auto* const record = std::get_if<formats::Record>(&*shared);
        go(record != nullptr ? sharing_of(*record) : route::Share{{std::move(*shared)}});
    }
    if (choice.open) open(play::OwnThing(items_[*choice.open].thing));
    if (choice.make) make();
    if (choice.open_file) go(route::ChooseFile{});
    if (choice.paste) go(route::Paste{});
    if (choice.show_folder) show_folder(services_, play::folder_of(menus_.things));
    if (choice.back) go(route::Back{});
}

void ThingsScreen::act_on(Choice choice) {
    Profile& profile = services_.profile;
    step_ = choice == Choice::Rename ? Step::Naming : choice == Choice::Delete ? Step::Deleting : Step::List;
    if (choice == Choice::Edit) edit(chosen_);
    if (choice == Choice::Rename)
        prompt_ = ui::TextPrompt(
            chosen_.title,
            {.most_characters = chosen_.kind == ThingKind::Received ? formats::max_player_name : formats::max_title});
    if (choice != Choice::Named && choice != Choice::Confirm) return;

    const formats::Result<play::Shareable> before = play::load_thing(profile.storage, chosen_);
    const formats::Result<void> done =
        choice == Choice::Named ? play::rename_thing(profile.storage, profile.scores, chosen_, prompt_.text())
                                : play::delete_thing(profile.storage, profile.scores, chosen_);
    if (!done) return services_.notifier.report_error("It could not be changed: " + done.error().message);
    list();
    if (!before) return;
    // The settings follow what they name.
    if (const auto* world = std::get_if<play::WorldFile>(&*before);
        world != nullptr && choice == Choice::Confirm && world->name == profile.settings.world)
        profile.settings.world.clear();
    if (const auto* rules = std::get_if<formats::RulesFile>(&*before);
        rules != nullptr && rules->name == profile.chosen_rules().name) {
        const formats::Result<play::Shareable> after = play::load_thing(profile.storage, chosen_);
        profile.choose(after ? std::get<formats::RulesFile>(*after) : formats::main_preset());
        go(route::Stay{});
    }
}

void ThingsScreen::act() {
    act_on(std::exchange(pressed_, {}));
    if (answered_) act_on(*std::exchange(answered_, std::nullopt));
    if (listed_now() != listed_) list();
}

}  // namespace roomfall::app
