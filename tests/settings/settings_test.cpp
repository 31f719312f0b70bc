#include <gmock/gmock.h>

#include <algorithm>

#include "formats/toml.hpp"
#include "play/storage/memory_storage.hpp"
#include "settings/settings_file.hpp"
#include "settings/settings_keys.hpp"

namespace roomfall::settings {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SettingsTest : public testing::Test {
protected:
    void put(const std::string& text) { ASSERT_TRUE(storage.write(place, text)); }
    std::string stored() { return storage.read(place, 1 << 20).value().value(); }
    Settings reloaded() { return SettingsFile(storage).load(); }

    const play::Place place{play::Area::Settings, "settings.toml"};
    play::MemoryStorage storage;
    SettingsFile file{storage};
};

TEST_F(SettingsTest, VersionOneOpens) {
    put(formats::read_file(ROOMFALL_SOURCE_DIR "/tests/samples/settings-1.toml", 1 << 20).value());
    Settings wanted{.last_name = "Hương", .lesson_offered = true};
    wanted.look.cubes = {scene::Colouring::Single, {0.5F, 0.25F, 1}, 0.7F};
    wanted.aids.holes = false;
    wanted.comfort.palette = scene::Palette::Tritan;
    wanted.display.language = "vi";
    wanted.volumes.music = 0;
    wanted.controls.flat_handling.repeat_period = 0;
    wanted.controls.bindings[input::Action::Hold] = {input::Button::RightShift, input::Button{1148},
                                                     input::Button::PadLeftBumper};
    EXPECT_TRUE(file.load() == wanted);
    EXPECT_THAT(file.take_notices(), IsEmpty());
}

TEST_F(SettingsTest, AKeyThatHasAnotherUseIsNotTakenByALaterAction) {
    put("[keys]\nhint = 'F'\n[right_keys]\nhold = 'V'\n");
    const Controls controls = file.load().controls;
    EXPECT_EQ(controls.bindings.action_of(input::key('F'), input::Layout::Deep), input::Action::Hint);
    EXPECT_EQ(controls.bindings[input::Action::Freeze][input::pad_slot], input::Button::PadRightStick);
    EXPECT_FALSE(controls.halves[0].action_of(input::key('V'), input::Layout::Deep));
}

TEST_F(SettingsTest, DefaultsComeBackExactly) {
    file.load();
    const Settings named{.last_name = "A"};
    file.save(named);
    EXPECT_TRUE(reloaded() == named);
    for (const scene::NamedLook& look : scene::named_looks()) {
        file.save({.look = look.look});
        EXPECT_EQ(reloaded().look, look.look) << look.name;
    }
}

formats::Value another(const SettingsEntry& entry) {
    const formats::Value& value = entry.value;
    if (const auto* flag = value.get<bool>()) return !*flag;
    if (const auto* whole = value.get<std::int64_t>()) return *whole + 1;
    if (value.get<double>() != nullptr) return 0.85;
    if (entry.section.ends_with("keys")) return formats::Value::List{"F7", "F8", "Pad Guide"};
    if (value.get<std::string>() == nullptr) return formats::Value::List{0.125, 0.25, 0.75};
    return entry.key == "colouring" ? "piece" : entry.key == "palette" ? "deutan" : "fine";
}

TEST_F(SettingsTest, EachKeyChangesOneSettingThatOutlastsARestart) {
    const std::vector<SettingsEntry> defaults = settings_entries({});
    std::vector<Settings> seen{{}};
    for (const SettingsEntry& entry : defaults) {
        Settings changed;
        const formats::Value root =
            formats::Value::Table{{entry.section, formats::Value::Table{{entry.key, another(entry)}}}};
        EXPECT_THAT(read_settings(root, changed), IsEmpty());
        EXPECT_EQ(std::count(seen.begin(), seen.end(), changed), 0) << entry.section << '.' << entry.key;
        seen.push_back(changed);
        file.save(changed);
        EXPECT_TRUE(reloaded() == changed) << entry.section << '.' << entry.key;
    }
}

TEST_F(SettingsTest, WhatItDoesNotKnowIsWrittenBack) {
    put("version = 7\n[cubes]\nsparkle = 3\n[future]\nthing = \"yes\"\n");
    Settings settings = file.load();
    settings.look.cubes.alpha = 0.5F;
    file.save(settings);
    EXPECT_THAT(stored(),
                testing::AllOf(HasSubstr("version = 7"), HasSubstr("sparkle = 3"), HasSubstr("thing = \"yes\"")));
}

TEST_F(SettingsTest, ABadValueIsNamedAndTheRestIsKept) {
    put("[cubes]\nalpha = nan\ntextures = false\n");
    const Settings settings = file.load();
    EXPECT_EQ(settings.look.cubes, (scene::CubeLook{.textures = false}));
    EXPECT_THAT(file.take_notices(), ElementsAre(HasSubstr("cubes.alpha must be a number from 0.1 to 1")));
}

TEST_F(SettingsTest, AFileCutShortKeepsItsGoodLinesAndIsKeptItself) {
    put("[player]\nname = \"Mai\"\n[cubes]\nalpha = 0.5\ncolour = [0.1, 0.");
    const Settings settings = file.load();
    EXPECT_EQ(settings.last_name, "Mai");
    EXPECT_EQ(settings.look.cubes.alpha, 0.5F);
    EXPECT_THAT(file.take_notices(), ElementsAre(HasSubstr("is kept as")));
    EXPECT_TRUE(reloaded() == settings);
}

TEST_F(SettingsTest, AFileCutAfterAnyLineOrInsideANumberIsNoticedAndNeverMisread) {
    Settings chosen{.last_name = "Mai"};
    chosen.controls.deep_handling.repeat_delay = 25;
    file.save(chosen);
    const std::string whole = stored();
    const std::size_t number = whole.find("= 25\n");
    for (const std::size_t length : {std::size_t{0}, std::size_t{9}, number + 3, number + 5, whole.rfind("# End")}) {
        put(whole.substr(0, length));
        SettingsFile later(storage);
        EXPECT_EQ(later.load().controls.deep_handling.repeat_delay,
                  length > number + 3 ? 25 : Controls{}.deep_handling.repeat_delay);
        EXPECT_THAT(later.take_notices(), ElementsAre(HasSubstr("cut short"))) << length;
    }
}

TEST_F(SettingsTest, ADamagedFileThatCannotBeCopiedStaysAndStillGivesItsGoodLines) {
    const std::string damaged = "[player]\nname = \"Mai\"\n[cubes\n";
    put(damaged);
    storage.fail_writes(true);
    EXPECT_EQ(file.load().last_name, "Mai");
    EXPECT_EQ(stored(), damaged);
}

TEST_F(SettingsTest, KeysUnderALostHeadingDoNotReplaceOthers) {
    put("[cubes]\ncolour = [0, 0, 1]\n\x01\x02\ncolour = [1, 0, 0]\n");
    EXPECT_EQ(file.load().look.cubes.colour, scene::Colour(0, 0, 1));
}

TEST_F(SettingsTest, AMisspeltKeyIsNamed) {
    put("[cubes]\nalhpa = 0.5\n");
    file.load();
    EXPECT_THAT(file.take_notices(), ElementsAre(HasSubstr("did you mean \"cubes.alpha\"?")));
}

TEST_F(SettingsTest, WhatStandsInASectionsPlaceIsKeptInACopy) {
    put("sound = [1, 2]\n");
    file.load();
    EXPECT_THAT(file.take_notices(), ElementsAre(HasSubstr("sound must be a table")));
    EXPECT_EQ(storage.read({place.area, "settings.toml.bad"}, 99).value(), "sound = [1, 2]\n");
}

TEST_F(SettingsTest, TwoCopiesKeepEachOthersChanges) {
    SettingsFile other(storage);
    Settings mine = file.load();
    Settings theirs = other.load();
    mine.aids.ghost = false;
    theirs.volumes.muted = true;
    file.save(mine);
    other.save(theirs);
    EXPECT_FALSE(reloaded().aids.ghost);
    EXPECT_TRUE(reloaded().volumes.muted);
}

TEST_F(SettingsTest, AFileThatCannotBeReadIsNeverOverwritten) {
    put("[player]\nname = \"Mai\"\n");
    storage.fail_reads(true);
    file.load();
    file.save({.last_name = "Other"});
    storage.fail_reads(false);
    EXPECT_EQ(reloaded().last_name, "Mai");
    EXPECT_THAT(file.take_notices(), testing::Not(IsEmpty()));
}

TEST_F(SettingsTest, AChangeLeavesCommentsAndLayoutAlone) {
    put("# Mine\n[cubes]  # pretty\nalpha   = 0.5  # not 0.4\ncolour = [\n  1, # red\n  0, 0,\n]\n\n[player]\nname = "
        "'a # b'\n");
    Settings settings = file.load();
    settings.look.cubes.alpha = 0.75F;
    settings.look.cubes.colour = {0, 0, 1};
    settings.look.cubes.textures = false;
    settings.last_name = "Mai";
    settings.volumes.muted = true;
    file.save(settings);
    EXPECT_EQ(stored(),
              "# Mine\n[cubes]  # pretty\ntextures = false\nalpha   = 0.75  # not 0.4\ncolour = [0.0, 0.0, "
              "1.0]\n\n[player]\nname = \"Mai\"\n\n[sound]\nmuted = true\n");
}

TEST_F(SettingsTest, ALayoutThatCannotBeEditedKeepsItsCommentLines) {
    put("# Mine\ncubes = {alpha = 0.5}\n");
    Settings settings = file.load();
    settings.look.cubes.textures = false;
    file.save(settings);
    EXPECT_THAT(stored(), HasSubstr("# Mine\n"));
    EXPECT_TRUE(reloaded() == settings);
}

TEST_F(SettingsTest, KeysGoByTheirEverydayNames) {
    put("[keys]\nhold = 'Left Shift'\npause = ['Escape', 'Return']\nmove_left = 'left arrow'\nundo = 'Shfit'\n");
    const input::Bindings bindings = file.load().controls.bindings;
    EXPECT_EQ(bindings[input::Action::Hold], input::Slots{input::Button::LeftShift});
    EXPECT_EQ(bindings[input::Action::Pause], (input::Slots{input::Button::Escape, input::Button::Enter}));
    EXPECT_EQ(bindings[input::Action::MoveLeft], input::Slots{input::Button::Left});
    EXPECT_THAT(file.take_notices(), ElementsAre(HasSubstr("\"Shfit\" is not")));
}

TEST_F(SettingsTest, AFrameNeverWaitsForAnotherCopy) {
    auto other = storage.claim(place);
    EXPECT_FALSE(file.save({.last_name = "Mai"}, Patience::TryLater));
    other.reset();
    EXPECT_TRUE(file.save({.last_name = "Mai"}, Patience::TryLater));
    EXPECT_EQ(reloaded().last_name, "Mai");
}

}  // namespace
}  // namespace roomfall::settings
