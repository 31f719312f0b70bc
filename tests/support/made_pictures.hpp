#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

// Picture files that no paint program would make.
namespace roomfall::test {

inline std::string high_first(std::size_t number, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(number >> 8 * bytes);
    return text;
}

// A zlib stream of zeros, in blocks that use the fixed codes.
class Zeros {
public:
    Zeros& empty_blocks(int count) {
        while (count-- > 0) code(0b010'0000000, 10);
        return *this;
    }
    // The last block. It gives at least `count` bytes.
    std::string finish(std::int64_t count) {
        code(0b110'00110000, 11);
        for (--count; count > 0; count -= 258) code(0b11000101'00000, 13);
        code(0, 7);
        return bytes_ + "sum!";
    }

private:
    void code(unsigned bits, int length) {
        for (; length-- > 0; used_ = (used_ + 1) % 8) {
            if (used_ == 0) bytes_ += '\0';
            bytes_.back() = static_cast<char>(bytes_.back() | (bits >> length & 1) << used_);
        }
    }

    std::string bytes_ = "\x78\x01";
    int used_ = 0;
};

// RGBA. The checksums are wrong, which no reader of ours looks at.
inline std::string png_of(int width, int height, const std::string& zlib, int depth = 8) {
    const auto chunk = [](const char* name, const std::string& data) {
        return high_first(data.size(), 4) + name + data + "sum!";
    };
    const std::string header =
        high_first(width, 4) + high_first(height, 4) + high_first(depth, 1) + high_first(6 << 24, 4);
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", header) + chunk("IDAT", zlib) + chunk("IEND", "");
}

inline std::string jpeg_segment(char marker, const std::string& data) {
    return std::string{'\xff', marker} + high_first(data.size() + 2, 2) + data;
}

// With `count` codes of `length` bits, which all mean 0.
inline std::string jpeg_table(char kind, int length = 1, int count = 1) {
    std::string counts(16, '\0');
    for (int left = count; left > 0; left -= 255) counts[length++ - 1] = static_cast<char>(std::min(left, 255));
    return jpeg_segment('\xc4', kind + counts + std::string(count, '\0'));
}

// Grey and progressive. Each scan takes ten bytes, and a pass over the whole picture.
inline std::string jpeg_of(int side, int scans, const std::string& tables = jpeg_table(0)) {
    std::string bytes =
        "\xff\xd8" + jpeg_segment('\xdb', '\0' + std::string(64, '\1')) + tables +
        jpeg_segment('\xc2', '\x08' + high_first(side, 2) + high_first(side, 2) + high_first(0x01011100, 4));
    const std::string scan = jpeg_segment('\xda', high_first(0x0101, 2) + high_first(0, 4));
    while (scans-- > 0) bytes += scan;
    return bytes + "\xff\xd9";
}

}  // namespace roomfall::test
