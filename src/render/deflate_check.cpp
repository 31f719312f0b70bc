#include "render/deflate_check.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace roomfall::render {
namespace {

constexpr int longest_code = 15;

// Lowest bit first. Past the end there are zeros.
class Bits {
public:
    explicit Bits(std::string_view bytes) : bytes_(bytes) {}

    unsigned peek(int count) {
        for (; held_ < count; held_ += 8, ++next_) {
            if (next_ < bytes_.size()) buffer_ |= unsigned{static_cast<std::uint8_t>(bytes_[next_])} << held_;
        }
        return buffer_ & ((1U << count) - 1);
    }
    unsigned take(int count) {
        const unsigned bits = peek(count);
        buffer_ >>= count;
        held_ -= count;
        return bits;
    }
    void finish_byte() { take(held_ % 8); }
    void skip_bytes(std::size_t count) {
        next_ += count - held_ / 8;
        buffer_ = 0;
        held_ = 0;
    }
    bool overrun() const { return next_ - held_ / 8 > bytes_.size(); }

private:
    std::string_view bytes_;
    std::size_t next_ = 0;
    unsigned buffer_ = 0;
    int held_ = 0;
};

// A Huffman code, as a table of what each run of bits starts with.
class Code {
public:
    static constexpr unsigned none = 0xfff;

    // From the length of each symbol's code. False if they cannot all have one.
    bool assign(std::span<const std::uint8_t> lengths) {
        std::array<unsigned, longest_code + 1> counts{};
        for (const std::uint8_t length : lengths) ++counts[length];
        std::array<unsigned, longest_code + 2> next{};
        width_ = 0;
        for (int length = 1; length <= longest_code; ++length) {
            if (next[length] + counts[length] > 1U << length) return false;
            next[length + 1] = (next[length] + counts[length]) * 2;
            if (counts[length] > 0) width_ = length;
        }
        table_.assign(std::size_t{1} << width_, none << 4);
        for (std::size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            const int length = lengths[symbol];
            if (length == 0) continue;
            for (std::size_t at = reversed(next[length]++, length); at < table_.size();
                 at += std::size_t{1} << length) {
                table_[at] = static_cast<std::uint16_t>(symbol << 4 | length);
            }
        }
        return true;
    }

    unsigned read(Bits& bits) const {
        const unsigned entry = table_[bits.peek(width_)];
        bits.take(static_cast<int>(entry & 0xf));
        return entry >> 4;
    }
    std::int64_t size() const { return std::ssize(table_); }

private:
    static unsigned reversed(unsigned code, int length) {
        unsigned mirror = 0;
        for (int bit = 0; bit < length; ++bit) mirror = mirror << 1 | (code >> bit & 1);
        return mirror;
    }

    std::vector<std::uint16_t> table_;  // The symbol, and its length in the low four bits.
    int width_ = 0;
};

class Deflation {
public:
    explicit Deflation(std::string_view stream) : bits_(stream) {}

    std::optional<Hazard> hazard(std::int64_t most_bytes) {
        // In entries of a table. The largest pictures have some thousands of blocks, of up to 40,000 entries.
        constexpr std::int64_t block_cost = 4096;
        std::int64_t budget = 150'000'000;
        for (bool last = false; !last;) {
            last = bits_.take(1) == 1;
            const unsigned kind = bits_.take(2);
            const bool sound =
                kind == 0 ? skip_stored()
                          : kind != 3 && (kind == 1 ? use_fixed_codes() : read_codes()) && read_symbols(most_bytes);
            budget -= block_cost + (kind != 0 ? literals_.size() + distances_.size() : 0);
            if (bytes_ > most_bytes || budget < 0) return Hazard::Overlong;
            if (!sound || bits_.overrun()) return Hazard::Damaged;
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t most_literals = 288;
    static constexpr std::size_t most_distances = 32;
    using Lengths = std::array<std::uint8_t, most_literals + most_distances>;

    bool skip_stored() {
        bits_.finish_byte();
        const unsigned length = bits_.take(16);
        if ((bits_.take(16) ^ length) != 0xffff) return false;
        bits_.skip_bytes(length);
        bytes_ += length;
        return true;
    }

    bool use_fixed_codes() {
        Lengths lengths;
        for (std::size_t i = 0; i < lengths.size(); ++i) {
            lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : i < most_literals ? 8 : 5;
        }
        return use(lengths, most_literals, most_distances);
    }

    bool read_codes() {
        const std::size_t literals = 257 + bits_.take(5);
        const std::size_t distances = 1 + bits_.take(5);
        constexpr std::array order{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
        std::array<std::uint8_t, order.size()> length_lengths{};
        for (unsigned i = 0, given = 4 + bits_.take(4); i < given; ++i) {
            length_lengths[order[i]] = static_cast<std::uint8_t>(bits_.take(3));
        }
        Code code;
        if (!code.assign(length_lengths)) return false;

        Lengths lengths{};
        for (std::size_t at = 0; at < literals + distances;) {
            // From 16 they stand for runs: of the last length, of a few zeros, and of many.
            const unsigned symbol = code.read(bits_);
            if (symbol == Code::none || (symbol == 16 && at == 0)) return false;
            const std::size_t run = symbol < 16   ? 1
                                    : symbol < 18 ? 3 + bits_.take(symbol == 16 ? 2 : 3)
                                                  : 11 + bits_.take(7);
            if (at + run > literals + distances) return false;
            const auto length = static_cast<std::uint8_t>(symbol < 16 ? symbol : symbol == 16 ? lengths[at - 1] : 0);
            std::fill_n(&lengths[at], run, length);
            at += run;
        }
        return use(lengths, literals, distances);
    }

    bool use(std::span<const std::uint8_t> lengths, std::size_t literals, std::size_t distances) {
        return literals_.assign(lengths.first(literals)) && distances_.assign(lengths.subspan(literals, distances));
    }

    // A symbol is a byte, the end of the block, or the length of a copy, whose distance follows.
    bool read_symbols(std::int64_t most_bytes) {
        constexpr unsigned end_of_block = 256;
        constexpr unsigned longest_copy = 285;
        constexpr unsigned farthest = 29;
        while (bytes_ <= most_bytes && !bits_.overrun()) {
            const unsigned symbol = literals_.read(bits_);
            if (symbol < end_of_block) {
                ++bytes_;
                continue;
            }
            if (symbol == end_of_block || symbol > longest_copy) return symbol == end_of_block;
            const int step = static_cast<int>(symbol - end_of_block) - 1;
            const int extra = step / 4 - 1;
            bytes_ += symbol == longest_copy ? 258
                      : step < 8             ? 3 + step
                                             : 3 + ((4 + step % 4) << extra) + bits_.take(extra);
            const unsigned distance = distances_.read(bits_);
            if (distance > farthest) return false;
            bits_.take(std::max(0, static_cast<int>(distance) / 2 - 1));
        }
        return false;
    }

    Bits bits_;
    Code literals_;
    Code distances_;
    std::int64_t bytes_ = 0;
};

}  // namespace

std::optional<Hazard> deflate_hazard(std::string_view stream, std::int64_t most_bytes) {
    return Deflation(stream).hazard(most_bytes);
}

}  // namespace roomfall::render
