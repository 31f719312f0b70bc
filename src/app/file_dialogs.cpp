#include "app/file_dialogs.hpp"

#include "app/opening.hpp"
#include "play/backup.hpp"
#include "ui/file_chooser.hpp"
#include "ui/menus.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using ui::FileChooser;

// Takes steps for about half a frame. They wait for the disk, so counting them would not do.
template <typename Job>
void work_a_slice(Job& job, Host& host) {
    constexpr double slice = 0.008;
    const double end = host.stopwatch() + slice;
    while (!job.done()) {
        job.step();
        if (host.stopwatch() > end) return;
    }
}

// A full disk fails every file for the same cause.
void complain_of(Shell& shell, const std::string& what, const std::vector<formats::Error>& errors) {
    if (errors.empty()) return;
    shell.complain(what + ": " + std::to_string(errors.size()) + ". The first is " + errors.front().message);
}

// Calls visit(role, path) for each picture that the settings and the chosen rules can name. It may change the path.
template <typename Visit>
void for_each_picture(ui::OwnPictures& own, formats::RulesLook& look, const Visit& visit) {
    for (const auto& [role, text] : {std::pair("cubes", &own.cubes), std::pair("floor", &own.floor),
                                     std::pair("walls", &own.walls), std::pair("background", &own.background)}) {
        std::filesystem::path file = formats::path_of(*text);
        visit(role, file);
        *text = file.string();
    }
    visit("rules-tiles", look.tiles.file);
    visit("rules-background", look.background.file);
}

FileChooser chooser_for(FileChooser::Wanted wanted, const Shell& shell) {
    std::vector<std::filesystem::path> folders = shell.host.usual_folders();
    folders.push_back(shell.storage.real_path({play::Area::Data, ""}).parent_path());
    return {wanted, folders, shell.last_folder};
}

class OpenDialog final : public Dialog {
public:
    explicit OpenDialog(Shell& shell) : shell_(shell), chooser_(chooser_for(FileChooser::Wanted::File, shell)) {}

    State show(Screen& screen) override {
        const FileChooser::Answer answer = chooser_.draw(shell_.gui);
        shell_.last_folder = chooser_.folder();
        const bool opened = answer.chosen && open_file(shell_, screen, answer.chosen->string());
        return opened || answer.cancelled ? State::Closed : State::Open;
    }

private:
    Shell& shell_;
    FileChooser chooser_;
};

// It reads the files, says what it has, and then saves it: a browser starts a download only from a press.
class BackupDialog final : public Dialog {
public:
    explicit BackupDialog(Shell& shell) : shell_(shell), maker_(shell.storage, shell.host.date()) {
        for_each_picture(shell.settings.pictures, shell.chosen_rules.look,
                         [&](std::string_view role, const auto& file) { maker_.add_picture(role, file); });
    }

    bool working() const override { return !packed_; }

    State show(Screen& /*screen*/) override {
        if (!packed_) return pack();
        if (!chooser_) return ask();
        const FileChooser::Answer answer = chooser_->draw(shell_.gui);
        shell_.last_folder = chooser_->folder();
        if (answer.chosen) return save_in(*answer.chosen);
        return answer.cancelled ? State::Closed : State::Open;
    }

private:
    State pack() {
        work_a_slice(maker_, shell_.host);
        if (!maker_.done())
            return ui::progress_card(shell_.gui, "Backing up"_t, maker_.progress()) ? State::Closed : State::Open;
        formats::Result<std::string> packed = formats::write_backup(maker_.backup());
        if (!packed) {
            shell_.complain("No backup could be made: " + packed.error().message);
            return State::Closed;
        }
        complain_of(shell_, "Files left out of the backup", maker_.left_out());
        packed_ = std::move(*packed);
        contents_ = play::contents_of(maker_.backup());
        return State::Open;
    }

    State ask() {
        enum class Choice : std::uint8_t { Save, Cancel };
        ui::Gui& gui = shell_.gui;
        const auto choice = ui::ask<Choice>(gui, gui.window().centre(),
                                            {"backup", gui.say("Your backup"_t), ui::describe(gui, contents_)},
                                            {{Choice::Save, "Save the file"_t}, {Choice::Cancel, "Cancel"_t}});
        if (choice == Choice::Save && shell_.host.in_browser()) return save_in({});
        if (choice == Choice::Save) chooser_ = chooser_for(FileChooser::Wanted::Folder, shell_);
        return choice == Choice::Cancel ? State::Closed : State::Open;
    }

