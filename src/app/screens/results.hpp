#pragma once

#include "app/navigation/route.hpp"
#include "app/room/room_view.hpp"
#include "app/services/services.hpp"
#include "ui/cards/result_card.hpp"

namespace roomfall::app {

// What follows a finished game, whose record has already been stored: its figures, its table, and the name prompt.
class Results {
public:
    // `remark` is shown unless the game was lost. The session must outlive it.
    Results(Services& services, const play::Session& session, play::StoredResult result, std::string remark);

    bool naming() const { return prompt_.has_value(); }
    // Gives the row the name as it stands in the prompt, which stays open.
    void store_name();
    // Ends the prompt.
    void accept_name();
    // Once the game's rank is known: asks for the name, and celebrates a medal or a new best in `room`.
    void update(RoomView& room);

    std::optional<ui::ResultChoice> draw(ui::Phrase way_out);
    // For any choice but Again.
    std::optional<Route> act_on(ui::ResultChoice choice);

private:
    std::string remark();
    ui::ChallengeResult challenge_result() const;
    std::optional<play::Lead> lead_over_best(const std::optional<play::ScoreTable>& table) const;
    // Null after the Journey's last.
    const formats::RulesFile* next_stage() const;

    Services& services_;
    const play::Session& session_;
    formats::Record record_;
    std::string id_;  // Empty if it could not be stored.
    std::string table_;
    std::string remark_;
    std::optional<std::size_t> stage_;  // Its place in the Journey.
    play::Medal medal_ = play::Medal::None;
    bool ranking_known_ = false;
    std::optional<ui::TextPrompt> prompt_;
    ui::ResultCard card_;
};

}  // namespace roomfall::app
