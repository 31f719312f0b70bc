// The promises about a player's files, on Windows.
#include "platform/system.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "formats/files.hpp"
#include "platform/disk_storage.hpp"
#include "platform/safe_files.hpp"
#include "platform/windows/win32.hpp"

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

class Disk : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(root); }

    std::string stored() const { return storage.read(file, 99).value().value(); }
    std::ptrdiff_t entries() const { return std::distance(fs::directory_iterator(storage.real_path(folder)), {}); }

    const fs::path root = fs::temp_directory_path() / u8"roomfall dữ liệu 浏览 🎲";
    DiskStorage storage{root};
    const play::Place folder{play::Area::Data, "games"};
    const play::Place file = folder / "ván 🎲.json";
};

TEST_F(Disk, NamesInAnyScriptAndEveryByteComeBack) {
    const std::string bytes("a\r\nb\n\x1a\0c", 8);
    for (const play::Place& place : {file, folder / "inner/b"}) ASSERT_TRUE(storage.write(place, "earlier"));
    ASSERT_TRUE(storage.write_in_background(file, std::string(bytes)).get());
    EXPECT_EQ(stored(), bytes);
    EXPECT_THAT(storage.list(folder, play::Depth::All).value(), ElementsAre("inner/b", "ván 🎲.json"));
    EXPECT_NE(::GetFileAttributesW((root.native() + L"\\games\\v\u00e1n \U0001f3b2.json").c_str()),
              INVALID_FILE_ATTRIBUTES);
}

TEST_F(Disk, WhatIsMissingIsEmpty) {
    EXPECT_TRUE(storage.list(folder).value().empty());
    EXPECT_EQ(storage.read(file, 9).value(), std::nullopt);
    EXPECT_TRUE(storage.remove(file));
    EXPECT_THAT(formats::read_file(root / "none", 9).error().message, HasSubstr("cannot be read: No such file"));
}

TEST_F(Disk, AWriteWaitsForAReaderToFinish) {
    ASSERT_TRUE(storage.write(file, "earlier"));
    std::ifstream reader(storage.real_path(file));
    auto written = storage.write_in_background(file, "later");
    while (entries() < 2) std::this_thread::yield();
    remove_abandoned(storage.real_path(folder));
    EXPECT_EQ(entries(), 2) << "the write in progress is spared";
    reader.close();
    EXPECT_TRUE(written.get());
    EXPECT_EQ(stored(), "later");
}

TEST_F(Disk, AWriteThatFailsLeavesTheEarlierFileAndNoOther) {
    ASSERT_TRUE(storage.write(file, "earlier"));
    const std::ifstream stuck_reader(storage.real_path(file));
    EXPECT_THAT(storage.write(file, "later").error().message, EndsWith("cannot be written: Permission denied"));
    EXPECT_FALSE(storage.write(folder / "a:b", ""));
    EXPECT_EQ(stored(), "earlier");
    EXPECT_EQ(entries(), 1);
}

TEST_F(Disk, TheNextRunClearsUpAfterAKilledOne) {
    ASSERT_TRUE(storage.write(file, ""));
    for (const char* name : {".a.json.17-1.tmp", ".notes.tmp"}) std::ofstream(storage.real_path(folder / name));
    ASSERT_TRUE(DiskStorage(root).write(file, ""));
    EXPECT_FALSE(fs::exists(storage.real_path(folder / ".a.json.17-1.tmp")));
    EXPECT_EQ(entries(), 2);
}

TEST_F(Disk, AClaimKeepsOthersOutUntilItsOwnerGoes) {
    auto claim = storage.claim(file);
    ASSERT_NE(claim, nullptr);
    ASSERT_TRUE(storage.write(file, ""));
    EXPECT_EQ(DiskStorage(root).claim(file), nullptr);
    claim.reset();
    EXPECT_NE(DiskStorage(root).claim(file), nullptr);
}

TEST_F(Disk, SettingAsideOverwritesNothing) {
    for (const char* bytes : {"one", "two"}) {
        ASSERT_TRUE(storage.write(file, bytes));
        EXPECT_EQ(storage.read(storage.set_aside(file).value(), 9).value(), bytes);
    }
    EXPECT_EQ(entries(), 2);
}

TEST_F(Disk, APathInAFileStaysInsideItsFolder) {
    ASSERT_TRUE(storage.write(file, ""));
    EXPECT_TRUE(fs::equivalent(formats::path_inside(root, "games\\ván 🎲.json").value(), storage.real_path(file)));
    for (const char* bad : {"C:\\Windows\\win.ini", "C:win.ini", "\\Windows", "\\\\host\\share\\a", "games\\..\\..\\a"})
        EXPECT_THAT(formats::path_inside(root, bad).error().message, HasSubstr("must stay inside")) << bad;
}

TEST(System, KnowsItsUser) {
    EXPECT_THAT(user_folder(play::Area::Data).string(), EndsWith("\\AppData\\Roaming\\Roomfall"));
    EXPECT_EQ(usual_folders().front().filename(), "Downloads");
    EXPECT_EQ(user_locale(), "en_US");
    EXPECT_EQ(in_capitals("éж"), "ÉЖ");
    ASSERT_FALSE(system_fonts().empty());
    for (const std::string& font : system_fonts())
        EXPECT_TRUE(formats::read_file_head(formats::path_of(font), 4)) << font;
}

}  // namespace
}  // namespace roomfall::platform
