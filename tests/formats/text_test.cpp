// Text, paths and the two syntaxes: what every format stands on.

#include <sys/stat.h>

#include "formats/date.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "support/results.hpp"

namespace roomfall::formats {
namespace {

using namespace std::string_literals;
using namespace test;
using testing::HasSubstr;
namespace fs = std::filesystem;

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
        bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
    }
    return bytes;
}

TEST(Text, EveryWayOfSavingGivesTheSameText) {
    const std::string clean = "a = \"Đ浏😀\"\nb\n";
    EXPECT_EQ(decode_text(clean), clean);
    EXPECT_EQ(decode_text("\ufeffa = \"Đ浏😀\"\r\nb\r\x1a"), clean);
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(utf16(u"\ufeffa = \"Đ浏😀\"\r\nb\r\n", big_endian)), clean);
        EXPECT_EQ(decode_text(utf16(u"a = \"Đ浏😀\"\nb\n", big_endian)), clean);
    }
    EXPECT_EQ(decode_text("\xff\xfe\0\0a\0\0\0\0\xf6\1\0"s), "a😀");
    EXPECT_EQ(decode_text("caf\xe9 \x80"), "café €");
    EXPECT_EQ(decode_text("Bảo\ncaf\xe9\n"), "Bảo\ncafé\n");
    EXPECT_EQ(decode_text("abc\0def"s), std::nullopt);
}

TEST(Text, ControlCharactersAreSpeltOutOrRemoved) {
    EXPECT_EQ(printable("a\x1b[2J\n\u009b\u2028\xff浏"), "a\\x1b[2J\\x0a\\x9b\\u2028\ufffd浏");
    EXPECT_EQ(tidy_line("  a\x1b\tb\n\x7f ", 10), "a b");
    EXPECT_EQ(in_quotes(repeated("é", 500)), '"' + repeated("é", 60) + "...\"");
}

TEST(Text, IsCutOnlyBetweenCharacters) {
    EXPECT_EQ(first_characters("Đặng Thị Hương", 8), "Đặng Thị");
    EXPECT_EQ(first_characters("浏览", 1), "浏");
    EXPECT_EQ(first_characters("Thi\u0323 H", 3), "Th");
    EXPECT_EQ(first_characters("Thi\u0323 H", 4), "Thi\u0323");
    EXPECT_EQ(count_characters("浏览😀"), 3U);
}

TEST(Text, TheNearestNameIsFound) {
    EXPECT_EQ(nearest_name("rom", preset_names), "room");
    EXPECT_EQ(nearest_name("PIT_SOMA", preset_names), "pit-soma");
    EXPECT_EQ(nearest_name("wide", preset_names), "wide-2d");
    EXPECT_EQ(nearest_name("corss", preset_names), "cross");
    EXPECT_EQ(unknown_name("view", "top", name_table("orbit", "flat")),
              "unknown view \"top\"; the choices are orbit, flat");
}

