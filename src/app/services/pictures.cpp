#include "app/services/pictures.hpp"

#include "assets/assets.hpp"
#include "formats/limits.hpp"
#include "render/image_file.hpp"

namespace roomfall::app {
namespace {

constexpr int tile_side = 512;
constexpr int background_side = 2048;
constexpr std::size_t most_files_kept = 32;
constexpr std::size_t most_pixels_kept = 3 * background_side * background_side;

scene::Colouring colouring_of(formats::Colouring colouring) {
    if (colouring == formats::Colouring::Height) return scene::Colouring::Height;
    return colouring == formats::Colouring::Piece ? scene::Colouring::Piece : scene::Colouring::Random;
}

}  // namespace

// Null for "plain", which is no picture.
scene::ImagePtr Pictures::built_in(const std::string& name) {
    const auto [entry, made] = built_in_.try_emplace(name);
    if (const auto bytes = made ? assets::find("textures/" + name + ".png") : std::nullopt) {
        entry->second = std::make_shared<scene::Image>(render::decode_image(name, *bytes, background_side).value());
    }
    return entry->second;
}

scene::ImagePtr Pictures::file(const std::string& path, int longest_side) {
    if (path.empty()) return nullptr;
    if (const auto kept = files_.find({path, longest_side}); kept != files_.end()) return kept->second;
    std::size_t pixels_kept = 0;
    for (const auto& [key, kept] : files_) pixels_kept += kept ? kept->pixels().size() : 0;
    if (files_.size() >= most_files_kept || pixels_kept >= most_pixels_kept) forget_files();
    const auto entry = files_.try_emplace({path, longest_side}).first;
    auto image =
        formats::read_file(formats::path_of(path), formats::max_picture_bytes).and_then([&](const std::string& bytes) {
            return render::decode_image(path, bytes, longest_side);
        });
    if (image) {
        entry->second = std::make_shared<scene::Image>(std::move(*image));
    } else {
        notices_.add(image.error().message + ". The built-in picture is used.");
    }
    return entry->second;
}

scene::ImagePtr Pictures::first_of(const std::string& own, const formats::Picture& game, int longest_side) {
    if (scene::ImagePtr image = file(own, longest_side)) return image;
    if (scene::ImagePtr image = file(game.file.string(), longest_side)) return image;
    return built_in(game.built_in);
}

scene::Style Pictures::style(const settings::Settings& settings, const formats::RulesLook& look,
                             std::shared_ptr<const formats::World> world) {
    const settings::OwnPictures& own = settings.pictures;
    scene::Style style{settings.look, settings.aids, settings.comfort};
    if (style.look.cubes.colouring == scene::Colouring::AsTheGame)
        style.look.cubes.colouring = colouring_of(look.colouring);
    formats::Picture tiles = look.tiles;
    if (tiles.built_in == formats::built_in_tiles.front()) tiles.built_in = world->cube_tiles;
    style.textures = {.cube = first_of(own.cubes, tiles, tile_side),
                      .floor = first_of(own.floor, {world->floor_tiles}, tile_side),
                      .wall = file(own.walls, tile_side),
                      .patterns = built_in("patterns"),
                      .background = first_of(own.background, look.background, background_side)};
    style.enter(std::move(world));
    return style;
}

}  // namespace roomfall::app
