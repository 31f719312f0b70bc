#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <set>

#include "platform/disk_storage.hpp"
#include "platform/mishaps.hpp"
#include "play/session/saved_games.hpp"
#include "play/session/session.hpp"
#include "support/results.hpp"

namespace {
bool locks_as_on_nfs = false;
}

// In place of the C library's. NFS gives an exclusive lock only on a file that is open for writing.
extern "C" int flock(int file, int kind) noexcept {  // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (locks_as_on_nfs && (kind & LOCK_EX) != 0 && (::fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    return static_cast<int>(::syscall(SYS_flock, file, kind));
}

namespace roomfall::platform {
namespace {

using namespace test;
using play::Area;
using play::Place;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
namespace fs = std::filesystem;

class Disk : public testing::Test {
protected:
    std::ptrdiff_t entries() const { return std::distance(fs::directory_iterator(storage.real_path(folder)), {}); }
    std::string stored() const { return must(must(storage.read(file, 1 << 20))); }

    const ScratchFolder scratch;
    DiskStorage storage{scratch / "dữ liệu"};
    const Place folder{Area::Data, "games"};
    const Place file = folder / "a.json";
};

TEST_F(Disk, AMissingFolderIsEmptyUntilSomethingIsWritten) {
    EXPECT_THAT(must(storage.list(folder)), IsEmpty());
    EXPECT_EQ(must(storage.read(file, 9)), std::nullopt);
    must(storage.remove(file));
    EXPECT_TRUE(fs::is_empty(scratch.path()));

    must(storage.write(folder / "b.json", ""));
    must(storage.write_in_background(file, "12345").get());
    EXPECT_EQ(contents_of(scratch / "dữ liệu/games/a.json"), "12345");
    EXPECT_EQ(must(storage.read_head(file, 2)), "12");
    EXPECT_THAT(error_of(storage.read(file, 4)), HasSubstr("too large"));
    EXPECT_THAT(must(storage.list(folder)), ElementsAre("a.json", "b.json"));
}

TEST_F(Disk, NewFoldersAreTheUsersAloneAndOldOnesStayAsTheyAre) {
    fs::permissions(scratch.path(), fs::perms::owner_all | fs::perms::group_exec);
    must(storage.write(folder / "inner/a.json", ""));
    EXPECT_NE(storage.claim({Area::Data, "saves/a.json"}), nullptr);
    for (const char* name : {"dữ liệu", "dữ liệu/games", "dữ liệu/games/inner", "dữ liệu/saves"})
        EXPECT_EQ(fs::status(scratch / name).permissions(), fs::perms::owner_all) << name;
    EXPECT_EQ(fs::status(scratch.path()).permissions(), fs::perms::owner_all | fs::perms::group_exec);
}

TEST_F(Disk, AListCanTakeInTheFoldersInside) {
    for (const char* name : {"b", "inner/a", "inner/.hidden", ".git/c"}) must(storage.write(folder / name, ""));
    EXPECT_THAT(must(storage.list(folder)), ElementsAre("b"));
    EXPECT_THAT(must(storage.list(folder, play::Depth::All)), ElementsAre("b", "inner/a"));
}

TEST_F(Disk, OnNfsTwoCopiesStillGetASaveEach) {
    locks_as_on_nfs = true;
    play::SavedGames first(storage);
    first.write(play::Session(play::Plan::game(preset("starter"), 1)).saved_record(0));
    play::SavedGames second(storage);
    EXPECT_TRUE(second.list().empty());
    second.write(play::Session(play::Plan::game(preset("cross"), 1)).saved_record(0));
    EXPECT_THAT(must(storage.list({Area::Data, "saves"})), ElementsAre("game-1.json", "game-2.json"));
    locks_as_on_nfs = false;
}

TEST_F(Disk, TheUsersFoldersFollowXdg) {
    const auto folders_are = [](const char* settings, const char* data) {
        const DiskStorage own;
        return own.real_path({Area::Settings, "a"}) == settings && own.real_path({Area::Data, "a"}) == data;
    };
    const pid_t child = start_child([&] {
        ::setenv("HOME", "/home/p", 1);
        ::setenv("XDG_CONFIG_HOME", "relative", 1);
        ::unsetenv("XDG_DATA_HOME");
        if (!folders_are("/home/p/.config/roomfall/a", "/home/p/.local/share/roomfall/a")) return 1;
        ::setenv("XDG_CONFIG_HOME", "/c", 1);
        ::setenv("XDG_DATA_HOME", "/d", 1);
        return folders_are("/c/roomfall/a", "/d/roomfall/a") ? 0 : 2;
    });
    EXPECT_EQ(wait_for(child), 0);
}

TEST_F(Disk, AKillAtEachSystemCallOfASaveLeavesAWholeFileAndTheNextRunClearsUp) {
    std::set<std::pair<std::string, std::ptrdiff_t>> outcomes;
    for (int stops = 0;; ++stops) {
        must(DiskStorage(scratch / "dữ liệu").write(file, "earlier"));
        ASSERT_EQ(entries(), 1);
        int left = stops;
        const Traced end = trace([&] { return storage.write(file, "later").has_value(); }, [&] { return left-- > 0; });
        if (end == Traced::NotAllowed) GTEST_SKIP() << "this system allows no ptrace";
        ASSERT_NE(end, Traced::Failed);
        outcomes.emplace(stored(), entries());
        EXPECT_THAT(must(storage.list(folder)), ElementsAre("a.json"));
        if (end == Traced::Finished) break;
    }
    EXPECT_EQ(outcomes, (decltype(outcomes){{"earlier", 1}, {"earlier", 2}, {"later", 1}}));
}

TEST_F(Disk, ClearingUpSparesAWriteInProgressAndOtherProgramsFiles) {
    for (const char* name : {".notes.tmp", ".a.1.tmp", ".1-2.tmp", "a.1-2.tmp"})
        scratch.write("dữ liệu/games/" + std::string(name), "");
    const Traced end = trace([&] { return storage.write(file, "slow").has_value(); },
                             [&] { return entries() < 5 || DiskStorage(scratch / "dữ liệu").write(file, "quick"); });
    if (end == Traced::NotAllowed) GTEST_SKIP() << "this system allows no ptrace";
    EXPECT_EQ(end, Traced::Finished);
    EXPECT_EQ(entries(), 5);
}

TEST_F(Disk, NoSpaceAtAnyStepIsAnErrorAndLeavesTheEarlierFileAlone) {
    must(storage.write(file, "earlier"));
    constexpr int not_allowed = 2;
#ifdef SYS_rename
    constexpr std::uint32_t renaming = SYS_rename;
#else
    constexpr std::uint32_t renaming = SYS_renameat;
#endif
    for (const std::uint32_t call : std::array<std::uint32_t, 4>{SYS_openat, SYS_write, SYS_fsync, renaming}) {
        const int status = wait_for(start_child([&] {
            const std::string later = "later";
            const auto count = call == SYS_write ? std::optional<std::uint32_t>(later.size()) : std::nullopt;
            if (!break_call(call, ENOSPC, count)) return not_allowed;
            return error_of(storage.write(file, later)).ends_with("a.json: cannot be written: No space left on device")
                       ? 0
                       : 1;
        }));
        if (WEXITSTATUS(status) == not_allowed) GTEST_SKIP() << "this system allows no seccomp";
        EXPECT_EQ(status, 0) << call;
        EXPECT_EQ(stored(), "earlier");
        EXPECT_EQ(entries(), 1);
    }
}

TEST_F(Disk, ALinkToNothingIsNotTakenForAMissingFile) {
    fs::create_directories(storage.real_path(folder));
    fs::create_symlink("unplugged/a.json", storage.real_path(file));
    EXPECT_THAT(error_of(storage.read(file, 9)), HasSubstr("cannot be read"));
}

TEST_F(Disk, ALinkInAFilesPlaceDoesNotLeadAWriteElsewhere) {
    const std::string elsewhere = scratch.write("elsewhere", "untouched");
    fs::create_directories(storage.real_path(folder));
    fs::create_symlink(elsewhere, storage.real_path(file));
    fs::create_symlink(scratch / "not made", storage.real_path(folder / ".a.json.lock"));
    const auto claim = storage.claim(file);
    must(storage.write(file, "ours"));
    EXPECT_EQ(contents_of(elsewhere), "untouched");
    EXPECT_FALSE(fs::exists(scratch / "not made"));
}

TEST_F(Disk, AFolderThatCannotBeMadeStillLetsTheGameStart) {
    scratch.write("dữ liệu", "a file in the way");
    EXPECT_THAT(error_of(storage.write(file, "")), HasSubstr("cannot be written"));
    play::SavedGames saved(storage);
    EXPECT_TRUE(saved.list().empty());
    saved.write(play::Session(play::Plan::game(preset("starter"), 1)).saved_record(0));
    EXPECT_THAT(saved.take_notices().back(), HasSubstr("cannot be written"));
}

TEST_F(Disk, AReadOnlyFolderCanStillBeRead) {
    must(storage.write(file, "earlier"));
    const Forbidden read_only(scratch.path(), fs::perms::owner_write);
    EXPECT_THAT(error_of(storage.write(file, "")), HasSubstr("Permission denied"));
    EXPECT_NE(storage.claim(file), nullptr);
    EXPECT_EQ(stored(), "earlier");
}

TEST_F(Disk, APipeAmongTheFilesIsRefusedWithoutWaiting) {
    fs::create_directories(storage.real_path(folder));
    ASSERT_EQ(::mkfifo(storage.real_path(file).c_str(), 0600), 0);
    EXPECT_THAT(error_of(storage.read(file, 9)), HasSubstr("pipe"));
    EXPECT_THAT(error_of(storage.read_head(file, 9)), HasSubstr("pipe"));
}

TEST_F(Disk, SettingAsideOverwritesNothing) {
    for (const char* bytes : {"one", "two"}) {
        must(storage.write(file, bytes));
        EXPECT_EQ(contents_of(storage.real_path(must(storage.set_aside(file)))), bytes);
    }
    EXPECT_THAT(must(storage.list(folder)), ElementsAre("a.json.bad", "a.json.bad2"));
}

TEST_F(Disk, AClaimKeepsOtherProcessesOutUntilItsOwnerGoes) {
    std::unique_ptr<play::Claim> theirs;
    const auto another_gets_it = [&] {
        return wait_for(start_child([&] { return (theirs = storage.claim(file)) ? 0 : 1; })) == 0;
    };
    std::unique_ptr<play::Claim> claim = storage.claim(file);
    must(storage.write(file, "replaced"));
    EXPECT_FALSE(another_gets_it());
    claim.reset();
    EXPECT_TRUE(another_gets_it());
    EXPECT_NE(storage.claim(file), nullptr);  // The other process ended without letting go.
}

}  // namespace
}  // namespace roomfall::platform
