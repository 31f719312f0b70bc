#include "play/library/dropped_file.hpp"

#include "formats/code.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/pieces.hpp"
#include "formats/toml.hpp"
#include "play/library/file_stem.hpp"

namespace roomfall::play {
namespace {

using formats::fail;
using formats::Result;
using formats::Source;

constexpr std::size_t telling_bytes = 32;

bool starts_as_picture(std::string_view head) {
    // A text may start with "BM" too, but has no zero bytes.
    const bool bitmap = head.starts_with("BM") && head.find('\0') != std::string_view::npos;
    return bitmap || head.starts_with("\x89PNG") || head.starts_with("\xff\xd8\xff");
}

template <typename Kind>
Result<DroppedFile> dropped(Result<Kind> opened) {
    if (!opened) return fail(opened.error());
    return DroppedFile(std::move(*opened));
}

Result<DroppedFile> open_json(const Source& source) {
    const Result<bool> record = parse_json(source).map(formats::is_record);
    if (!record) return fail(record.error());
    return *record ? dropped(read_record(source)) : dropped(read_script(source));
}

Result<DroppedFile> open_toml(const Source& source) {
    const Result<formats::Value> root = parse_toml(source);
    if (!root) return fail(root.error());
    if (formats::is_world(*root))
        return dropped(read_world(source).map([&](const formats::World& world) {
            return WorldFile{world.name, source.bytes};
        }));
    return root->find("piece") != nullptr ? dropped(read_piece_file(source)) : dropped(read_rules_file(source));
}

Result<DroppedFile> open_code(const formats::Unpacked& code) {
    switch (code.kind) {
        case formats::CodeKind::Rules: return dropped(read_rules_file(code.file));
        case formats::CodeKind::Script: return dropped(read_script(code.file));
        case formats::CodeKind::Record: return dropped(read_record(code.file));
        case formats::CodeKind::World: break;
    }
    return dropped(read_world(code.file).map([&](const formats::World& world) {
        return WorldFile{file_stem_for(world.title), code.file.bytes};
    }));
}

}  // namespace

Result<DroppedFile> open_text(const Source& source) {
    if (formats::holds_code(source.bytes)) return unpack_code(source).and_then(open_code);
    const std::optional<std::string> text = formats::decode_text(source.bytes);
    if (!text)
        return fail(source.label,
                    "is not a rules file, a piece file, a world, a script, a record, a backup or a picture");
    if (formats::trimmed(*text).empty()) return fail(source.label, "is empty");
    return formats::trimmed(*text).starts_with('{') ? open_json(source) : open_toml(source);
}

Result<DroppedFile> open_dropped_file(const std::filesystem::path& path, formats::Remarks* remarks) {
    const Result<std::string> head = formats::read_file_head(path, telling_bytes);
    if (!head) return fail(head.error());
    if (starts_as_picture(*head)) return DroppedFile(PictureFile{path});
    if (formats::starts_as_backup(*head))
        return dropped(formats::file_source(path, formats::max_backup_bytes).and_then(formats::read_backup));
    const Result<Source> source = formats::file_source(path, formats::max_json_bytes);
    Result<DroppedFile> file = source.and_then(open_text);
    if (file && remarks != nullptr) {
        const auto* rules = std::get_if<formats::RulesFile>(&*file);
        *remarks = rules != nullptr ? remarks_on(*source, *rules) : remarks_on(*source);
    }
    return file;
}

}  // namespace roomfall::play
