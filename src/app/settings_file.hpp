#pragma once

#include <functional>

#include "formats/rules_file.hpp"
#include "play/storage.hpp"
#include "ui/settings.hpp"

namespace roomfall::app {

// The settings, and the rules that were last chosen, in storage.
//
// A save reads the file again and changes only the keys that this run has changed. So keys from a later version
// stay, and two running copies keep each other's choices.
class SettingsFile {
public:
    explicit SettingsFile(play::Storage& storage) : storage_(storage) {}

    ui::Settings load();
    // Also tries again whatever could not be written before.
    void save(const ui::Settings& settings);

    formats::RulesFile load_rules();
    void save_rules(const formats::RulesFile& rules);

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    struct Contents {
        formats::Value::Table root;  // Of a damaged file, what is still good.
        std::string bytes;
        std::optional<formats::Error> damage;
    };

    // None, with a notice, if the file is there but cannot be read.
    std::optional<Contents> read();
    formats::Result<formats::RulesFile> read_rules() const;

    // These return false, with a notice, if the file stays as it was.
    bool update(const std::function<void(formats::Value::Table&)>& change);
    bool write(const play::Place& file, const std::string& text);
    bool clear_rules_away(const formats::Error& error);
    bool tell_kept(const play::Place& file, const formats::Error& error, const formats::Result<play::Place>& aside);

    std::string shown(const play::Place& file) const;

    play::Storage& storage_;
    ui::Settings stored_;
    std::optional<formats::RulesFile> unsaved_rules_;
    play::Notices notices_;
};

}  // namespace roomfall::app
