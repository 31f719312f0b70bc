#include "formats/remarks.hpp"

#include "formats/built_in.hpp"
#include "formats/code.hpp"
#include "formats/limits.hpp"

namespace roomfall::formats {

Remarks remarks_on(const Source& source) {
    if (is_unicode(source.bytes)) return {};
    return {printable(source.label) +
            ": is not UTF-8, and was read as Windows-1252 (Western European). If its letters look wrong, save it as "
            "UTF-8."};
}

Remarks remarks_on(const Source& source, const RulesFile& file) {
    Remarks remarks = remarks_on(source);
    if (const std::string_view why = pointless_goal(file.rules); !why.empty())
        remarks.push_back(printable(source.label) + ": goal: " + std::string(why));
    return remarks;
}

Result<RulesFile> load_rules(const std::string& name_or_path, Remarks& remarks) {
    if (const RulesFile* preset = find_preset(name_or_path)) return *preset;
    const Result<Source> source =
        source_instead_of("preset", preset_names, name_or_path).and_then(unpacker(CodeKind::Rules));
    return source.and_then(read_rules_file).map([&](RulesFile file) {
        for (std::string& remark : remarks_on(*source, file)) remarks.push_back(std::move(remark));
        return file;
    });
}

Result<Script> load_script(const std::string& argument, Remarks& remarks) {
    const Result<Source> source = argument_source(argument, max_json_bytes).and_then(unpacker(CodeKind::Script));
    return source.and_then(read_script).map([&](Script script) {
        for (std::string& remark : remarks_on(*source)) remarks.push_back(std::move(remark));
        return script;
    });
}

}  // namespace roomfall::formats