TEST(Dates, AreWrittenInUtcAndReadBack) {
    EXPECT_EQ(date_text(1'709'210'096), "2024-02-29T12:34:56Z");
    EXPECT_EQ(parse_date("2024-02-29T12:34:56Z"), 1'709'210'096);
    for (const char* bad : {"2023-02-29T12:34:56Z", "2024-13-01T00:00:00Z", "2024-02-29", "YYYY-MM-DDThh:mm:ssZ"}) {
        EXPECT_EQ(parse_date(bad), std::nullopt) << bad;
    }
}

TEST(Files, WhatIsEndlessOrWouldWaitIsRefused) {
    const ScratchFolder folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(error_of(read_file(folder / "pipe", 10)), HasSubstr("pipe or a device"));
    EXPECT_THAT(error_of(read_file("/dev/zero", 10)), HasSubstr("pipe or a device"));
    EXPECT_THAT(error_of(argument_source("/dev/zero", max_toml_bytes)), HasSubstr("the limit is 1 MB"));
    EXPECT_EQ(must(argument_source(folder / "pipe", 10)).bytes, "");
    EXPECT_THAT(error_of(read_file(folder.path(), 10)), HasSubstr("is a folder"));
    EXPECT_THAT(error_of(read_file(folder / "none", 10)), HasSubstr("none: cannot be read: No such file"));
    EXPECT_EQ(must(read_file(folder.write("five", "12345"), 5)), "12345");
    EXPECT_THAT(error_of(read_file(folder / "five", 4)), HasSubstr("too large"));
}

TEST(Files, APathStaysInsideItsFolder) {
    const ScratchFolder folder;
    const std::string secret = folder.write("in-not/secret.toml", "");
    const fs::path inside = folder.write("in/sub/a.toml", "");
    fs::create_symlink(secret, folder / "in/file-link");
    fs::create_symlink("../in-not", folder / "in/folder-link");
    fs::create_symlink("../nothing", folder / "in/dead-link");
    fs::create_symlink("sub/a.toml", folder / "in/good-link");
    for (const char* good : {"sub/a.toml", "./sub/../sub/a.toml", "sub\\a.toml", "good-link"}) {
        EXPECT_EQ(must(path_inside(folder / "in", good)), inside);
    }
    for (const char* bad : {secret.c_str(), "../in-not/secret.toml", "sub/../../x", "..\\x", "file-link",
                            "folder-link/secret.toml", "dead-link"}) {
        EXPECT_THAT(error_of(path_inside(folder / "in", bad)), HasSubstr("must stay inside")) << bad;
    }
    EXPECT_THAT(error_of(path_inside(folder / "in", "sub/a.toml\0.png"s)), HasSubstr("not a usable path"));
}

TEST(Json, MistakesNameTheirLine) {
    const auto error = [](std::string text) { return error_of(parse_json({"a.json", std::move(text)})); };
    EXPECT_THAT(error("{\n\"a\": 1,\n}"), HasSubstr("a.json: line 3: not valid JSON"));
    EXPECT_THAT(error("{\"a\": 1,\n\"a\": 2\n}"), HasSubstr("line 2: the key \"a\" is given twice"));
    EXPECT_THAT(error("[\"\\\\\",\n\"\\\"\n\"]"), HasSubstr("line 2: not valid JSON: the line ends inside quotes"));
    EXPECT_THAT(error("{" + repeated("\n", 500'000) + "x"), HasSubstr("line 500001: "));
    EXPECT_THAT(error("{" + repeated("\"a\": 0, ", 2000)), HasSubstr("too many keys"));
    EXPECT_THAT(error(" \n"), HasSubstr("is empty"));
    for (const std::string word : {"NaN", "//", "'a'", "tru", "“a”"}) {
        EXPECT_THAT(error("[1, " + word + ", 2]"), HasSubstr("unexpected \"" + word + '"'));
    }
    EXPECT_THAT(error("[1e999]"), HasSubstr("overflow"));
    EXPECT_THAT(error(repeated("[", 100'000)), HasSubstr("nested too deeply"));
    EXPECT_THAT(error("[" + repeated("0,", max_values) + "0]"), HasSubstr("too many values"));
    EXPECT_LT(error("[\"" + repeated("a", 100'000)).size(), 300U);
}

TEST(Toml, WhatWouldStrainTheParserIsRefused) {
    const auto error = [](std::string text) { return error_of(parse_toml({"a.toml", std::move(text)})); };
    EXPECT_THAT(error("\n" + repeated("a.", 100'000) + "a = 1"), HasSubstr("line 2: nested too deeply"));
    EXPECT_THAT(error("[" + repeated("\"a\" . ", 100'000) + "a]"), HasSubstr("nested too deeply"));
    EXPECT_THAT(error("a = " + repeated("[{b=", 100'000)), HasSubstr("nested too deeply"));
    EXPECT_THAT(error(repeated("[[a]]\n", 100'000)), HasSubstr("too many tables"));
    EXPECT_THAT(error("[=]"), HasSubstr("a table's name must follow"));
    EXPECT_THAT(error("a = “b”"), HasSubstr("only inside plain quotes"));
    EXPECT_EQ(error("a = '''[[[[[[[[[[[[[[[[[[''''\nb = \"\\\"é\" # " + repeated(".[é", 99)), "(no error)");
}

TEST(Toml, NoBreakSpacesAreSpacesOutsideStrings) {
    EXPECT_EQ(to_json(must(parse_toml({"", "a\u00a0=\u00a0'b\u00a0c'"}))), "{\"a\": \"b\u00a0c\"}");
}

TEST(Json, NoControlCharacterIsWrittenBare) {
    EXPECT_EQ(to_json("浏\x1b"), "\"浏\\u001b\"");
    EXPECT_EQ(to_json("a\x7f\u009b\u2028"), R"("a\u007f\u009b\u2028")");
}

TEST(Json, TheLimitIsOnTheTextThatAFileDecodesTo) {
    EXPECT_THAT(error_of(parse_json({"a", '"' + std::string(max_json_bytes / 2, '\xe9')})), HasSubstr("too large"));
}

TEST(Toml, ALongNameOverManyTablesIsWrittenOnce) {
    const std::string text = repeated("a", 1000) + " = [" + repeated("{}, ", 1000) + "{}]\n";
    EXPECT_EQ(to_toml(*must(parse_toml({"", text})).get<Value::Table>()), text);
}

TEST(Toml, WhatIsWrittenReadsBack) {
    const Value value = must(parse_json(
        {"",
         R"({"a b": "\"\\\u007f\n浏", "n": [1, -2.5, true, [{"x": 1}, 2]], "t": {"e": [], "u": [{"k": 1}, {}]}})"}));
    EXPECT_EQ(to_json(must(parse_toml({"", to_toml(*value.get<Value::Table>())}))), to_json(value));
}

}  // namespace
}  // namespace roomfall::formats
