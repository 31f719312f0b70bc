#include "formats/look.hpp"

#include "formats/limits.hpp"

namespace roomfall::formats {
namespace {

namespace fs = std::filesystem;

void read_picture(const Field& field, std::span<const std::string_view> built_in, Picture& picture) {
    const std::string text = field.text();
    if (text.find_first_of("./\\") == std::string::npos) {
        if (const auto place = field.choice("picture", built_in)) picture = {std::string(built_in[*place])};
        return;
    }
    const std::optional<fs::path>& folder = field.source().folder;
    if (!folder) {
        field.refuse("must be a built-in picture here, not a path");
    } else if (const Result<fs::path> file = path_inside(*folder, text); !file) {
        field.refuse(file.error().message);
    } else if (!is_picture_path(path_of(text))) {
        field.refuse(in_quotes(text) + " must end in .png, .jpg, .jpeg or .bmp");
    } else {
        picture = {std::string(built_in.front()), *file};
    }
}

std::string picture_text(const Picture& picture, const fs::path& folder) {
    if (picture.file.empty() || folder.empty()) return picture.built_in;
    std::error_code ignored;
    const fs::path way = fs::relative(picture.file, folder, ignored);
    return way.empty() || *way.begin() == u8".." ? picture.built_in : way.generic_string();
}

}  // namespace

View suited_view(View view, RoomSize size) {
    if (size.one_deep()) return View::Flat;
    return view == View::Flat ? View::Orbit : view;
}

bool is_picture_path(const fs::path& path) {
    return find_name(path.extension().string(), name_table(".png", ".jpg", ".jpeg", ".bmp")).has_value();
}

RulesLook without_paths(RulesLook look) {
    look.tiles.file.clear();
    look.background.file.clear();
    return look;
}

void read_look(const Field& table, RoomSize size, RulesLook& look) {
    table.allow_keys(name_table("title", "blurb", "view", "colouring", "tiles", "background", "world"));
    table["title"].read(look.title);
    table["blurb"].read(look.blurb);
    look.title = tidy_line(look.title, max_title);
    look.blurb = tidy_line(look.blurb, max_blurb);
    look.view = suited_view(look.view, size);
    table["view"].read(look.view);
    table["colouring"].read(look.colouring);
    read_picture(table["tiles"], built_in_tiles, look.tiles);
    read_picture(table["background"], built_in_backgrounds, look.background);
    if (const Field world = table["world"]) {
        constexpr int most_worlds = 32;
        look.worlds.clear();
        const auto add = [&](const Field& name) { look.worlds.push_back(tidy_line(name.text(), max_title)); };
        world.holds<Value::List>() ? world.for_each(most_worlds, add) : add(world);
    }
}

Value look_value(const RulesLook& look, const fs::path& folder) {
    Value::Table table{{"title", look.title},
                       {"blurb", look.blurb},
                       {"view", look.view},
                       {"colouring", look.colouring},
                       {"tiles", picture_text(look.tiles, folder)},
                       {"background", picture_text(look.background, folder)}};
    if (!look.worlds.empty()) table.push_back({"world", Value::List(look.worlds.begin(), look.worlds.end())});
    return table;
}

}  // namespace roomfall::formats
