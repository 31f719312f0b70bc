#pragma once

#include "formats/rules_file.hpp"
#include "formats/script.hpp"

// Messages about a file that opens, but may not be what its writer meant. Each names the file, and is safe to print.
namespace roomfall::formats {

using Remarks = std::vector<std::string>;

// That it was not UTF-8, and how it was read.
Remarks remarks_on(const Source& source);
// The same, and why its goal is pointless.
Remarks remarks_on(const Source& source, const RulesFile& file);

// As the functions of these names with no `remarks`, which they add to.
Result<RulesFile> load_rules(const std::string& name_or_path, Remarks& remarks);
Result<Script> load_script(const std::string& argument, Remarks& remarks);

}  // namespace roomfall::formats
