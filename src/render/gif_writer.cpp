#include "render/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <climits>
#include <new>

#include "render/colour_tree.hpp"

namespace roomfall::render {
namespace {

using scene::ivec2;

// The colour_distance by which a pixel may be off: with all of the allowance in hand, and with none.
constexpr int finest_tolerance = 10;
constexpr int coarsest_tolerance = 400;
constexpr std::size_t most_samples = 12'000;
constexpr std::size_t frame_overhead = 1024;  // Its headers and its palette.
constexpr GifPixelType transparent_entry = 0;

// With a writer in memory, nothing else can go wrong.
void or_out_of_memory(bool done) {
    if (!done) throw std::bad_alloc();
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void loop_for_ever(GifFileType* file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> no_limit{1, 0, 0};
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, application.size(), application.data());
    EGifPutExtensionBlock(file, no_limit.size(), no_limit.data());
    EGifPutExtensionTrailer(file);
}

int distance_to_shown(Rgb colour, scene::Rgba shown) {
    return shown.a == 0 ? INT_MAX : colour_distance(colour, Rgb(shown));
}

// Between its own entry and the one beyond it, by a pattern that is fixed to the picture, so that a gradient has no
// bands.
int dithered_entry(const ColourTree& tree, Rgb colour, ivec2 at) {
    constexpr std::array<int, 16> bayer{1, 17, 5, 21, 25, 9, 29, 13, 7, 23, 3, 19, 31, 15, 27, 11};  // Of 32.
    constexpr int widest_step = 600;  // A pattern of colours that are further apart looks worse than a band.
    const int threshold = bayer[at.y % 4 * 4 + at.x % 4];
    const int own = tree.good_entry_for(colour);
    const Rgb error = colour - tree.palette()[own];
    if (threshold > 16 || error == Rgb(0)) return own;
    const int beyond = tree.entry_for(colour + 3 * error);
    const Rgb step = tree.palette()[beyond] - tree.palette()[own];
    const auto dot = [](Rgb a, Rgb b) { return a.r * b.r + a.g * b.g + a.b * b.b; };
    return dot(step, step) < widest_step && 32 * dot(error, step) > threshold * dot(step, step) ? beyond : own;
}

}  // namespace

// A rectangle of the picture. As it is made, it changes nothing.
struct GifWriter::Patch {
    ivec2 corner{0};
    ivec2 size{1};
    std::vector<GifColorType> palette{1};
    std::vector<GifPixelType> pixels{transparent_entry};
};

void GifWriter::Closer::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifWriter::GifWriter(ivec2 size, int delay, Allowance allowance)
    : size_(size),
      delay_(delay),
      allowance_(allowance),
      shown_(size.x * size.y, scene::Rgba(0)),
      file_(EGifOpen(&bytes_, append_gif_bytes, nullptr)) {
    or_out_of_memory(file_ != nullptr);
    EGifSetGifVersion(file_.get(), true);
    or_out_of_memory(EGifPutScreenDesc(file_.get(), size.x, size.y, 8, 0, nullptr) == GIF_OK);
    loop_for_ever(file_.get());
}

void GifWriter::add(const scene::Image& picture) {
    assert(picture.size() == size_ && file_);
    // A code has twelve bits at most, and each 255 bytes of them have one more.
    const std::size_t largest_frame = shown_.size() * 3 / 2 + shown_.size() / 100 + frame_overhead;
    assert(allowance_.at_once > largest_frame);
    const std::size_t allowed = allowance_.at_once + allowance_.a_frame * ++frames_;
    if (bytes_.size() + largest_frame > allowed) return write({});
    const auto in_hand = static_cast<float>(allowed - largest_frame - bytes_.size());
    const float spent = 1 - std::min(1.F, in_hand / static_cast<float>(allowance_.at_once - largest_frame));
    write(patch_for(picture, glm::mix(finest_tolerance, coarsest_tolerance, spent * spent * spent)));
}

GifWriter::Patch GifWriter::patch_for(const scene::Image& picture, int tolerance) {
    const std::vector<scene::Rgba>& wanted = picture.pixels();
    std::vector<ivec2> stale;
    ivec2 low = size_;
    ivec2 high(0);
    for (int y = 0, place = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x, ++place) {
            if (distance_to_shown(Rgb(wanted[place]), shown_[place]) <= tolerance) continue;
            low = glm::min(low, stale.emplace_back(x, y));
            high = glm::max(high, stale.back());
        }
    }
    if (stale.empty()) return {};

    std::vector<Rgb> samples;
    // An odd stride does not keep to the same columns.
    for (std::size_t i = 0; i < stale.size(); i += stale.size() / most_samples | 1)
        samples.emplace_back(picture.at(stale[i].x, stale[i].y));
    const ColourTree tree(std::move(samples), 255, tolerance / 4);

    Patch patch{low, high - low + 1};
    for (const Rgb colour : tree.palette()) {
        const glm::u8vec3 levels(colour);
        patch.palette.push_back({levels.r, levels.g, levels.b});
    }
    patch.pixels.assign(patch.size.x * patch.size.y, transparent_entry);
    for (const ivec2 at : stale) {
        const Rgb colour(picture.at(at.x, at.y));
        const int entry = dithered_entry(tree, colour, at);
        scene::Rgba& shown = shown_[at.y * size_.x + at.x];
        if (colour_distance(colour, tree.palette()[entry]) >= distance_to_shown(colour, shown) / 2) continue;
        shown = scene::Rgba(tree.palette()[entry], 255);
        patch.pixels[(at.y - low.y) * patch.size.x + at.x - low.x] = static_cast<GifPixelType>(entry + 1);
    }
    return patch;
}

void GifWriter::write(Patch patch) {
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = delay_,
                                       .TransparentColor = frames_ > 1 ? transparent_entry : NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());

    patch.palette.resize(std::bit_ceil(std::max<std::size_t>(patch.palette.size(), 2)));
    const auto count = static_cast<int>(patch.palette.size());
    const ColorMapObject palette{count, GifBitSize(count), false, patch.palette.data()};
    or_out_of_memory(EGifPutImageDesc(file_.get(), patch.corner.x, patch.corner.y, patch.size.x, patch.size.y, false,
                                      &palette) == GIF_OK);
    or_out_of_memory(EGifPutLine(file_.get(), patch.pixels.data(), static_cast<int>(patch.pixels.size())) == GIF_OK);
}

std::string GifWriter::finish() {
    file_.reset();
    return std::move(bytes_);
}

}  // namespace roomfall::render
