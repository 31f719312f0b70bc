#include <gmock/gmock.h>

#include "formats/journey.hpp"
#include "formats/puzzles.hpp"
#include "formats/rules_file.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/plot.hpp"
#include "ui/panel/rules_tab.hpp"
#include "ui/text/catalogue.hpp"

namespace roomfall::ui {
namespace {

// Each string literal that ends in _t. With `any`, every literal that has a space in it.
void add_literals(const std::filesystem::path& path, bool any, std::set<std::string>& found) {
    const std::string source = formats::read_file(path, 1 << 20).value();
    for (std::size_t at = source.find('"'); at != std::string::npos; at = source.find('"', at + 1)) {
        std::string literal;
        for (++at; at < source.size() && source[at] != '"'; ++at)
            literal += source[at] == '\\' ? source[++at] : source[at];
        if (any ? literal.find(' ') != std::string::npos : source.compare(at + 1, 2, "_t") == 0) found.insert(literal);
    }
}

std::set<std::string> all_phrases() {
    std::set<std::string> phrases;
    for (const char* module : {ROOMFALL_SOURCE_DIR "/src/ui", ROOMFALL_SOURCE_DIR "/src/app"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(module)) {
            if (file.path().extension() == ".cpp") add_literals(file.path(), false, phrases);
        }
    }
    add_literals(ROOMFALL_SOURCE_DIR "/src/core/rules.cpp", true, phrases);
    add_literals(ROOMFALL_SOURCE_DIR "/src/play/rules/generated.cpp", true, phrases);
    for (const std::string_view name : formats::preset_names) {
        phrases.insert({formats::find_preset(name)->look.title, formats::find_preset(name)->look.blurb});
    }
    for (const formats::Puzzle& puzzle : formats::built_in_puzzles())
        phrases.insert({puzzle.script.look.title, puzzle.script.look.blurb});
    for (const formats::JourneyStage& stage : formats::journey())
        phrases.insert({stage.file.look.title, stage.file.look.blurb});
    for (const std::string_view name : formats::world_names) phrases.insert(formats::find_world(name)->title);
    for (const scene::NamedLook& look : scene::named_looks()) phrases.emplace(look.name);
    phrases.insert({"Custom", "Mixed"});  // The titles of score tables.
    return phrases;
}

TEST(Catalogue, VietnameseHasEveryPhraseAndNoOther) {
    const std::set<std::string> phrases = all_phrases();
    ASSERT_GT(phrases.size(), 250U);
    const Catalogue catalogue = Catalogue::built_in("vi");
    for (const std::string& phrase : phrases) EXPECT_TRUE(catalogue.phrases().contains(phrase)) << phrase;
    for (const auto& [english, words] : catalogue.phrases()) EXPECT_TRUE(phrases.contains(english)) << english;
}

TEST(Catalogue, EveryOneReadsAndKeepsThePlacesForValues) {
    for (const std::string& code : language_codes()) {
        const Catalogue catalogue = Catalogue::built_in(code);
        EXPECT_EQ(catalogue.language() == "English", code == "en");
        for (const auto& [english, words] : catalogue.phrases()) {
            EXPECT_EQ(std::count(english.begin(), english.end(), '{'), std::count(words.begin(), words.end(), '{'))
                << english;
        }
    }
}

TEST(Catalogue, AValueStaysTextAndAMissingPhraseStaysEnglish) {
    const Catalogue catalogue =
        Catalogue::read({"test", "language = 'X'\n[phrases]\n'{} and {}' = '{} & {}'\n"}).value();
    EXPECT_EQ(catalogue.tr("{} and {}"_t, {"{}", "%s"}), "{} & %s");
    EXPECT_EQ(catalogue.tr("Other {"_t), "Other {");
    EXPECT_EQ(Catalogue::read({"", "language = 'X'\nphrases.'{} of {}' = '{1}: {0}'"})->tr("{} of {}"_t, {"a", "b"}),
              "b: a");
    EXPECT_EQ(language_of_locale("vi_VN.UTF-8"), "vi");
}

TEST(RulesTab, ReadsAListHoweverItIsTyped) {
    for (const char* text : {"1, 20, 3", "[1,20,3]", " 1 20;3, "})
        EXPECT_EQ(parse_numbers(text), (std::vector{1, 20, 3}));
    for (const char* text : {"1.5", "1, x", "99999999999"}) EXPECT_FALSE(parse_numbers(text)) << text;
}

TEST(Plot, ItsStepsAreRoundAndFew) {
    EXPECT_EQ(axis_step(0, false), 1);
    EXPECT_EQ(axis_step(12'345, false), 5000);
    EXPECT_EQ(axis_step(70 * ticks_per_second, true), 15 * ticks_per_second);
    EXPECT_EQ(axis_step(400 * ticks_per_second, true), 120 * ticks_per_second);
}

TEST(Words, Durations) {
    EXPECT_EQ(race_time(187 * ticks_per_second + 15), "3:07.25");
    EXPECT_EQ(duration(187 * ticks_per_second), "3:07");
    EXPECT_EQ(duration(3847 * ticks_per_second), "1:04:07");
}

}  // namespace
}  // namespace roomfall::ui
