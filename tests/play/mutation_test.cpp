// Feeds every loader damaged samples. What it accepts must play and be written back; what it refuses gets a message.

#include "formats/pieces.hpp"
#include "play/match.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using formats::Source;

constexpr int rounds = 400;

std::string mutated(std::string text, Rng& rng) {
    constexpr auto words =
        formats::name_table("0", "1", "-", "3", "64", "99999999999", "1e99", ".", ",", "[", "]", "{", "}", "\"", "'",
                            "=", "\n", "#", "\\", "\\u001b", "é", "\xff", "null", "[[piece]]\n");
    for (int edits = 1 + rng.below(2); edits > 0 && !text.empty(); --edits) {
        const int size = static_cast<int>(text.size());
        const int at = rng.below(size);
        const int length = rng.below(12);
        const int from = rng.below(size);
        const std::size_t digit = std::min(text.find_first_of("0123456789", at), text.size() - 1);
        switch (rng.below(6)) {
            case 0: text.erase(at, length); break;
            case 1: text.insert(at, text.substr(from, length)); break;
            case 2: text.replace(at, length % 2, words[from % words.size()]); break;
            case 3: text[at] = static_cast<char>(rng.below(256)); break;
            case 4: text.resize(at); break;
            default: text[digit] = static_cast<char>('0' + length % 10);
        }
    }
    return text;
}

template <typename Read, typename Use>
void mutate(const std::string& name, Read read, Use use) {
    const std::string clean = sample(name);
    Rng rng(clean.size(), Stream::Garbage);
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        const Source source{"m", mutated(clean, rng), project_path("tests/samples")};
        SCOPED_TRACE(source.bytes);
        if (const auto result = read(source)) {
            use(*result);
            ++accepted;
        } else {
            ASSERT_THAT(result.error().message, testing::StartsWith("m: "));
            ASSERT_EQ(formats::printable(result.error().message), result.error().message);
        }
    }
    EXPECT_GT(accepted, rounds / 50);
    EXPECT_LT(accepted, rounds);
}

void expect_recordable(Match match) {
    for (const Command command : {Command::TurnZPlus, Command::Hold, Command::TurnXMinus, Command::Drop})
        match.apply(command);
    const Record record = match.record(0);
    EXPECT_EQ(must(formats::read_record({"", write_record(record)})), record);
}

TEST(Mutation, RulesFiles) {
    mutate("rules.toml", formats::read_rules_file, [](const formats::RulesFile& file) {
        const std::string folder = project_path("tests/samples");
        EXPECT_EQ(must(formats::read_rules_file({"m", write_rules_file(file, folder), folder})), file);
        expect_recordable(Match(file, 1));
    });
}

TEST(Mutation, PieceFiles) {
    for (const char* name : {"pieces.toml", "turn-tables.toml"}) {
        mutate(name, formats::read_piece_file, [](const PieceSet& set) {
            for (formats::RulesFile file : {preset("starter"), preset("wide-2d")}) {
                file.rules.pieces = set;
                if (!find_problem(file.rules)) expect_recordable(Match(file, 1));
            }
        });
    }
}

TEST(Mutation, Scripts) {
    mutate("script.json", formats::read_script,
           [](const formats::Script& script) { expect_recordable(Match(script)); });
}

TEST(Mutation, Records) {
    formats::HeaderReader headers;
    const auto read = [&](const Source& source) {
        const std::optional<formats::RecordHeader> header = headers.read(source.bytes);
        formats::Result<Record> record = read_record(source);
        EXPECT_TRUE(!header || !record || header->summary == record->summary);
        return record;
    };
    mutate("records/mixed.json", read, [](const Record& record) {
        Replay replay(record);
        replay.seek(replay.length());
        expect_recordable(Match(replay));
    });
}

}  // namespace
}  // namespace roomfall::play
