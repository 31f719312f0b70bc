#include "platform/disk_storage.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "play/saved_game.hpp"
#include "support/results.hpp"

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
    // Runs `work` in another process, and returns its id.
    template <typename Work>
    static pid_t start(Work work) {
        const pid_t child = ::fork();
        if (child < 0) throw std::runtime_error("cannot start a process");
        if (child == 0) ::_exit(work());
        return child;
    }

    static int wait_for(pid_t child) {
        int status = -1;
        ::waitpid(child, &status, 0);
        return status;
    }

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

TEST_F(Disk, TheUsersFoldersFollowXdg) {
    const auto folders_are = [](const char* settings, const char* data) {
        const DiskStorage own;
        return own.real_path({Area::Settings, "a"}) == settings && own.real_path({Area::Data, "a"}) == data;
    };
    const pid_t child = start([&] {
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

TEST_F(Disk, AKillAtAnyPointOfASaveLeavesAWholeFile) {
    const std::string first(200'000, 'a');
    const std::string second(300'000, 'b');
    must(storage.write(file, first));
    for (int round = 0; round < 30; ++round) {
        const pid_t child = start([&] {
            while (storage.write(file, second) && storage.write(file, first)) continue;
            return 1;
        });
        std::this_thread::sleep_for(std::chrono::microseconds(300 * round));
        ::kill(child, SIGKILL);
        EXPECT_TRUE(WIFSIGNALED(wait_for(child)));
        EXPECT_TRUE(stored() == first || stored() == second) << round;
        EXPECT_THAT(must(storage.list(folder)), ElementsAre("a.json"));
    }
}

TEST_F(Disk, AFullDiskIsAnErrorAndLeavesTheEarlierFileAlone) {
    must(storage.write(file, "earlier"));
    const pid_t child = start([&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit room_left{100, 100};
        ::setrlimit(RLIMIT_FSIZE, &room_left);
        const std::string error = error_of(storage.write(file, std::string(5000, 'a')));
        return error.find("a.json: cannot be written") != std::string::npos ? 0 : 1;
    });
    EXPECT_EQ(wait_for(child), 0);
    EXPECT_EQ(stored(), "earlier");
    EXPECT_EQ(std::distance(fs::directory_iterator(storage.real_path(folder)), {}), 1);
}

TEST_F(Disk, AFolderThatCannotBeMadeStillLetsTheGameStart) {
    scratch.write("dữ liệu", "a file in the way");
    EXPECT_THAT(error_of(storage.write(file, "")), HasSubstr("cannot be written"));
    play::SavedGame saved(storage);
    EXPECT_EQ(saved.waiting(), nullptr);
    EXPECT_THAT(error_of(saved.save(play::Match(preset("starter"), 1), 0)), HasSubstr("cannot be written"));
}

TEST_F(Disk, AReadOnlyFolderCanStillBeRead) {
    if (::geteuid() == 0) GTEST_SKIP() << "no folder is read-only to root";
    must(storage.write(file, "earlier"));
    fs::permissions(storage.real_path(folder), fs::perms::owner_write, fs::perm_options::remove);
    EXPECT_THAT(error_of(storage.write(file, "")), HasSubstr("Permission denied"));
    EXPECT_NE(storage.claim(file), nullptr);
    EXPECT_EQ(stored(), "earlier");
    fs::permissions(storage.real_path(folder), fs::perms::owner_all);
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
        return wait_for(start([&] { return (theirs = storage.claim(file)) ? 0 : 1; })) == 0;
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
