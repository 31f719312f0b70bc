#include "render/picture_guard.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace roomfall::render {
namespace {

using Verdict = std::optional<Hazard>;

// Unpacks a DEFLATE stream into nothing. It is Overlong if it gives more than `most_bytes`, or has so many blocks that
// making their tables would take long: stb_image can be told to stop for neither.
Verdict deflate_hazard(std::string_view packed, std::int64_t most_bytes) {
    constexpr int most_blocks = 30'000;  // The largest pictures have some thousands.
    constexpr int no_header = -MAX_WBITS;
    constexpr int between_blocks = 128;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    if (inflateInit2(&stream, no_header) != Z_OK) return Hazard::Damaged;
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    std::vector<Bytef> scrap(1 << 18);
    for (int blocks = 0; blocks <= most_blocks; blocks += (stream.data_type & between_blocks) != 0 ? 1 : 0) {
        stream.next_out = scrap.data();
        stream.avail_out = static_cast<uInt>(scrap.size());
        const int status = inflate(&stream, Z_BLOCK);
        most_bytes -= std::ssize(scrap) - stream.avail_out;
        if (most_bytes < 0) break;
        if (status != Z_OK) return status == Z_STREAM_END ? Verdict{} : Hazard::Damaged;
    }
    return Hazard::Overlong;
}

// In both, bytes past the end are 0.
std::uint32_t big_endian(std::string_view bytes, std::size_t at, int count) {
    std::uint32_t number = 0;
    for (std::size_t i = at; i < at + count; ++i) {
        number = number << 8 | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0);
    }
    return number;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, int count) {
    std::uint32_t number = 0;
    for (int i = 0; i < count; ++i) number |= big_endian(bytes, at + i, 1) << 8 * i;
    return number;
}

Verdict size_hazard(std::int64_t width, std::int64_t height, std::int64_t most_pixels = most_picture_pixels) {
    if (width < 1 || height < 1) return Hazard::Damaged;
    if (std::max(width, height) > longest_picture_side || width * height > most_pixels) return Hazard::TooLarge;
    return std::nullopt;
}

// A chunk is its length, its name, its data and a checksum. The first one is the header.
Verdict png_hazard(std::string_view chunks) {
    constexpr std::size_t frame = 12;
    constexpr std::size_t header = 13;
    if (chunks.size() < frame + header) return Hazard::CutShort;
    if (chunks.substr(4, 4) != "IHDR") return Hazard::Damaged;
    const std::int64_t width = big_endian(chunks, 8, 4);
    const std::int64_t height = big_endian(chunks, 12, 4);
    const std::int64_t depth = big_endian(chunks, 16, 1);
    if (const Verdict hazard = size_hazard(width, height, most_picture_pixels / (depth > 8 ? 2 : 1))) return hazard;
    constexpr std::array channels_by_kind{1, 0, 3, 1, 2, 0, 4};
    const std::size_t kind = big_endian(chunks, 17, 1);
    if (kind >= channels_by_kind.size() || depth > 16) return Hazard::Damaged;

    std::string packed;
    for (std::string_view name; name != "IEND";) {
        const std::size_t length = big_endian(chunks, 0, 4);
        if (chunks.size() < frame || length > chunks.size() - frame) return Hazard::CutShort;
        name = chunks.substr(4, 4);
        if (name == "CgBI") return Hazard::Damaged;  // It would change how the rest is read.
        if (name == "IDAT") packed += chunks.substr(8, length);
        chunks.remove_prefix(frame + length);
    }
    // Each row has a byte for its filter. Interlacing adds rows, and some programs add a little at the end.
    constexpr std::int64_t spare = 1 << 16;
    const std::int64_t most = (width * depth * channels_by_kind[kind] / 8 + 5) * height + spare;
    constexpr std::size_t zlib_header = 2;
    if (packed.size() < zlib_header) return Hazard::Damaged;
    return deflate_hazard(std::string_view(packed).substr(zlib_header), most);
}

// Follows the segments of a JPEG.
class JpegSegments {
public:
    Verdict see(std::uint32_t marker, std::string_view data) {
        constexpr int most_segments = 10'000;
        if (++segments_ > most_segments) return Hazard::Overlong;
        switch (marker) {
            case 0xc0:
            case 0xc1:
            case 0xc2:
                progressive_ = marker == 0xc2;
                return ++frames_ > 1 ? Hazard::Damaged : size_hazard(big_endian(data, 3, 2), big_endian(data, 1, 2));
            case 0xc4: return see_tables(data);
            case 0xda: return see_scan(data);
            default: return std::nullopt;
        }
    }

