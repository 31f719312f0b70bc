#include "formats/step_coder.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <initializer_list>
#include <unordered_map>
#include <utility>

namespace roomfall::formats {
namespace {

// A new letter goes at the end.
constexpr std::string_view coded_letters = "xXzZdDhAaBbCcPQRF!WL*+";
constexpr std::uint32_t symbol_count = 32;
static_assert(coded_letters.size() <= symbol_count);

// A short wait is its own symbol. Each of the other symbols is a span of waits, and these bits say which.
constexpr std::uint32_t short_waits = 24;
constexpr std::array<int, symbol_count - short_waits> span_bits{2, 3, 4, 5, 6, 7, 10, 24};

constexpr int odds_bits = 15;
constexpr std::uint32_t certainty = 1U << odds_bits;
constexpr std::uint32_t least_state = 1U << 23;

// A symbol's part of `certainty`.
struct Share {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
};

using Odds = std::array<std::uint32_t, symbol_count>;

// The reader takes symbols in the reverse of the order in which they were put, so all are gathered first.
class RansWriter {
public:
    std::uint32_t symbol(const Odds& odds, std::uint32_t value) {
        Share& share = shares_.emplace_back(Share{0, odds[value]});
        for (std::uint32_t before = 0; before < value; ++before) share.start += odds[before];
        return value;
    }
    std::uint32_t bit(std::uint32_t value) {
        shares_.push_back({value * certainty / 2, certainty / 2});
        return value;
    }

    std::string bytes() const {
        std::string bytes;
        std::uint32_t state = least_state;
        for (auto share = shares_.rbegin(); share != shares_.rend(); ++share) {
            for (; state >= (least_state >> odds_bits << 8) * share->size; state >>= 8)
                bytes += static_cast<char>(state);
            state = (state / share->size << odds_bits) + state % share->size + share->start;
        }
        for (; state != 0; state >>= 8) bytes += static_cast<char>(state);
        std::reverse(bytes.begin(), bytes.end());
        return bytes;
    }

private:
    std::vector<Share> shares_;
};

// It has the writer's functions, and ignores the values that it is given.
class RansReader {
public:
    explicit RansReader(std::string_view bytes) : bytes_(bytes) { refill(); }

    std::uint32_t symbol(const Odds& odds, std::uint32_t /*value*/) {
        Share share;
        for (std::uint32_t value = 0; value < symbol_count; ++value) {
            share = {share.start + share.size, odds[value]};
            if (state_ % certainty >= share.start + share.size) continue;
            take(share);
            return value;
        }
        failed_ = true;
        return 0;
    }
    std::uint32_t bit(std::uint32_t /*value*/) {
        const std::uint32_t value = state_ % certainty / (certainty / 2);
        take({value * certainty / 2, certainty / 2});
        return value;
    }
    bool failed() const { return failed_; }

private:
    void take(Share share) {
        state_ = share.size * (state_ >> odds_bits) + state_ % certainty - share.start;
        refill();
    }
    void refill() {
        for (; state_ < least_state && !bytes_.empty(); bytes_.remove_prefix(1))
            state_ = state_ << 8 | static_cast<unsigned char>(bytes_.front());
        failed_ = failed_ || state_ < least_state;
    }

    std::string_view bytes_;
    std::uint32_t state_ = 0;
    bool failed_ = false;
};

// Counts what has followed each context. A context that has been seen little leans on the broader one before it.
class Forecaster {
public:
    // `doubt` is how many sightings in a context weigh as much as the broader one's forecast.
    explicit Forecaster(std::uint32_t doubt) : doubt_(doubt) {}

    // `contexts` go from the broadest to the narrowest.
    template <typename Coder, std::size_t Count>
    std::uint32_t code(Coder& coder, const std::array<std::uint32_t, Count>& contexts, std::uint32_t value) {
        std::array<Seen*, Count> seen{};
        Odds odds;
        odds.fill(shared / symbol_count);
        for (std::size_t level = 0; level < Count; ++level) {
            const Seen& here = *(seen[level] = &seen_[static_cast<std::uint32_t>(contexts[level] * Count + level)]);
            for (std::uint32_t each = 0; each < symbol_count; ++each)
                odds[each] = (here.times[each] * shared + doubt_ * odds[each]) / (here.total + doubt_);
        }
        for (std::uint32_t& each : odds) ++each;
        value = coder.symbol(odds, value);
        for (Seen* const here : seen) here->note(value);
        return value;
    }

private:
    // The rest keeps every symbol possible.
    static constexpr std::uint32_t shared = certainty - symbol_count;

    struct Seen {
        Odds times{};
        std::uint32_t total = 0;

