#include "formats/script.hpp"

#include "formats/json.hpp"
#include "formats/state.hpp"
#include "support/results.hpp"

namespace roomfall::formats {
namespace {

using namespace test;
using testing::HasSubstr;

Value state_after(std::string script) {
    return state_table(run_script(must(read_script({"s.json", std::move(script)}))));
}

std::string key_of(const Value& state, std::string_view key) { return to_json(*state.find(key)); }

std::vector<std::string> in_any_order(const Value& cells) {
    std::vector<std::string> texts;
    for (const Value& cell : *cells.get<Value::List>()) texts.push_back(to_json(cell));
    std::sort(texts.begin(), texts.end());
    return texts;
}

TEST(Scripts, EveryErasureCaseReachesItsState) {
    const Value cases = must(parse_json({"erasure.json", contents_of(project_path("tests/cases/erasure.json"))}));
    ASSERT_GE(cases.get<Value::List>()->size(), 23U);
    for (const Value& one : *cases.get<Value::List>()) {
        SCOPED_TRACE(key_of(one, "name"));
        const Value state = state_after(key_of(one, "script"));
        for (const auto& [key, expected] : *one.find("expect")->get<Value::Table>()) {
            if (key == "cubes") {
                EXPECT_EQ(in_any_order(*state.find(key)), in_any_order(expected));
            } else {
                EXPECT_EQ(key_of(state, key), to_json(expected)) << key;
            }
        }
    }
}

TEST(Scripts, EveryKeyIsOptional) {
    EXPECT_EQ(must(read_script({"", "{}"})), (Script{"room", {default_preset().rules}, default_preset().look}));
}

TEST(Scripts, TheSampleStillOpens) {
    const Value state = state_after(sample("script.json"));
    EXPECT_EQ(key_of(state, "tick"), "80");
    EXPECT_EQ(key_of(state, "score"), "4");
    EXPECT_EQ(key_of(state, "held"), "\"T\"");
    EXPECT_EQ(key_of(state, "cubes"), "[]");
    EXPECT_EQ(key_of(state, "piece"), "[[0, 12, 0], [0, 12, 1], [1, 12, 0], [1, 12, 1]]");
}

TEST(Scripts, CommandsDoNothingDuringAFade) {
    const Value state = state_after(R"({"rules": {"width": 3}, "queue": [[[0, 0, 0], [1, 0, 0], [2, 0, 0]]],
                                        "commands": ["DROP", " Tick  5 ", "drop", "hold"]})");
    EXPECT_EQ(key_of(state, "status"), "\"erasing\"");
    EXPECT_EQ(key_of(state, "piece"), "[]");
    EXPECT_EQ(key_of(state, "held"), "null");
    EXPECT_EQ(key_of(state, "fade_alpha"), "0.75");
    EXPECT_EQ(key_of(state, "fading"), "[[0, 0, 4], [1, 0, 4], [2, 0, 4]]");
    EXPECT_EQ(key_of(state, "cubes"), key_of(state, "fading"));
}

TEST(Scripts, APieceGivenByCubesTakesTheNameOfItsShape) {
    const Value deep = state_after(R"({"queue": [[[0, 0, 0], [0, 1, 0], [0, 2, 0], [0, 3, 0]],
        [[5, 0, 0], [5, 1, 0], [5, 2, 0], [5, 1, 1]], [[0, 0, 0]], "tripod"]})");
    EXPECT_EQ(key_of(deep, "piece"), "[[7, 16, 4], [7, 17, 4], [7, 18, 4], [7, 19, 4]]");
    EXPECT_EQ(key_of(deep, "next"), R"(["T", "custom", "Tripod"])");
    const Value flat =
        state_after(R"({"preset": "wide-2d", "queue": ["O", [[0, 0, 0], [1, 0, 0], [2, 0, 0], [2, 1, 0]]]})");
    EXPECT_EQ(key_of(flat, "next"), R"(["L"])");
}

TEST(Scripts, TheLargestSeedAndWholeDecimalsAreNumbers) {
    const Script script = must(read_script({"", R"({"seed": 18446744073709551615, "rules": {"width": 4.0}})"}));
    EXPECT_EQ(script.setup.seed, UINT64_MAX);
    EXPECT_EQ(script.setup.rules.size.width, 4);
}

TEST(Scripts, AMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[]", "s.json: must be a table of keys, not a list"},
        {"{\n\"comands\": []}", "s.json: line 2: unknown key \"comands\"; did you mean \"commands\"?"},
        {"{\"rules\": {\n\"width\": 2\n}}", "line 2: rules.width: must be from 3 to 32, not 2"},
        {R"({"preset": "pit"})", "unknown preset \"pit\"; did you mean \"pit-flat\"?"},
        {R"({"seed": -1})", "seed: must be a whole number from 0"},
        {R"({"cubes": [[0, 0, 0], [15, 0, 0]]})", "cubes[1]: [15, 0, 0] is outside the room"},
        {R"({"queue": ["Tripd"]})", "queue[0]: unknown piece \"Tripd\"; did you mean \"Tripod\"?"},
        {R"({"queue": [[]]})", "at least one cube"},
        {R"({"rules": {"width": 3, "depth": 3, "height": 4, "pieces": "polycubes"}, "queue": ["I5"]})", "does not fit"},
        {R"({"queue": [{"name": "A", "turns": [{"cubes": [[0, 0]]}]}]})", "need a one-deep room"},
        {R"({"commands": ["x+", "dorp"]})", "commands[1]: unknown command \"dorp\"; did you mean \"drop\"?"},
        {R"({"commands": [3]})", "must be text in quotes, not 3"},
        {R"({"commands": ["tick"]})", "tick needs a whole number"},
        {R"({"commands": ["tick -1"]})", "tick needs a whole number"},
        {R"({"commands": ["tick 99999999999999999999"]})", "from 0 to 10000000"},
        {R"({"commands": ["tick 10000000", "tick 1"]})", "10000000 ticks pass at most"},
        {sample("records/room.json"), "is a record, not a script"}};
    for (const auto& [text, message] : cases) EXPECT_THAT(error_of(read_script({"s.json", text})), HasSubstr(message));
}

}  // namespace
}  // namespace roomfall::formats
