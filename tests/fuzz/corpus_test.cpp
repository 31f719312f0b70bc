// The fuzzer's targets without the fuzzer: all that it has found, and a few seeded mutations.

#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/mutated.hpp"
#include "support/scratch_folder.hpp"

namespace roomfall::fuzz {

void PrintTo(const Target& target, std::ostream* out) { *out << target.name; }

namespace {

class Loader : public testing::TestWithParam<Target> {};

TEST_P(Loader, SurvivesItsCorpus) {
    int taken = 0;
    for (const std::string& path : inputs_of(GetParam())) {
        EXPECT_NO_THROW(taken += GetParam().feed(test::contents_of(path)) ? 1 : 0) << path;
    }
    EXPECT_GT(taken, 0);
}

TEST_P(Loader, SurvivesMutationsOfASample) {
    constexpr int rounds = 300;
    const std::string clean = test::contents_of(inputs_of(GetParam()).at(0));
    ASSERT_TRUE(GetParam().feed(clean));
    Rng rng(clean.size(), Stream::Garbage);
    int taken = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string bytes = test::mutated(clean, rng);
        ASSERT_NO_THROW(taken += GetParam().feed(bytes) ? 1 : 0) << bytes;
    }
    EXPECT_GT(taken, rounds / 50);
    EXPECT_LT(taken, rounds);
}

INSTANTIATE_TEST_SUITE_P(Every, Loader, testing::ValuesIn(targets().begin(), targets().end()));

}  // namespace
}  // namespace roomfall::fuzz
