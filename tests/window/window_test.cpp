// The real program in a real window, under Xvfb. A twin with no window tells where each control is.
#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "platform/disk_storage.hpp"
#include "platform/pads.hpp"
#include "render/image_file.hpp"
#include "support/driver.hpp"

namespace roomfall::test {
namespace {

namespace fs = std::filesystem;

class Process {
public:
    explicit Process(const std::string& command) {
        std::string line = "exec " + command;
        std::string shell = "sh";
        std::string flag = "-c";
        const std::array<char*, 4> words{shell.data(), flag.data(), line.data(), nullptr};
        EXPECT_EQ(posix_spawnp(&pid_, "sh", nullptr, nullptr, words.data(), environ), 0);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    // Each returns the exit status.
    int wait() {
        int status = -1;
        if (pid_ > 0) waitpid(std::exchange(pid_, 0), &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    int stop(int signal = SIGTERM) {
        if (pid_ > 0) kill(pid_, signal);
        return wait();
    }

private:
    pid_t pid_ = 0;
};

// Waits for a state, never for a time, so that a busy machine only makes the test slower.
bool eventually(const std::function<bool()>& holds) {
    for (int tries = 0; tries < 1200; ++tries) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

class Window : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override {
        game.reset();
        manager.reset();
        server.reset();
        fs::remove_all(folder);
    }

    std::string quoted(const std::string& name) const { return "'" + (folder / name).string() + "'"; }
    std::string contents(const std::string& name) const {
        return formats::read_file(folder / name, 1 << 24).value_or("");
    }
    std::string program(const std::string& arguments) const {
        return "env -u WAYLAND_DISPLAY LANGUAGE=en ALSOFT_DRIVERS=null DISPLAY=" + display +
               " '" ROOMFALL_PROGRAM "' --data-dir " + quoted("data") + " " + arguments + " 2>" + quoted("errors");
    }

    void start_server(const std::string& options = "") {
        server.emplace("Xvfb -displayfd 1 -noreset -screen 0 1280x720x24 " + options + " >" + quoted("display") +
                       " 2>/dev/null");
        ASSERT_TRUE(eventually([&] { return contents("display").ends_with('\n'); }));
        display = ":" + std::to_string(std::stoi(contents("display")));
    }
    void xdotool(const std::string& words) {
        ASSERT_EQ(Process("env DISPLAY=" + display + " timeout 60 xdotool " + words).wait(), 0) << words;
    }
    // What a program on the display prints.
    std::string output_of(const std::string& command) const {
        Process("env DISPLAY=" + display + " " + command + " >" + quoted("output") + " 2>/dev/null").wait();
        return contents("output");
    }
    void start_window_manager() {
        manager.emplace("env DISPLAY=" + display + " HOME=" + quoted("") + " openbox >/dev/null 2>&1");
        ASSERT_TRUE(eventually([&] { return has_manager_mark(); }));
    }
    bool has_manager_mark() const {
        return output_of("xprop -root _NET_SUPPORTING_WM_CHECK").find("window id") != std::string::npos;
    }
    void open(const std::string& arguments, const std::string& size = "1280x720") {
        game.emplace(program("--window " + size + " " + arguments));
        xdotool("search --sync --onlyvisible --name Roomfall windowmove 0 0 windowfocus");
    }
    void click(std::string_view name) {
        const scene::ivec2 at = twin.find(name).value().centre();
        twin.click(name);
        xdotool("mousemove " + std::to_string(at.x) + " " + std::to_string(at.y) + " click 1");
    }

    // The game as it was last saved, which it is every few seconds and at each pause.
    std::optional<formats::Record> saved() const {
        const auto record = formats::read_record({"", contents("data/saves/game-1.json")});
        return record ? std::optional(*record) : std::nullopt;
    }
    // The first game has that written, once it has had its first frames.
    bool playing_now() const {
        return contents("data/settings.toml").find("lesson_offered = true") != std::string::npos;
    }
    std::vector<play::ScoreTable> tables() const {
        platform::DiskStorage storage(folder / "data");
        play::ScoreBook book(storage);
        book.refresh();
        book.finish();
        return book.tables();
    }

    const fs::path folder = fs::temp_directory_path() / ("roomfall window " + std::to_string(getpid()));
    std::string display;
    std::optional<Process> server;
    std::optional<Process> manager;
    std::optional<Process> game;
    Driver twin{playing("room")};
};

TEST_F(Window, IsPlayedOrbitedAndClickedToASavedScore) {
    start_server();
    open("--rules room --seed 1");
    ASSERT_TRUE(eventually([&] { return playing_now(); }));
    // Half a turn round the room, after which Left is toward the high end of x.
    xdotool("mousemove 800 300 mousedown 1 mousemove 500 300 mousemove 200 300 mouseup 1 key Left Left Left space Tab");
    ASSERT_TRUE(eventually([&] { return saved() && saved()->summary.result.tally.placed == 1; }));
    const Cells landed = play::Session(play::Plan::resume(*saved())).game().grid().cells();
    EXPECT_EQ(bounds(landed).low.x, twin.low().x + 3);

    twin.keys({Button::Space, Button::Tab});
    click("Z-lines");
    ASSERT_TRUE(eventually([&] { return !saved()->summary.result.ranked_rules; }));
    click("Look");
    ASSERT_TRUE(
        eventually([&] { return contents("data/last-rules.toml").find("kill_z = true") != std::string::npos; }));
    click("Entry marker");
    ASSERT_TRUE(
        eventually([&] { return contents("data/settings.toml").find("entry_marker = true") != std::string::npos; }));

    xdotool("key Tab p sleep 1");
    twin.keys({Button::Tab, key('P')});
    click("End game");
    ASSERT_TRUE(eventually([&] { return !tables().empty(); }));
    xdotool("sleep 1 type 'Pia Q'");
    xdotool("key Return");
    EXPECT_TRUE(eventually([&] { return tables().at(0).rows.at(0).summary.player == "Pia Q"; }));
    EXPECT_EQ(tables().at(0).name, "mixed");
    EXPECT_EQ(game->stop(), 0);
    EXPECT_EQ(contents("errors"), "");
}

TEST_F(Window, ASigtermSavesTheGame) {
    start_server();
    open("--rules starter");
    ASSERT_TRUE(eventually([&] { return playing_now(); }));
    xdotool("key space m");
    ASSERT_TRUE(eventually([&] { return contents("data/settings.toml").find("muted = true") != std::string::npos; }));
    EXPECT_EQ(game->stop(), 0);
    EXPECT_EQ(saved().value().summary.result.tally.placed, 1);
}

TEST_F(Window, ComesBackFromFullScreenWithTheSamePicture) {
    start_server();
    start_window_manager();
    fs::create_directories(folder / "data");
    std::ofstream(folder / "data/settings.toml") << "[display]\nquality = 'fast'";
    open("--rules starter", "900x500");
    ASSERT_TRUE(eventually([&] { return playing_now(); }));
    xdotool("mousemove 1279 719 key p");
    const auto pixels = [&] {
        const std::string dump = output_of("xwd -silent -nobdrs -name Roomfall");
        return dump.substr(dump.size() - std::min<std::size_t>(dump.size(), 900 * 500 * 4));
    };
    const auto is_sized = [&](const char* size) {
        return output_of("xdotool search --name Roomfall getwindowgeometry").find(size) != std::string::npos;
    };
    std::string paused;
    ASSERT_TRUE(eventually([&] {
        xdotool("sleep 1.1");  // Long enough for the game's clock to show that it runs.
        return std::exchange(paused, pixels()) == paused;
    }));
    for (int round = 0; round < 10; ++round) {
        xdotool("key F11");
        ASSERT_TRUE(eventually([&] { return is_sized("1280x720"); }));
        xdotool("key F11");
        ASSERT_TRUE(eventually([&] { return is_sized("900x500") && pixels() == paused; })) << round;
    }
}

TEST_F(Window, OpensAfterAWindowManagerHasGone) {
    start_server();
    start_window_manager();
    manager->stop(SIGKILL);
    ASSERT_TRUE(has_manager_mark());
    open("--rules starter");
    EXPECT_TRUE(eventually([&] { return playing_now(); }));
}

TEST_F(Window, LosingTheDisplayKeepsAHalfTypedName) {
    start_server();
    open("--rules starter");
    ASSERT_TRUE(eventually([&] {
        xdotool("key space");
        return !tables().empty();
    }));
    xdotool("sleep 1 key BackSpace type Pi");
    xdotool("key Left sleep 1");
    server->stop();
    EXPECT_EQ(game->wait(), 1);
    EXPECT_EQ(tables().at(0).rows.at(0).summary.player, "Pi");
    EXPECT_EQ(contents("errors"), "roomfall: The connection to the display was lost.\n");
}

TEST_F(Window, LosingTheDisplayKeepsAPracticePosition) {
    start_server();
    open("");
    twin.app.reset();
    twin.storage = {};
    twin.start();
    for (const char* name : {"Modes", "Practice", "Start"}) {
        xdotool("sleep 1");
        click(name);
    }
    xdotool("sleep 1 key space space m");
    ASSERT_TRUE(eventually([&] { return contents("data/settings.toml").find("muted = true") != std::string::npos; }));
    server->stop();
    EXPECT_EQ(game->wait(), 1);
    EXPECT_EQ(saved().value().summary.result.tally.placed, 2);
}

TEST_F(Window, NoDisplayGetsOneSentence) {
    EXPECT_EQ(Process(program("")).wait(), 1);
    EXPECT_EQ(contents("errors"), "roomfall: There is no display to open a window on.\n");
}

TEST_F(Window, NoOpenGlGetsOneSentence) {
    start_server("-extension GLX");
    EXPECT_EQ(Process(program("")).wait(), 1);
    EXPECT_EQ(contents("errors"), "roomfall: The game needs OpenGL 3.3, which this display does not offer.\n");
}

TEST_F(Window, RenderNeedsNoDisplayAndRepeats) {
    std::ofstream(folder / "script.json") << R"({"preset": "mosaic-2d", "commands": ["drop"]})";
    for (const char* name : {"a.png", "b.png"}) {
        EXPECT_EQ(
            Process(program("render " + quoted("script.json") + " --window 801x333 --out " + quoted(name))).wait(), 0);
    }
    EXPECT_EQ(render::decode_image("a", contents("a.png"), 1000).value().size(), scene::ivec2(801, 333));
    EXPECT_EQ(contents("a.png"), contents("b.png"));
    EXPECT_EQ(Process(program("render " + quoted("script.json") + " --out " + quoted("no/c.png"))).wait(), 1);
    EXPECT_THAT(contents("errors"), testing::HasSubstr("c.png: cannot be written"));
}

TEST(Pads, AUsersMappingFileIsReadHoweverItWasSaved) {
    play::MemoryStorage storage;
    EXPECT_TRUE(platform::users_pad_mappings(storage));
    ASSERT_TRUE(storage.write({play::Area::Settings, "gamecontrollerdb.txt"},
                              "\xef\xbb\xbf"
                              "0300,My pad,a:b1,\r\n"));
    EXPECT_THAT(platform::users_pad_mappings(storage).value(), testing::StartsWith("0300,My pad,a:b1,\n"));
}

TEST(Pads, OneIsFoundBehindSomethingThatIsNoGamepad) {
    const input::PadState pad{.left = {1, 0}};
    EXPECT_EQ(platform::read_pads([&](int slot) { return slot == 1 ? std::optional(pad) : std::nullopt; }),
              input::PadStates{pad});
    EXPECT_EQ(platform::read_pads([](int) { return std::nullopt; }), input::PadStates{});
    EXPECT_EQ(platform::read_pads([&](int slot) { return slot > 2 ? std::optional(pad) : std::nullopt; }),
              (input::PadStates{pad, pad}));
}

}  // namespace
}  // namespace roomfall::test
