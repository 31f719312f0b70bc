#pragma once

#include "formats/rules_file.hpp"
#include "play/session/session.hpp"

namespace roomfall::play {

// What the panel's Rules tab edits. The live rules act at once on the game in play, and on the next one. Any other
// change makes a draft, which needs a new game; from then on the live rules are the draft's too.
class RulesEditor {
public:
    enum class Group : std::uint8_t { Freeze, Room, Pieces, Pace, Goal };

    // With no session, `rules` are those of the next game. The draft stays if they are as before.
    void edit(formats::RulesFile rules, std::shared_ptr<Session> session = nullptr);

    // What a restart is played with.
    const formats::RulesFile& rules() const { return rules_; }
    formats::RulesFile& draft() { return draft_; }
    const formats::RulesFile& draft() const { return draft_; }
    bool needs_new_game() const;
    // The game in play keeps its rules, so any change makes a draft.
    bool fixed() const { return session_ && session_->rules_fixed(); }
    bool would_mix() const { return session_ && session_->can_mix() && !needs_new_game(); }

    const LiveRules& live() const;
    // Returns whether it went to rules() and the game in play, and not only to the draft.
    bool set_live(const LiveRules& live);
    // As they are in the preset or the file that the rules came from.
    LiveRules first_live() const;
    void reset(Group group);
    // It changes when the draft has been replaced or reset.
    int revision() const { return revision_; }

private:
    const Rules& origin() const;
    bool drafting() const { return fixed() || needs_new_game(); }
    bool in_play() const { return session_ && !session_->finished(); }

    formats::RulesFile rules_;
    formats::RulesFile draft_;
    std::shared_ptr<Session> session_;
    int revision_ = 0;
};

// After a change between a flat room and a deep one: changes whatever would otherwise be refused.
void suit_depth(Rules& rules);

}  // namespace roomfall::play