    bool has_picture() const { return frames_ > 0 && passes_ > 0; }

private:
    // Each has its kind and number, how many codes there are of each length, and a value for each code.
    Verdict see_tables(std::string_view data) {
        constexpr std::size_t head = 17;
        constexpr std::size_t most_codes = 256;
        constexpr int most_tables = 1000;
        while (!data.empty()) {
            std::size_t codes = 0;
            for (std::size_t length = 1; length < head; ++length) codes += big_endian(data, length, 1);
            if (codes > most_codes || head + codes > data.size()) return Hazard::Damaged;
            if (++tables_ > most_tables) return Hazard::Overlong;
            defined_.set(big_endian(data, 0, 1));
            data.remove_prefix(head + codes);
        }
        return std::nullopt;
    }

    Verdict see_scan(std::string_view data) {
        constexpr std::uint32_t ac = 0x10;
        // Over one colour each. Encoders make up to 14 of a progressive picture in three colours, and 24 in four.
        const std::uint32_t most_passes = progressive_ ? 32 : 4;
        const std::uint32_t colours = big_endian(data, 0, 1);
        const bool has_dc = big_endian(data, 1 + 2 * colours, 1) == 0;
        const bool refines = big_endian(data, 3 + 2 * colours, 1) >> 4 != 0;
        // stb_image reads a scan of several colours as one of first terms, whatever it says.
        const bool uses_dc = !progressive_ || ((has_dc || colours > 1) && !refines);
        const bool uses_ac = !progressive_ || !has_dc;
        for (std::uint32_t colour = 0; colour < colours; ++colour) {
            const std::uint32_t tables = big_endian(data, 2 + 2 * colour, 1);
            if ((uses_dc && !defined_[tables >> 4]) || (uses_ac && !defined_[ac | (tables & 0xf)])) {
                return Hazard::Damaged;
            }
        }
        passes_ += colours;
        if (frames_ == 0) return Hazard::Damaged;
        return passes_ > most_passes ? Verdict(Hazard::Overlong) : std::nullopt;
    }

    std::bitset<256> defined_;
    bool progressive_ = false;
    int segments_ = 0;
    int frames_ = 0;
    int tables_ = 0;
    std::uint32_t passes_ = 0;
};

Verdict jpeg_hazard(std::string_view rest) {
    constexpr std::uint32_t end_of_picture = 0xd9;
    JpegSegments segments;
    for (;;) {
        const std::size_t at = rest.find_first_not_of('\xff', rest.find('\xff'));
        if (at == std::string_view::npos) return Hazard::CutShort;
        const std::uint32_t marker = big_endian(rest, at, 1);
        rest.remove_prefix(at + 1);
        if (marker == end_of_picture) return segments.has_picture() ? std::nullopt : Verdict(Hazard::Damaged);
        const bool within_scan = marker == 0 || (marker >= 0xd0 && marker <= 0xd7);
        if (within_scan) continue;
        const std::size_t length = big_endian(rest, 0, 2);  // With its own two bytes.
        if (length > rest.size()) return Hazard::CutShort;
        if (length < 2) return Hazard::Damaged;
        if (const Verdict hazard = segments.see(marker, rest.substr(2, length - 2))) return hazard;
        rest.remove_prefix(length);
    }
}

Verdict bmp_hazard(std::string_view bytes) {
    const std::int64_t pixels_at = little_endian(bytes, 10, 4);
    const std::int64_t header = little_endian(bytes, 14, 4);
    // The oldest header has sizes of two bytes. A picture that is stored top row first gives its height as negative.
    const int side = header == 12 ? 2 : 4;
    const std::int64_t width = static_cast<std::int32_t>(little_endian(bytes, 18, side));
    const std::int64_t height =
        std::abs(std::int64_t{static_cast<std::int32_t>(little_endian(bytes, 18 + side, side))});
    const std::int64_t depth = little_endian(bytes, 20 + 2 * side, 2);
    if (const Verdict hazard = size_hazard(width, height)) return hazard;
    const bool packed = header != 12 && (little_endian(bytes, 30, 4) == 1 || little_endian(bytes, 30, 4) == 2);
    if (packed || pixels_at < 14 + header) return Hazard::Damaged;
    const std::int64_t row = (width * depth + 31) / 32 * 4;
    const std::int64_t last_padding = 3;  // Some programs leave it out.
    return pixels_at + row * height - last_padding > std::ssize(bytes) ? Verdict(Hazard::CutShort) : std::nullopt;
}

}  // namespace

std::optional<Hazard> guard_picture(std::string_view bytes) {
    constexpr std::string_view png = "\x89PNG\r\n\x1a\n";
    constexpr std::string_view jpeg = "\xff\xd8";
    if (bytes.starts_with(png)) return png_hazard(bytes.substr(png.size()));
    if (bytes.starts_with(jpeg)) return jpeg_hazard(bytes.substr(jpeg.size()));
    return bytes.starts_with("BM") ? bmp_hazard(bytes) : Hazard::Unknown;
}

}  // namespace roomfall::render
