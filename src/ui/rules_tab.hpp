#pragma once

#include <array>
#include <optional>
#include <string>

#include "formats/rules_file.hpp"
#include "ui/backup_cards.hpp"

namespace roomfall::ui {

struct RulesView {
    const formats::RulesFile& file;   // Of the game in play as it began, or else of the next game.
    const LiveRules* live = nullptr;  // Null when no game is in play.
    bool under_way = false;           // A new game would throw progress away.
    bool would_mix = false;           // A change would move the game to the "mixed" table.
    bool fixed = false;               // A game is in play whose rules cannot change, so that any change makes a draft.
};

struct PanelActions {
    std::optional<LiveRules> change;
    std::optional<formats::RulesFile> start;
    std::optional<formats::RulesFile> save;  // Under its title.
    FileActions files;
};

// Edits every rule key. The live ones act on the game at once; the rest make a draft for the next game.
class RulesTab {
public:
    PanelActions draw(Gui& gui, const RulesView& view);
    // From a piece file.
    void offer(PieceSet pieces) { offered_ = std::move(pieces); }

private:
    // A list of numbers as it is being typed.
    struct Typed {
        std::string text;
        bool sound = true;
    };

    void follow(const RulesView& view);
    bool is_another_game(const RulesView& view) const;
    void reset_to(formats::RulesFile file);
    void live_rows(Gui& gui, const RulesView& view, PanelActions& actions);
    void room_rows(Gui& gui);
    void piece_rows(Gui& gui, PanelActions& actions);
    void pace_rows(Gui& gui);
    void keeping_rows(Gui& gui, PanelActions& actions);
    void footer(Gui& gui, const RulesView& view, PanelActions& actions);
    std::string refusal(const Gui& gui) const;

    std::optional<formats::RulesFile> followed_;
    formats::RulesFile draft_;
    std::optional<PieceSet> offered_;
    Typed fall_ticks_;
    Typed speed_steps_;
    Typed points_;
    std::string title_;
    bool asking_ = false;
};

// Whole numbers parted by commas, semicolons or spaces, with or without brackets. None if it is anything else.
std::optional<std::vector<int>> parse_numbers(std::string_view text);

// Why these rules, though allowed, will not do what they seem to. Empty if they will.
Phrase pointless_erasure(const LiveRules& live);
Phrase pointless_pace(const Rules& rules);

}  // namespace roomfall::ui
