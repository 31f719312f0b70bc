#include "formats/backup.hpp"

#include "formats/limits.hpp"
#include "support/results.hpp"

namespace roomfall::formats::backups {
namespace {

using namespace test;
using testing::HasSubstr;

const Backup small{1'800'000'000, {{"data/rules/Hố.toml", "width = 3"}, {"pictures/floor", {'\0', '\xff'}}}};

std::string refusal_of(std::string bytes) { return error_of(read_backup({"b", std::move(bytes)})); }

TEST(Backup, ComesBackByteForByte) { EXPECT_TRUE(must(read_backup({"b", must(write_backup(small))})) == small); }

TEST(Backup, IsRefusedWhereverItIsCutShort) {
    const std::string whole = must(write_backup(small));
    for (std::size_t length = 0; length < whole.size(); ++length)
        EXPECT_THAT(refusal_of(whole.substr(0, length)), HasSubstr(length < 17 ? "not a backup" : "cut short"));
    EXPECT_THAT(refusal_of(whole + "more"), HasSubstr("damaged"));
}

TEST(Backup, OfALaterVersionSaysSo) {
    const Result<Backup> read = read_backup({"b", replaced(must(write_backup(small)), "backup\x01", "backup\x02")});
    EXPECT_EQ(error_of(read), "b: is a backup of version 2, from a later Roomfall");
    EXPECT_TRUE(read.error().later_version);
}

TEST(Backup, HoldsNoPathThatCouldLeadOutOfItsFolder) {
    for (const char* path : {"", "/etc/x", "../x", "data/../../x", "data/rules/..\\..\\x", "data//x", "data/",
                             "data/.x", "data/\x1b[2J", "data/\xff"}) {
        EXPECT_THAT(refusal_of(must(write_backup({0, {{path, ""}}}))), HasSubstr("is not a path")) << printable(path);
    }
}

TEST(Backup, WhatIsNestedOrClaimsAHugeLengthIsRefusedAtOnce) {
    const std::string empty = must(write_backup({}));
    const std::string head = empty.substr(0, empty.size() - 1);
    EXPECT_THAT(refusal_of(head + std::string(1'000'000, '\x91')), HasSubstr("damaged"));
    EXPECT_THAT(refusal_of(head + repeated("\x81\xa1x", 300'000)), HasSubstr("damaged"));
    EXPECT_THAT(refusal_of(head + "\x81\xa1x\xc6\xff\xff\xff\xff"), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of(head + "\xdf\xff\xff\xff\xff"), HasSubstr("cut short"));
}

TEST(Backup, ThatCouldNotBeReadIsNotWritten) {
    Backup many;
    for (std::size_t i = 0; i <= max_backup_files; ++i) many.files[std::to_string(i)];
    EXPECT_THAT(error_of(write_backup(many)), HasSubstr("at most 100000 files"));
}

}  // namespace
}  // namespace roomfall::formats::backups
