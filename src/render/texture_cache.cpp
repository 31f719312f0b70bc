#include "render/texture_cache.hpp"

namespace roomfall::render {
namespace {

constexpr int most_idle_frames = 300;

void upload_level(int level, const scene::Image& image) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.size().x, image.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels().data());
}

// The mipmaps are made here: a software renderer would compile a shader for it, and delay the first frame.
void upload(const scene::Image& image, Sampling sampling) {
    upload_level(0, image);
    if (sampling == Sampling::Plain) return set_sampling(GL_LINEAR, GL_CLAMP_TO_EDGE);
    scene::Image smaller = image;
    for (int level = 1; smaller.size() != ivec2(1); ++level) {
        smaller = scene::halved(smaller);
        upload_level(level, smaller);
    }
    set_sampling(sampling == Sampling::Tile ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
}

// The smallest mipmap that is no coarser than the screen.
int level_for(const scene::Image& image, float drawn_size) {
    int level = 0;
    while (static_cast<float>(image.size().y >> (level + 1)) >= std::max(1.F, drawn_size)) ++level;
    return level;
}

}  // namespace

void TextureCache::bind(int unit, const scene::Image& image, Sampling sampling, float drawn_size) {
    const auto [found, made] = entries_.try_emplace({image.id(), sampling});
    Entry& entry = found->second;
    entry.idle_frames = 0;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, entry.texture.name());
    if (made) upload(image, sampling);
    const int level = sampling == Sampling::Tile ? level_for(image, drawn_size) : 0;
    if (std::exchange(entry.level, level) != level) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
}

void TextureCache::end_frame() {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        entry = ++entry->second.idle_frames > most_idle_frames ? entries_.erase(entry) : std::next(entry);
    }
}

}  // namespace roomfall::render