    State save_in(const std::filesystem::path& folder) {
        const std::filesystem::path file =
            folder / formats::path_of("backup-" + formats::date_stamp(maker_.backup().date) +
                                      std::string(formats::backup_ending));
        if (const auto saved = shell_.host.save_file(file, packed_.value_or("")); !saved) {
            shell_.complain("The backup could not be saved. " + saved.error().message);
            return State::Open;
        }
        shell_.tell(shell_.gui.say("Saved as {}"_t, {formats::printable(file.string())}));
        return State::Closed;
    }

    Shell& shell_;
    play::BackupMaker maker_;
    std::optional<std::string> packed_;
    play::BackupContents contents_;
    std::optional<FileChooser> chooser_;
};

class RestoreDialog final : public Dialog {
public:
    RestoreDialog(Shell& shell, formats::Backup backup)
        : shell_(shell), contents_(play::contents_of(backup)), backup_(std::move(backup)) {}

    bool working() const override { return restorer_.has_value(); }
    void cancel() override {
        if (restorer_) take_in(*restorer_);
    }

    State show(Screen& /*screen*/) override {
        if (!restorer_) return ask();
        work_a_slice(*restorer_, shell_.host);
        if (!restorer_->done() && !ui::progress_card(shell_.gui, "Restoring"_t, restorer_->progress()))
            return State::Open;
        take_in(*restorer_);
        return State::Closed;
    }

private:
    State ask() {
        enum class Choice : std::uint8_t { All, NotSettings, Cancel };
        ui::Gui& gui = shell_.gui;
        std::vector<ui::Option<Choice>> options{{Choice::All, "Restore everything"_t}, {Choice::Cancel, "Cancel"_t}};
        if (contents_.settings) options.insert(options.begin() + 1, {Choice::NotSettings, "All but the settings"_t});
        const auto choice = ui::ask<Choice>(
            gui, gui.window().centre(),
            {"restore", gui.say("Backup of {}"_t, {ui::day_of(backup_.date)}),
             ui::describe(gui, contents_) + '\n' + gui.say("They join what is here. Nothing is removed."_t)},
            options);
        if (!choice) return State::Open;
        if (choice == Choice::Cancel) return State::Closed;
        shell_.save_settings();
        restorer_.emplace(shell_.storage, std::move(backup_),
                          choice == Choice::All ? play::KeepSettings::Backups : play::KeepSettings::Own);
        return State::Open;
    }

    // Whatever has been restored so far comes into use.
    void take_in(const play::Restorer& restorer) {
        const bool full_screen = shell_.settings.display.full_screen;
        shell_.settings = shell_.settings_file.load();
        shell_.settings.display.full_screen = full_screen;
        shell_.chosen_rules = shell_.settings_file.load_rules();
        formats::RulesFile rules = shell_.chosen_rules;
        for_each_picture(shell_.settings.pictures, rules.look, [&](const std::string& role, auto& file) {
            if (const auto copy = restorer.pictures().find(role); copy != restorer.pictures().end())
                file = copy->second;
        });
        shell_.choose(std::move(rules));
        shell_.pictures.forget_files();
        shell_.scores.refresh();
        shell_.saved.look_again();
        shell_.host.ask_to_keep_data();

        complain_of(shell_, "Files that could not be restored", restorer.failures());
        if (restorer.done() && restorer.failures().empty()) {
            shell_.tell(
                shell_.gui.say("The backup is restored. New files: {}"_t, {ui::number(shell_.gui, restorer.added())}));
        } else {
            shell_.tell(shell_.gui.say("Only a part of the backup is restored. Open it again for the rest."_t));
        }
    }

    Shell& shell_;
    play::BackupContents contents_;
    formats::Backup backup_;
    std::optional<play::Restorer> restorer_;
};

}  // namespace

void act_on(const ui::FileActions& actions, Shell& shell, Screen& screen) {
    if (actions.open && shell.host.in_browser()) {
        shell.host.pick_file();
    } else if (actions.open) {
        shell.dialog = std::make_unique<OpenDialog>(shell);
    } else if (actions.back_up) {
        screen.leave();
        shell.save_settings();
        shell.dialog = std::make_unique<BackupDialog>(shell);
    }
}

void offer_to_restore(Shell& shell, formats::Backup backup) {
    shell.dialog = std::make_unique<RestoreDialog>(shell, std::move(backup));
}

}  // namespace roomfall::app
