#include "app/dialogs/file_dialogs.hpp"

#include "app/dialogs/opening.hpp"
#include "app/navigation/dialog.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/file_chooser.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using ui::FileChooser;

template <typename Job>
void work_on(Job& job, Host& host) {
    work_a_slice(host, [&] {
        if (!job.done()) job.step();
        return !job.done();
    });
}

std::optional<Route> closed_if(bool closed) { return closed ? std::optional<Route>(route::Stay{}) : std::nullopt; }

// A full disk fails every file for the same cause.
void report_first_of(Services& services, const std::string& what, const std::vector<formats::Error>& errors) {
    if (errors.empty()) return;
    services.notifier.report_error(what + ": " + std::to_string(errors.size()) + ". The first is " +
                                   errors.front().message);
}

// Calls visit(role, path) for each picture that the settings and the chosen rules can name. It may change the path.
template <typename Visit>
void for_each_picture(settings::OwnPictures& own, formats::RulesLook& look, const Visit& visit) {
    for (const auto& [role, text] : {std::pair("cubes", &own.cubes), std::pair("floor", &own.floor),
                                     std::pair("walls", &own.walls), std::pair("background", &own.background)}) {
        std::filesystem::path file = formats::path_of(*text);
        visit(role, file);
        *text = file.string();
    }
    visit("rules-tiles", look.tiles.file);
    visit("rules-background", look.background.file);
}

FileChooser chooser_for(FileChooser::Wanted wanted, const Services& services) {
    std::vector<std::filesystem::path> folders = services.host.usual_folders();
    folders.push_back(services.profile.storage.real_path({play::Area::Data, ""}).parent_path());
    return {wanted, folders, services.last_folder};
}

class OpenDialog final : public Dialog {
public:
    explicit OpenDialog(Services& services)
        : services_(services), chooser_(chooser_for(FileChooser::Wanted::File, services)) {}

    std::optional<Route> run() override {
        const FileChooser::Answer answer = chooser_.draw(services_.presentation.gui);
        services_.last_folder = chooser_.folder();
        return answer.chosen ? open_file(services_, answer.chosen->string()) : closed_if(answer.cancelled);
    }

private:
    Services& services_;
    FileChooser chooser_;
};

// It reads the files, says what it has, and then saves it: a browser starts a download only from a press.
class BackupDialog final : public Dialog {
public:
    explicit BackupDialog(Services& services)
        : services_(services), maker_(services.profile.storage, services.host.date()) {
        formats::RulesLook look = services.profile.chosen_rules().look;
        for_each_picture(services.profile.settings.pictures, look,
                         [&](std::string_view role, const auto& file) { maker_.add_picture(role, file); });
    }

    bool working() const override { return !packed_; }

    std::optional<Route> run() override {
        if (!packed_) return pack();
        if (!chooser_) return ask();
        const FileChooser::Answer answer = chooser_->draw(services_.presentation.gui);
        services_.last_folder = chooser_->folder();
        if (answer.chosen) return save_in(*answer.chosen);
        return closed_if(answer.cancelled);
    }

private:
    std::optional<Route> pack() {
        work_on(maker_, services_.host);
        if (!maker_.done())
            return closed_if(ui::progress_card(services_.presentation.gui, "Backing up"_t, maker_.progress()));
        formats::Result<std::string> packed = formats::write_backup(maker_.backup());
        if (!packed) {
            services_.notifier.report_error("No backup could be made: " + packed.error().message);
            return route::Stay{};
        }
        report_first_of(services_, "Files left out of the backup", maker_.left_out());
        packed_ = std::move(*packed);
        contents_ = play::contents_of(maker_.backup());
        return std::nullopt;
    }

    std::optional<Route> ask() {
        enum class Choice : std::uint8_t { Save, Cancel };
        ui::Gui& gui = services_.presentation.gui;
        const auto choice = ui::ask<Choice>(gui, gui.window().centre(),
                                            {"backup", gui.tr("Your backup"_t), ui::describe(gui, contents_)},
                                            {{Choice::Save, "Save the file"_t}, {Choice::Cancel, "Cancel"_t}});
        if (choice == Choice::Save && services_.host.in_browser()) return save_in({});
        if (choice == Choice::Save) chooser_ = chooser_for(FileChooser::Wanted::Folder, services_);
        return closed_if(choice == Choice::Cancel);
    }

