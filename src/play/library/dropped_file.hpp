#pragma once

#include <filesystem>
#include <variant>

#include "formats/backup.hpp"
#include "formats/record.hpp"
#include "formats/remarks.hpp"
#include "formats/rules_file.hpp"
#include "formats/script.hpp"
#include "formats/world.hpp"
#include "play/library/world_library.hpp"

namespace roomfall::play {

// It starts as a PNG, a JPEG or a BMP does, and has not been decoded.
struct PictureFile {
    std::filesystem::path path;
};

using DroppedFile = std::variant<formats::RulesFile, PieceSet, formats::Script, formats::Record, PictureFile,
                                 formats::Backup, WorldFile>;

// Opens a file as what its contents show it to be, whatever its name.
formats::Result<DroppedFile> open_dropped_file(const std::filesystem::path& path, formats::Remarks* remarks = nullptr);
// The same for a text, which may be a file's own or may hold its code.
formats::Result<DroppedFile> open_text(const formats::Source& source);

}  // namespace roomfall::play
