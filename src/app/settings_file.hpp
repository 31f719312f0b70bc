#pragma once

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
    void save(const ui::Settings& settings);

    formats::RulesFile load_rules();
    void save_rules(const formats::RulesFile& rules);

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    struct Contents {
        formats::Value::Table root;
        bool replaceable = true;  // Writing over the file would lose nothing.
    };

    Contents read();
    bool set_aside(const play::Place& file, const formats::Error& error);
    bool write(const play::Place& file, const std::string& text);

    play::Storage& storage_;
    ui::Settings stored_;
    bool rules_unreadable_ = false;
    play::Notices notices_;
};

}  // namespace roomfall::app
