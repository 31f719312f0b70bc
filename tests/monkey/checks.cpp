#include "monkey/checks.hpp"

#include <glad/gl.h>

#include "play/library/positions.hpp"
#include "play/library/rules_library.hpp"

namespace roomfall::test::monkey {
namespace {

bool is_finite(vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

}  // namespace

void require(bool holds, std::string_view what) {
    if (!holds) throw std::logic_error(std::string(what));
}

void check_frame(const Driver& play, const app::FrameResult& result) {
    require(std::isfinite(result.wait.value_or(0)), "the wait is not a number");
    const scene::View& view = play.room_view().view();
    for (int i = 0; i < 16; ++i) require(std::isfinite(view.clip_from_room[i / 4][i % 4]), "the view is not finite");
    for (const auto& [name, where] : play.gui().named()) {
        if (!is_finite(where.low) || !is_finite(where.high)) require(false, name + " is nowhere");
    }
    if (play.renderer != nullptr) require(glGetError() == GL_NO_ERROR, "OpenGL reports an error");
    if (play.app->screen().session() == nullptr) return;
    require(play.game().grid().fits(play.game().piece_cells(), {}), "the piece is inside something");
    require(play.game().tally().score >= 0, "the score is negative");
}

void check_recording(const Driver& play) {
    if (play.app->screen().session() == nullptr || play.session().loading() || play.session().round().being_decided())
        return;
    const auto record = formats::read_record({"the game in play", write_record(play.session().record(0))});
    require(record.has_value(), record ? "" : record.error().message);
    play::Playhead playhead(*record);
    playhead.play_to_end();
    require(!playhead.mismatch(), playhead.mismatch().value_or(""));
    require(playhead.game().room() == play.game().room(), "the recording gives another room");
}

std::size_t check_storage(Driver& play) {
    play.profile().scores.refresh();
    play.profile().scores.finish();
    std::string log = std::exchange(play.host.logged, {});
    for (const std::string& notice : play.profile().scores.take_notices()) log += notice;
    for (const char* sign : {"is kept", "is not ranked", "Its default is used"}) {
        require(log.find(sign) == std::string::npos, "the game refused its own file: " + log);
    }
    std::erase(log, '\n');
    require(formats::printable(log) == log, "the log has a control character");
    for (const auto& broken : {play::list_rules(play.storage).broken, play::list_puzzles(play.storage).broken}) {
        require(broken.empty(), broken.empty() ? "" : broken.front().message);
    }
    return play.storage.list({play::Area::Data, "records"}).value().size();
}

}  // namespace roomfall::test::monkey
