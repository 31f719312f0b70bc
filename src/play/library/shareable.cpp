#include "play/library/shareable.hpp"

#include "formats/sharing.hpp"

namespace roomfall::play {

Result<std::string> code_for(const Shareable& thing) {
    return std::visit(Overloaded{[](const WorldFile& world) {
                                     return formats::code_of_world({world.name + ".toml", world.text});
                                 },
                                 [](const auto& other) { return formats::code_of(other); }},
                      thing);
}

SharedFile file_of(const Shareable& thing) {
    return std::visit(
        Overloaded{[](const formats::RulesFile& rules) {
                       return SharedFile{"rules", write_rules_file(rules), ".toml"};
                   },
                   [](const formats::Script& script) {
                       if (!script.challenge && !script.is_puzzle())
                           return SharedFile{"position", write_script(script), ".json", positions_folder};
                       return SharedFile{script.challenge ? "challenge" : "puzzle", write_script(script), ".json"};
                   },
                   [](formats::Record record) {
                       record.summary.received = false;  // That is true only here.
                       return SharedFile{"roomfall", write_record(record), ".json"};
                   },
                   [](const WorldFile& world) {
                       return SharedFile{"world", world.text, ".toml"};
                   }},
        thing);
}

}  // namespace roomfall::play
