#include "render/texture_cache.hpp"

namespace roomfall::render {
namespace {

constexpr int most_idle_frames = 300;

}  // namespace

void TextureCache::bind(int unit, const scene::Image& image, Sampling sampling) {
    const auto [found, made] = entries_.try_emplace({image.id(), sampling});
    found->second.idle_frames = 0;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, found->second.texture.name());
    if (!made) return;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size().x, image.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels().data());
    if (sampling == Sampling::Plain) {
        set_sampling(GL_LINEAR, GL_CLAMP_TO_EDGE);
        return;
    }
    // Made here, since a software renderer compiles a shader of its own to do it, which delays the first frame.
    scene::Image level = scene::halved(image);
    for (int number = 1; image.size() != ivec2(1); ++number, level = scene::halved(level)) {
        glTexImage2D(GL_TEXTURE_2D, number, GL_RGBA8, level.size().x, level.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     level.pixels().data());
        if (level.size() == ivec2(1)) break;
    }
    set_sampling(sampling == Sampling::Tile ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
}

void TextureCache::end_frame() {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        entry = ++entry->second.idle_frames > most_idle_frames ? entries_.erase(entry) : std::next(entry);
    }
}

}  // namespace roomfall::render
