#pragma once

#include <string>

namespace roomfall::play {

// A file's name for any title, without an ending. A title that had to be changed gets a digest, so that two titles
// never share a file.
std::string file_stem_for(const std::string& title);

}  // namespace roomfall::play
