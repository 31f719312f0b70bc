#pragma once

#include <optional>

#include "scene/atmosphere.hpp"
#include "scene/draw_list.hpp"
#include "scene/effects.hpp"
#include "scene/piece_motion.hpp"
#include "scene/readings.hpp"
#include "scene/stack_mesh.hpp"
#include "scene/walls.hpp"

namespace roomfall::scene {

// How the player is looking into the room just now.
struct Peek {
    bool glass = false;
    int layers = column_layers;  // Those above are cut away.
    Cells suggestion;
    Cells played;  // A worse place than the suggestion, to compare with it.
    bool banded_walls = false;
};

// Turns a game into a list of things to draw. It remembers only easings, effects, and meshes that are still good.
class Scene {
public:
    void notice(const Event& event, const Game& game, const Style& style);
    void celebrate(Colour colour, int rockets, RoomSize size, const Style& style) {
        effects_.celebrate(colour, rockets, size, style);
    }
    void advance(float seconds);
    // After a jump to another game or another moment.
    void forget_motion();

    DrawList compose(const Game& game, float tick_fraction, const View& view, const Style& style, const Peek& peek);

    const std::vector<Popup>& popups() const { return effects_.popups(); }
    // As of the last compose().
    const Worth& freeze_worth() const { return worth_; }

private:
    // What the meshes and the readings of the stack were made from.
    struct Source {
        Room room;
        Grid shown;
        MeshOptions options;
        Colour floor;
        LiveRules live;
        bool frozen = false;
    };

    void refresh_stack(const Game& game, const Style& style, const Peek& peek, bool translucent);
    void add_aids(Pen& pen, const Still& still, const Game& game, const Forecast& ahead, const Style& style,
                  const Peek& peek) const;
    void refresh_walls(const WallOptions& options);
    Still still(const Game& game, const View& view, const Style& style, const Peek& peek);
    void add_fading(DrawList& list, const Game& game, float tick_fraction, const Style& style) const;
    void add_piece(DrawList& list, const Game& game, const Style& style) const;
    void add_afterimage(const Grid& erased, const Style& style);
    float unsettled() const;

    PieceMotion motion_;
    Effects effects_;
    Atmosphere atmosphere_;
    std::optional<Grid> just_erased_;
    float settling_seconds_ = 0;

    std::optional<Source> source_;
    Mesh stack_;
    Mesh floor_;
    Faces fading_;
    std::vector<Hole> holes_;
    Cells gaps_;
    std::optional<Erasure> frozen_;
    Worth worth_;
    Colour piece_colour_{1};  // Of the last that was drawn.
    std::optional<WallOptions> wall_options_;
    Mesh walls_;
};

}  // namespace roomfall::scene