    std::optional<Route> save_in(const std::filesystem::path& folder) {
        const std::filesystem::path file =
            folder / formats::path_of("backup-" + formats::date_stamp(maker_.backup().date) +
                                      std::string(formats::backup_ending));
        if (const auto saved = services_.host.save_file(file, packed_.value_or("")); !saved) {
            services_.notifier.report_error("The backup could not be saved. " + saved.error().message);
            return std::nullopt;
        }
        services_.notifier.notify(services_.presentation.gui.tr("Saved as {}"_t, {formats::printable(file.string())}));
        return route::Stay{};
    }

    Services& services_;
    play::BackupMaker maker_;
    std::optional<std::string> packed_;
    play::BackupContents contents_;
    std::optional<FileChooser> chooser_;
};

class RestoreDialog final : public Dialog {
public:
    RestoreDialog(Services& services, formats::Backup backup)
        : services_(services), contents_(play::contents_of(backup)), backup_(std::move(backup)) {}

    bool working() const override { return restorer_.has_value(); }
    bool cancel(const Press& press) override {
        if (press.goes_back() && restorer_) take_in(*restorer_);
        return press.goes_back();
    }

    std::optional<Route> run() override {
        if (!restorer_) return ask();
        work_on(*restorer_, services_.host);
        if (!restorer_->done() && !ui::progress_card(services_.presentation.gui, "Restoring"_t, restorer_->progress()))
            return std::nullopt;
        take_in(*restorer_);
        return route::Stay{};
    }

private:
    std::optional<Route> ask() {
        enum class Choice : std::uint8_t { All, NotSettings, Cancel };
        ui::Gui& gui = services_.presentation.gui;
        std::vector<ui::Option<Choice>> options{{Choice::All, "Restore everything"_t}, {Choice::Cancel, "Cancel"_t}};
        if (contents_.settings) options.insert(options.begin() + 1, {Choice::NotSettings, "All but the settings"_t});
        const auto choice = ui::ask<Choice>(
            gui, gui.window().centre(),
            {"restore", gui.tr("Backup of {}"_t, {ui::day_of(backup_.date)}),
             ui::describe(gui, contents_) + '\n' + gui.tr("They join what is here. Nothing is removed."_t)},
            options);
        if (!choice) return std::nullopt;
        if (choice == Choice::Cancel) return route::Stay{};
        services_.profile.save_settings();
        restorer_.emplace(services_.profile.storage, std::move(backup_),
                          choice == Choice::All ? play::KeepSettings::Backups : play::KeepSettings::Own);
        return std::nullopt;
    }

    // Whatever has been restored so far comes into use.
    void take_in(const play::Restorer& restorer) {
        const bool full_screen = services_.profile.settings.display.full_screen;
        services_.profile.reload_settings();
        services_.profile.settings.display.full_screen = full_screen;
        formats::RulesFile rules = services_.profile.chosen_rules();
        for_each_picture(services_.profile.settings.pictures, rules.look, [&](const std::string& role, auto& file) {
            if (const auto copy = restorer.pictures().find(role); copy != restorer.pictures().end())
                file = copy->second;
        });
        services_.profile.choose(std::move(rules));
        services_.presentation.pictures.forget_files();
        services_.profile.scores.refresh();
        services_.profile.sessions.refresh_saved();
        services_.host.ask_to_keep_data();

        report_first_of(services_, "Files that could not be restored", restorer.failures());
        if (restorer.done() && restorer.failures().empty()) {
            services_.notifier.notify(services_.presentation.gui.tr(
                "The backup is restored. New files: {}"_t, {ui::number(services_.presentation.gui, restorer.added())}));
        } else {
            services_.notifier.notify(
                services_.presentation.gui.tr("Only a part of the backup is restored. Open it again for the rest."_t));
        }
    }

    Services& services_;
    play::BackupContents contents_;
    formats::Backup backup_;
    std::optional<play::Restorer> restorer_;
};

}  // namespace

std::unique_ptr<Dialog> open_dialog(Services& services) { return std::make_unique<OpenDialog>(services); }
std::unique_ptr<Dialog> backup_dialog(Services& services) { return std::make_unique<BackupDialog>(services); }

std::unique_ptr<Dialog> restore_dialog(Services& services, formats::Backup backup) {
    return std::make_unique<RestoreDialog>(services, std::move(backup));
}

}  // namespace roomfall::app
