#pragma once

#include <functional>

#include "formats/rules_file.hpp"
#include "play/storage/storage.hpp"
#include "settings/settings.hpp"

namespace roomfall::settings {

// What to do if another running copy is writing the same file.
enum class Patience : std::uint8_t { Wait, TryLater };

// The settings, and the rules that were last chosen, in storage.
//
// A save reads the file again and changes only the lines of the keys that this run has changed. So comments and keys
// from a later version stay, and two running copies keep each other's choices.
class SettingsFile {
public:
    explicit SettingsFile(play::Storage& storage) : storage_(storage) {}

    Settings load();
    formats::RulesFile load_rules();
    // Each returns false if another running copy is writing the file just now, and it is to be called again later. The
    // first also tries again whatever could not be written before.
    bool save(const Settings& settings, Patience patience = Patience::Wait);
    bool save_rules(const formats::RulesFile& rules, Patience patience = Patience::Wait);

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

    std::unique_ptr<play::Claim> turn_at(const play::Place& file, Patience patience);
    // These return false, with a notice, if the file stays as it was.
    bool update(const Settings& settings);
    bool write(const play::Place& file, const std::string& text);
    bool clear_rules_away(const formats::Error& error);
    bool tell_kept(const play::Place& file, const formats::Error& error, const formats::Result<play::Place>& aside);

    std::string shown(const play::Place& file) const;

    play::Storage& storage_;
    Settings stored_;
    std::optional<formats::RulesFile> unsaved_rules_;
    play::Notices notices_;
};

}  // namespace roomfall::settings
