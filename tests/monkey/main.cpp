// Drives the whole app with random input, and reports where it got to. The status is 1 if the app did wrong.

#include <charconv>
#include <iostream>

#include "monkey/checks.hpp"
#include "monkey/monkey.hpp"
#include "platform/offscreen.hpp"

namespace roomfall::test::monkey {
namespace {

// A run this long that has met less is stuck somewhere, and tests little.
constexpr std::int64_t long_run = 10'000;
constexpr std::size_t least_screens = 3;
constexpr std::size_t least_controls = 80;

std::optional<std::int64_t> number_in(std::string_view word) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

void report(const Monkey& monkey) {
    for (const auto& [name, count] : monkey.clicks())
        std::cout << count << " clicks\t" << formats::printable(name) << '\n';
    for (const auto& [name, count] : monkey.frames_by_screen()) std::cout << count << " frames\t" << name << '\n';
    std::cout << monkey.inputs() << " inputs, " << monkey.clicks().size() << " different names clicked\n";
}

int run(std::int64_t seed, std::int64_t inputs, bool draw) {
    const auto context = draw ? platform::Offscreen::open().value() : nullptr;
    const auto renderer = draw ? std::make_unique<render::Renderer>() : nullptr;
    Monkey monkey(seed, renderer.get());
    try {
        while (monkey.inputs() < inputs) monkey.act();
        report(monkey);
        require(inputs < long_run ||
                    (monkey.frames_by_screen().size() >= least_screens && monkey.clicks().size() >= least_controls),
                "it met too little of the app");
    } catch (const std::exception& fault) {
        std::cerr << "seed " << seed << ", input " << monkey.inputs() << ": " << formats::printable(fault.what())
                  << '\n';
        return 1;
    }
    return 0;
}

}  // namespace
}  // namespace roomfall::test::monkey

int main(int argc, char** argv) try {
    using namespace roomfall::test::monkey;
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const bool draw = words.size() == 3 && words[2] == "--draw";
    const auto seed = words.size() == 2 || draw ? number_in(words[0]) : std::nullopt;
    const auto inputs = seed ? number_in(words[1]) : std::nullopt;
    if (seed && inputs) return run(*seed, *inputs, draw);
    std::cerr << "Usage: monkey SEED INPUTS [--draw]\n";
    return 2;
} catch (const std::exception& trouble) {
    std::cerr << "monkey: " << trouble.what() << '\n';
    return 1;
}
