#include "assets/assets.hpp"
#include "formats/json.hpp"
#include "formats/pieces.hpp"
#include "formats/rule_keys.hpp"
#include "support/print.hpp"
#include "support/results.hpp"

namespace roomfall::formats {
namespace {

using namespace test;
using testing::HasSubstr;

// The keys in which `rules` differ from the default preset's, but for the speed steps.
std::string differences(const Rules& rules) {
    const Value room = rules_table(default_preset().rules, BuiltInPieces::ByName);
    std::string text;
    for (const auto& [key, value] : rules_table(rules, BuiltInPieces::ByName)) {
        if (key != "speed_steps" && to_json(value) != to_json(*room.find(key)))
            text += key + '=' + to_json(value) + ' ';
    }
    std::erase(text, '"');
    return std::string(trimmed(text));
}

TEST(Presets, TheDefaultIsTheEnginesDefaultWithTetracubes) {
    EXPECT_EQ(default_preset().rules, Rules{.pieces = *find_piece_set("tetracubes")});
}

TEST(Presets, HaveTheirDocumentedRules) {
    const std::string lines = "kill_z=true erase_order=together scoring=chain ";
    const std::string pit = "kill_x=false kill_plane=true scoring=chain speed_up=cubes top_out=blocked pieces=";
    const std::map<std::string, std::string> expected{
        {"starter",
         "width=5 depth=5 height=12 " + lines + "fall_ticks=[120, 96, 76, 60, 48, 38, 30, 24, 18, 13] pieces=flat"},
        {"cross", "width=7 depth=7 height=14 " + lines + "speed_up=cubes"},
        {"pit-flat", "width=5 depth=5 height=12 " + pit + "flat"},
        {"pit-soma", "width=3 depth=3 height=10 " + pit + "soma"},
        {"pit-wild", "width=5 depth=5 height=10 " + pit + "polycubes"},
        {"wide-2d",
         "width=12 depth=1 headroom=2 scoring=table points=[10, 30, 60, 100] fall_ticks=[24, 21, 18, 15, 12, 9] "
         "speed_up=score pieces=tetrominoes-pivot randomizer=uniform kicks=false hold=false preview=1"},
        {"mosaic-2d",
         "width=10 depth=1 height=18 headroom=2 scoring=table points=[100] fall_ticks=[30] "
         "pieces=tetrominoes-box randomizer=uniform kicks=false hold=false preview=0"},
        {"standard-2d",
         "width=10 depth=1 headroom=4 scoring=table speed_up=cubes top_out=blocked pieces=tetrominoes preview=5"}};
    for (const auto& [name, keys] : expected) {
        const Rules rules = preset(name).rules;
        EXPECT_EQ(differences(rules), keys);
        const int steps = rules.speed_up == SpeedUp::Never ? 0 : rules.top_speed() - 1;
        EXPECT_THAT(rules.speed_steps, testing::SizeIs(steps)) << name;
    }
    EXPECT_THAT(preset("wide-2d").rules.speed_steps, testing::ElementsAre(200, 400, 800, 1000, 1200));
}

TEST(Presets, PiecesAppearAtTheirHeight) {
    const auto box = [](const char* name) { return bounds(Game({preset(name).rules}).piece_cells()); };
    EXPECT_EQ(box("room").high.y, 19);
    EXPECT_EQ(box("wide-2d").high.y, 19);
    EXPECT_EQ(box("mosaic-2d").high.y, 17);
    EXPECT_EQ(box("standard-2d").low.y, 20);
}

TEST(Presets, EveryEmbeddedFileIsListedAndACopyGivesTheSameGame) {
    std::size_t presets = 0;
    std::size_t sets = 0;
    for (const assets::File& file : assets::all()) {
        const Source copy{std::string(file.path), std::string(file.bytes)};
        if (file.path.starts_with("data/presets/")) {
            const RulesFile read = must(read_rules_file(copy));
            EXPECT_EQ(read, preset(read.name));
            ++presets;
        } else if (file.path.starts_with("data/pieces/")) {
            EXPECT_TRUE(is_built_in(must(read_piece_file(copy)))) << file.path;
            ++sets;
        }
    }
    EXPECT_EQ(presets, preset_names.size());
    EXPECT_EQ(sets, piece_set_names.size());
}

TEST(RulesFiles, TheSampleStillOpens) {
    const RulesFile file = must(load_rules(project_path("tests/samples/rules.toml")));
    Rules rules = file.rules;
    EXPECT_EQ(rules.pieces.name, "Twigs");
    rules.pieces = default_preset().rules.pieces;
    EXPECT_EQ(
        differences(rules),
        "width=4 depth=3 height=9 headroom=1 kill_z=true erase_order=together scoring=table speed=2 points=[10, 25] "
        "fall_ticks=[50, 40, 30] speed_up=score fade_ticks=7 randomizer=uniform kicks=false lock_delay=12 "
        "hold=false preview=2");
    const Picture sky{"plain", std::filesystem::canonical(project_path("tests/samples")) / "pictures/sky.png"};
    EXPECT_EQ(file.look,
              (RulesLook{"Hố nhỏ", "A small pit, with pieces of its own.", View::Pit, Colouring::Piece, {"gem"}, sky}));
}

TEST(RulesFiles, WhatIsWrittenLoadsEqual) {
    std::vector<RulesFile> files{must(load_rules(project_path("tests/samples/rules.toml"))), preset("standard-2d")};
    files.back().rules.pieces.pieces.pop_back();  // It keeps a built-in set's name.
    files.back().look.title = "\"Quoted\" \\ 'and' # more";
    for (const std::string_view name : preset_names) files.push_back(preset(name));
    const std::string folder = project_path("tests/samples");
    for (const RulesFile& file : files) {
        EXPECT_EQ(must(read_rules_file({file.name + ".toml", write_rules_file(file, folder), folder})), file)
            << file.name;
    }
}

TEST(RulesFiles, NamesMayHaveAnyLetterCase) {
    EXPECT_EQ(must(rules_from("base = 'PIT-Soma'\npieces = ' Flat'\nscoring = 'TABLE'\nlook.tiles = 'Gem'")),
              must(rules_from("base = 'pit-soma'\npieces = 'flat'\nscoring = 'table'\nlook.tiles = 'gem'")));
}

TEST(RulesFiles, TheLookIsInheritedWhereItSuits) {
    const RulesLook flat = must(rules_from("base = 'pit-flat'\ndepth = 1\npieces = 'tetrominoes'")).look;
    EXPECT_EQ(flat, (RulesLook{.title = "mine", .view = View::Flat}));
    const RulesLook deep = must(rules_from("base = 'wide-2d'\ndepth = 3\npieces = 'soma'")).look;
    EXPECT_EQ(deep, (RulesLook{"mine", "", View::Orbit, Colouring::Piece, {"shaded"}}));
    EXPECT_EQ(must(rules_from("base = 'pit-flat'")).look.view, View::Pit);
}

TEST(RulesFiles, AMistakeIsNamedWithItsLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\n\nwidth = 40", "mine.toml: line 3: width: must be from 3 to 32, not 40"},
        {"widht = 4", "mine.toml: line 1: unknown key \"widht\"; did you mean \"width\"?"},
        {"[look]\ntitel = 'a'", "line 2: look: unknown key \"titel\"; did you mean \"title\"?"},
        {"[look]\nwidth = 4", "line 2: look: unknown key \"width\""},
        {"base = 'starte'", "base: unknown preset \"starte\"; did you mean \"starter\"?"},
        {"pieces = 'tetracube'", "pieces: unknown piece set \"tetracube\"; did you mean \"tetracubes\"?"},
        {"scoring = 'chains'", "did you mean \"chain\"?"},
        {"width = '10'", "width: must be a whole number, not the text \"10\""},
        {"width = 4.5", "not 4.5"},
        {"width = nan", "must be a whole number"},
        {"width = 4294967300", "far out of range"},
        {"hold = 1", "hold: must be true or false, not 1"},
        {"points = []", "points: must not be empty"},
        {"fall_ticks = [3, 0]", "fall_ticks: must be from 1"},
        {"speed = 11", "speed: must be from 1 to 10"},
        {"depth = 1", "mine.toml: pieces: these pieces need a room at least 3 deep"},
        {"base = 'wide-2d'\nkill_z = true", "line 2: kill_z: cannot be on in a one-deep room"},
        {"width = 4\nwidth = 5", "line 2: not valid TOML"},
        {"\"\\u001b[2J\" = 1", "unknown key \"\\x1b[2J\""},
        {"version = 2\nnew_key = 1", "version: 2 is from a later Roomfall"},
        {sample("pieces.toml"), "is a piece file"}};
    for (const auto& [text, message] : cases) EXPECT_THAT(error_of(rules_from(text)), HasSubstr(message));
}

TEST(RulesFiles, NameOnlyFilesInTheirOwnFolder) {
    const ScratchFolder folder;
    folder.write("outside.toml", sample("pieces.toml"));
    folder.write("in/broken.toml", "\nspwan = 1");
    const auto error = [&](const char* text) { return error_of(load_rules(folder.write("in/r.toml", text))); };
    EXPECT_THAT(error("pieces = '../outside.toml'"), HasSubstr("must stay inside"));
    EXPECT_THAT(error("look.tiles = '/tiles.png'"), HasSubstr("must stay inside"));
    EXPECT_THAT(error("look.tiles = 'tiles.gif'"), HasSubstr("must end in .png"));
    EXPECT_THAT(error("pieces = 'none.toml'"), HasSubstr("none.toml: cannot be read"));
    EXPECT_THAT(error("pieces = 'broken.toml'"), HasSubstr("broken.toml: line 2: unknown key \"spwan\""));
    EXPECT_THAT(error("pieces = 'r.toml'"), HasSubstr("unknown key \"pieces\""));
}

}  // namespace
}  // namespace roomfall::formats
