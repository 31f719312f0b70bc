#include "ui/kit/online_words.hpp"

#include "bot/level.hpp"
#include "formats/text.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {

std::string refusal_words(const Gui& gui, online::Refusal why, std::string_view particulars) {
    using enum online::Refusal;
    constexpr std::size_t longest_particulars = 200;
    const auto in_full = [&](Phrase words) {
        return gui.tr(words) + (particulars.empty() ? "" : " " + formats::tidy_line(particulars, longest_particulars));
    };
    switch (why) {
        case OldClient:
            return gui.tr("This Roomfall is too old for that server. Get the latest, or reload the page."_t);
        case OldServer: return gui.tr("That server is too old for this Roomfall."_t);
        case UnknownToken: return gui.tr("The server does not know that token."_t);
        case Barred: return gui.tr("The host of this server has barred you."_t);
        case Replaced: return gui.tr("You have connected from another window or device."_t);
        case BadMessage: return in_full("The server could not understand the game."_t);
        case Flood: return gui.tr("That was too much at once. Wait a moment."_t);
        case ServerFull: return gui.tr("The server is full. Try again later."_t);
        case Closing: return gui.tr("The server is closing, and starts nothing new."_t);
        case NoSuchLobby: return gui.tr("No lobby has that code. It may have closed."_t);
        case LobbyFull: return gui.tr("That lobby is full."_t);
        case Removed: return gui.tr("The lobby's maker has removed you."_t);
        case NotAllowed: return in_full("The server does not allow that."_t);
        case CostlyRules: return in_full("The server does not take these rules."_t);
        case NotFound: return gui.tr("The server does not have that."_t);
        case FalseResult: return in_full("The server did not believe the result."_t);
        case TooLate: return in_full("The result came too late to be ranked."_t);
        case CannotStore: return gui.tr("The server cannot store anything just now. Try again later."_t);
    }
    return "";
}

Phrase phrase_for(online::Greeting greeting) {
    return std::array{"Hello!"_t, "Good luck!"_t, "Well played!"_t, "Wow!"_t, "One more?"_t, "Bye!"_t}.at(
        static_cast<std::size_t>(greeting));
}

Phrase phrase_for(online::Exit exit) {
    return std::array{"Out"_t, "Winner"_t, "Walked out"_t, "Timed out"_t, "Too slow"_t, "Foul"_t}.at(
        static_cast<std::size_t>(exit));
}

std::string player_name(const Gui& gui, const std::string& name, int bot) {
    return bot::levels.contains(bot) ? gui.tr("{} (bot)"_t, {rival_name(gui, {bot})}) : name;
}

}  // namespace roomfall::ui
