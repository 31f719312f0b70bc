#pragma once

#include <optional>

#include "scene/face.hpp"
#include "scene/palette.hpp"

namespace roomfall::scene {

struct MeshOptions {
    Painter painter;
    bool patterns = false;
    bool translucent = false;  // Sealed cavities can be seen, so they get faces too.
    // What the last wave erased, while the cubes above it are still settling.
    std::optional<Grid> just_erased;

    friend bool operator==(const MeshOptions&, const MeshOptions&) = default;
};

// The exposed faces of `cubes`, which are some of the room's, with shaded corners.
Faces exposed_faces(const Room& room, const Grid& cubes, const MeshOptions& options);

// The floor's tiles, shaded where `cubes` stand beside them. Those under a cube are left out unless `whole`.
Faces floor_faces(const Grid& cubes, Colour colour, bool whole);

// The Empty cells that are joined to the outside through other Empty cells.
Grid open_air(const Grid& cubes);

}  // namespace roomfall::scene
