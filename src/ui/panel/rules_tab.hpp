#pragma once

#include <array>
#include <optional>
#include <string>

#include "formats/rules_file.hpp"
#include "play/library/rules_library.hpp"
#include "play/session/rules_editor.hpp"
#include "ui/panel/backup_cards.hpp"

namespace roomfall::ui {

struct PanelActions {
    std::optional<LiveRules> change;
    std::optional<formats::RulesFile> start;
    std::optional<formats::RulesFile> save;  // Under its title.
    std::optional<play::Place> in_place_of;  // The file that those replace.
    std::optional<formats::RulesFile> share;
    FileActions files;
    std::optional<std::string> copy_world;  // Its name.
};

// A row for every rule key. It edits the draft in place, and returns any change to the live rules.
class RulesTab {
public:
    PanelActions draw(Gui& gui, play::RulesEditor& editor);
    // While the draft is of that room, it can be saved in its place.
    void set_edited_room(std::optional<play::LibraryEntry> room) { edited_room_ = std::move(room); }

private:
    // A list of numbers as it is being typed.
    struct Typed {
        std::string text;
        bool sound = true;
    };

    void follow(const play::RulesEditor& editor);
    void pace_rows(Gui& gui, Rules& rules);
    void keeping_rows(Gui& gui, const formats::RulesFile& draft, PanelActions& actions);
    std::string refusal(const Gui& gui, const Rules& rules) const;

    std::optional<int> revision_;
    Typed fall_ticks_;
    Typed fall_layers_;
    Typed speed_steps_;
    Typed points_;
    std::string title_;
    std::optional<play::LibraryEntry> edited_room_;
};

// Whole numbers parted by commas, semicolons or spaces, with or without brackets. None if it is anything else.
std::optional<std::vector<int>> parse_numbers(std::string_view text);

// Why these rules, though allowed, will not do what they seem to. Empty if they will.
Phrase pointless_erasure(const LiveRules& live, bool freeze = false);
Phrase pointless_pace(const Rules& rules);

}  // namespace roomfall::ui