        void note(std::uint32_t value) {
            constexpr std::uint32_t memory = 4096;
            ++times[value];
            if (++total < memory) return;
            total = 0;
            for (std::uint32_t& each : times) total += each /= 2;
        }
    };

    std::uint32_t doubt_;
    std::unordered_map<std::uint32_t, Seen> seen_;
};

struct CodedStep {
    std::uint32_t letter = 0;
    std::uint32_t wait = 0;
};

// One function writes and reads, so that the two cannot come to differ.
class StepModel {
public:
    template <typename Coder>
    CodedStep code(Coder& coder, CodedStep step) {
        constexpr std::uint32_t longest_run = 7;
        constexpr std::uint32_t longest_repeat = 4;
        const std::uint32_t held = last_wait_ <= longest_repeat ? 1 : 0;
        step.letter = letters_.code(coder,
                                    std::array{0U, last_letter_, context({last_letter_, std::min(run_, 2U), held}),
                                               context({last_letter_, run_, held})},
                                    step.letter);
        const bool again = step.letter == last_letter_;
        const std::uint32_t sequel = coded_letters[last_letter_ % coded_letters.size()] == 'D' ? 0
                                     : again                                                   ? 2 + std::min(run_, 2U)
                                                                                               : 1;
        const std::uint32_t symbol =
            waits_.code(coder,
                        std::array{0U, sequel, context({sequel, again && held != 0 ? last_wait_ : short_waits}),
                                   context({sequel, again && held != 0 ? last_wait_ : short_waits, step.letter})},
                        symbol_of(step.wait));
        step.wait = within_span(coder, symbol, step.wait);
        run_ = again ? std::min(run_ + 1, longest_run) : 0;
        last_letter_ = step.letter;
        last_wait_ = symbol;
        return step;
    }

private:
    static std::uint32_t context(std::initializer_list<std::uint32_t> symbols) {
        std::uint32_t all = 0;
        for (const std::uint32_t symbol : symbols) all = all * symbol_count + symbol;
        return all;
    }
    static std::uint32_t first_wait(std::uint32_t symbol) {
        std::uint32_t wait = std::min(symbol, short_waits);
        for (std::uint32_t span = short_waits; span < symbol; ++span) wait += 1U << span_bits[span - short_waits];
        return wait;
    }
    static std::uint32_t symbol_of(std::uint32_t wait) {
        std::uint32_t symbol = std::min(wait, short_waits);
        while (symbol + 1 < symbol_count && first_wait(symbol + 1) <= wait) ++symbol;
        return symbol;
    }
    template <typename Coder>
    static std::uint32_t within_span(Coder& coder, std::uint32_t symbol, std::uint32_t wait) {
        const std::uint32_t first = first_wait(symbol);
        const int bits = symbol < short_waits ? 0 : span_bits[symbol - short_waits];
        std::uint32_t past = 0;
        for (int bit = 0; bit < bits; ++bit) past |= coder.bit((wait - first) >> bit & 1) << bit;
        return first + past;
    }

    Forecaster letters_{16};
    Forecaster waits_{32};
    std::uint32_t last_letter_ = 0;
    std::uint32_t last_wait_ = 0;  // As a symbol.
    std::uint32_t run_ = 0;        // Times that the last letter has been repeated.
};

bool is_wait_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

std::size_t count_steps(std::string_view letters) {
    return letters.size() - static_cast<std::size_t>(std::count_if(letters.begin(), letters.end(), is_wait_digit));
}

std::string pack_steps(std::span<const std::string> players) {
    RansWriter writer;
    for (const std::string& letters : players) {
        StepModel model;
        std::uint32_t wait = 0;
        for (const char letter : letters) {
            if (is_wait_digit(letter)) {
                wait = wait * 10 + static_cast<std::uint32_t>(letter - '0');
            } else {
                assert(coded_letters.find(letter) != std::string_view::npos);
                model.code(writer, {static_cast<std::uint32_t>(coded_letters.find(letter)), std::exchange(wait, 0)});
            }
        }
    }
    return writer.bytes();
}

std::optional<std::vector<std::string>> unpack_steps(std::string_view bytes, std::span<const std::size_t> counts) {
    RansReader reader(bytes);
    std::vector<std::string> players;
    for (const std::size_t count : counts) {
        StepModel model;
        std::string& letters = players.emplace_back();
        for (std::size_t done = 0; done < count; ++done) {
            const CodedStep step = model.code(reader, {});
            if (reader.failed() || step.letter >= coded_letters.size()) return std::nullopt;
            if (step.wait > 0) letters += std::to_string(step.wait);
            letters += coded_letters[step.letter];
        }
    }
    return players;
}

}  // namespace roomfall::formats
