// The whole app on a real disk, through everything that can happen to its files.

#include <set>

#include "formats/json.hpp"
#include "platform/disk_storage.hpp"
#include "platform/mishaps.hpp"
#include "play/library/dropped_file.hpp"
#include "play/library/positions.hpp"
#include "play/library/rules_library.hpp"
#include "support/driver.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::test::survival {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

using Files = std::map<std::string, std::string>;  // By their paths from the folder.

// But for locks, which hold nothing.
Files files_in(const fs::path& folder) {
    Files files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code gone;
        if (!entry->is_regular_file(gone) || entry->path().extension() == ".lock") continue;
        files[entry->path().lexically_relative(folder)] = contents_of(*entry);
    }
    return files;
}

void fill(const ScratchFolder& folder, const Files& files) {
    for (const auto& [name, bytes] : files) folder.write(name, bytes);
}

// One running copy of the game.
class Copy : public Driver {
public:
    explicit Copy(const fs::path& folder, const app::Launch& launch = {}) : disk(folder) {
        app.reset();
        app = std::make_unique<app::App>(host, disk, nullptr, launch);
        frames(3);
    }
    ~Copy() { app.reset(); }

    void end_game_as(const std::string& name) {
        keys({key('P')});
        click("End game");
        let_go();
        type(name);
        keys({Button::Enter});
    }

    // Of every ranked game.
    std::vector<std::string> players() {
        profile().scores.refresh();
        profile().scores.finish();
        frame();
        std::vector<std::string> names;
        for (const play::ScoreTable& table : profile().scores.tables()) {
            for (const play::ScoreRow& row : table.rows) names.push_back(row.summary.player);
        }
        return names;
    }

    platform::DiskStorage disk;
};

// Each kind of file that the game writes, after a few games.
const Files& earlier_files() {
    static const Files files = [] {
        const ScratchFolder folder;
        Copy copy(folder.path(), playing("cross"));
        for (const char* name : {"Ann", "Bảo"}) {
            play::Record game = finished_game(preset("starter"), 12, name[0]);
            game.summary.player = name;
            must(copy.profile().scores.store(game));
        }
        must(play::save_rules(copy.disk, preset("pit-soma"), "Hố của tôi"));
        const formats::Script puzzle =
            play::puzzle_of(Game({preset("starter").rules}), preset("starter"), 3, {GoalKind::Units, 1}, "Đố");
        EXPECT_TRUE(app::export_file(copy.services(), play::puzzles_folder, "puzzle", write_script(puzzle)));
        copy.profile().choose(preset("cross"));
        copy.settings().last_name = "Bảo";
        copy.keys({Button::Space});
        copy.app->save();
        return files_in(folder.path());
    }();
    return files;
}

// Writes each kind of file again. The game is one of Wide, and saves itself in the background once.
void play_an_evening(Copy& copy) {
    copy.keys({Button::Space, key('M')});
    for (int frame = 0; frame < 17; ++frame) copy.frame(0.2);
    copy.profile().choose(preset("wide-2d"));
    copy.end_game_as("Chi");
    copy.keys({Button::Tab});
    copy.click("Name");
    copy.type("Wider");
    copy.keys({Button::Enter});
    copy.app->save();
}

class Survival : public testing::Test {
protected:
    void SetUp() override { fill(folder, earlier_files()); }

    const ScratchFolder folder;
};

// What is on the disk between two system calls is what a kill there would leave.
TEST_F(Survival, AKillAtAnySystemCallLosesNothingThatWasSaved) {
    std::vector<Files> moments{earlier_files()};
    const Traced end = trace(
        [&] {
            Copy copy(folder.path(), playing("wide-2d"));
            play_an_evening(copy);
            return copy.host.logged.empty();
        },
        [&] {
            if (Files now = files_in(folder.path()); now != moments.back()) moments.push_back(std::move(now));
            return true;
        });
    if (end == Traced::NotAllowed) GTEST_SKIP() << "this system allows no ptrace";
    ASSERT_EQ(end, Traced::Finished);
    ASSERT_GT(moments.size(), 15U);

    // Once true, each must stay so.
    std::array<bool, 4> reached{};
    for (const Files& frame : moments) {
        SCOPED_TRACE(&frame - moments.data());
        const ScratchFolder left;
        fill(left, frame);
        Copy next(left.path());
        const std::vector<std::string> players = next.players();
        const play::RulesLibrary library = play::list_rules(next.disk);
        EXPECT_EQ(next.host.logged, "");
        EXPECT_THAT(library.broken, IsEmpty());
        EXPECT_THAT(players, testing::IsSupersetOf({"Ann", "Bảo"}));
        EXPECT_EQ(frame.at("saves/game-1.json"), earlier_files().at("saves/game-1.json"));
        const std::array now{frame.contains("saves/game-2.json") || players.size() == 3,
                             std::count(players.begin(), players.end(), "Chi") == 1, next.settings().volumes.muted,
                             library.entries.size() == formats::preset_names.size() + 2};
        for (std::size_t i = 0; i < now.size(); ++i) EXPECT_GE(now[i], reached[i]) << i;
        reached = now;
    }
    EXPECT_THAT(reached, testing::Each(true));
}

void expect_told_and_unharmed(Copy& copy, const fs::path& folder) {
    for (const char* trouble : {"The game could not be saved", "could not be stored", "settings could not be saved",
                                "rules could not be saved"}) {
        EXPECT_THAT(copy.host.logged, HasSubstr(trouble));
    }
    EXPECT_TRUE(copy.shows("could not be"));
    EXPECT_EQ(files_in(folder), earlier_files());
    EXPECT_THAT(copy.players(), UnorderedElementsAre("Ann", "Bảo"));
}

TEST_F(Survival, AFullDiskIsToldHarmsNothingAndIsRecoveredFrom) {
    Copy copy(folder.path(), playing("wide-2d"));
    {
        const FullDisk full;
        play_an_evening(copy);
    }
    expect_told_and_unharmed(copy, folder.path());
    copy.keys({Button::Tab});  // With no name to ask for, Enter has begun the next game.
    copy.end_game_as("Dung");
    copy.app->save();
    Copy next(folder.path());
    EXPECT_THAT(next.players(), Contains("Dung"));
    EXPECT_TRUE(next.settings().volumes.muted);
    EXPECT_EQ(next.profile().chosen_rules().name, "wide-2d");
}

TEST_F(Survival, AReadOnlyFolderIsToldAndStillRead) {
    const Forbidden read_only(folder.path(), fs::perms::owner_write);
    Copy copy(folder.path(), playing("wide-2d"));
    play_an_evening(copy);
    expect_told_and_unharmed(copy, folder.path());
    Copy next(folder.path());
    next.click("Continue");
    EXPECT_EQ(next.game().tally().placed, 1);
}

TEST_F(Survival, AMissingFolderIsMadeEvenIfItGoesDuringPlay) {
    const fs::path missing = folder / "ổ đĩa/浏览 ы/data";
    Copy copy(missing, playing("wide-2d"));
    copy.keys({Button::Space, key('P'), key('P')});
    ASSERT_GT(fs::remove_all(folder / "ổ đĩa"), 0U);
    play_an_evening(copy);
    EXPECT_EQ(copy.host.logged, "");
    EXPECT_THAT(Copy(missing).players(), ElementsAre("Chi"));
}

TEST_F(Survival, TwoCopiesAtOnceKeepEverythingOfEachOthers) {
    static constexpr int rounds = 4;
    const auto run = [&](const char* game, const char* section) {
        return start_child([&, game, section] {
            Copy copy(folder.path(), playing(game));
            settings::Controls& controls = copy.settings().controls;
            for (int round = 1; round <= rounds; ++round) {
                copy.end_game_as(game);
                copy.click("Play again");
                must(play::save_rules(copy.disk, preset(game), "Same name"));
                for (int delay = 1; delay <= 20; ++delay) {
                    (game == std::string("cross") ? controls.deep_handling : controls.flat_handling).repeat_delay =
                        static_cast<float>(delay);
                    copy.profile().settings_file.save(copy.settings());
                    const std::string ours = std::string(section) + "\nrepeat_delay = " + std::to_string(delay) + '\n';
                    if (contents_of(folder / "settings.toml").find(ours) == std::string::npos) return 1;
                }
            }
            copy.keys({Button::Space});
            copy.app->save();
            return copy.host.logged.empty() ? 0 : 2;
        });
    };
    for (const pid_t child : {run("cross", "[handling]"), run("wide-2d", "[flat_handling]")})
        EXPECT_EQ(wait_for(child), 0);
    Copy next(folder.path());
    EXPECT_EQ(next.players().size(), 2U + 2 * rounds);
    EXPECT_EQ(next.settings().controls.deep_handling.repeat_delay, 20);
    EXPECT_EQ(next.settings().controls.flat_handling.repeat_delay, 20);
    EXPECT_EQ(play::list_rules(next.disk).entries.size(), formats::preset_names.size() + 1 + 2 * rounds);
    EXPECT_EQ(must(next.disk.list({play::Area::Data, "saves"})).size(), 3U);
}

TEST_F(Survival, ARecordWithAFalseScoreIsMarkedAndTakesNoRank) {
    play::Record forged = finished_game(preset("starter"), 3);
    forged.summary.player = "Cheat";
    forged.summary.result.tally.score = 1'000'000;
    folder.write("records/starter_1000000_from a friend.json", write_record(forged));
    Copy copy(folder.path());
    copy.click("High scores");
    EXPECT_THAT(copy.players(), UnorderedElementsAre("Ann", "Bảo"));
    EXPECT_TRUE(copy.find("Does not replay"));
    EXPECT_TRUE(copy.find("Rank 2"));
    EXPECT_FALSE(copy.find("Rank 3"));
    EXPECT_THAT(copy.host.logged, HasSubstr("from a friend.json: is not ranked"));
}

TEST_F(Survival, SettingsThatAreALinkStayOne) {
    const ScratchFolder elsewhere;
    fs::rename(folder / "settings.toml", elsewhere / "mine.toml");
    fs::create_symlink(elsewhere / "mine.toml", folder / "settings.toml");
    Copy copy(folder.path());
    copy.keys({key('M')});
    copy.app->save();
    EXPECT_TRUE(fs::is_symlink(folder / "settings.toml"));
    EXPECT_THAT(contents_of(elsewhere / "mine.toml"), HasSubstr("muted = true"));
}

// The folder and the list of scores were written by release 1.0.0.
TEST(FirstReleasesFolder, OpensWhole) {
    const ScratchFolder folder;
    const Files files = files_in(project_path("tests/samples/data-folder-1"));
    fill(folder, files);
    Copy copy(folder.path());
    const play::Progress& progress = copy.progress();
    copy.click("Modes");
    copy.click("Back");
    EXPECT_EQ(files_in(folder.path()), files) << "looking changes nothing";

    formats::Value::List rows;
    for (const play::ScoreTable& table : progress.tables) {
        int rank = 0;
        for (const play::ScoreRow& row : table.rows) {
            rows.emplace_back(formats::Value::Table{{"table", table.name},
                                                    {"rank", ++rank},
                                                    {"name", row.summary.player},
                                                    {"score", row.score()},
                                                    {"ticks", row.ticks()},
                                                    {"date", formats::date_text(row.summary.date)},
                                                    {"replay", "records/" + row.id}});
        }
    }
    EXPECT_EQ(formats::to_json_lines(rows), sample("data-folder-1-scores.json"));
    EXPECT_EQ(progress.games, 15);
    EXPECT_EQ(progress.longest_streak(), 1);
    EXPECT_EQ(progress.rounds.at(4).lost, 2);
    const play::PuzzleShelf shelf = play::list_puzzles(copy.disk);
    EXPECT_EQ(std::pair(progress.solving(shelf.ids[0]), progress.solving(shelf.ids[1])),
              std::pair(play::Solving::Alone, play::Solving::WithHints));
    EXPECT_EQ(shelf.puzzles.back().look.title, "My puzzle");
    EXPECT_EQ(play::list_rules(copy.disk).entries.back().rules.look.title, "Giếng sâu");
    EXPECT_EQ(copy.profile().chosen_rules().look.title, "Giếng sâu");
    EXPECT_EQ(std::tuple(copy.settings().last_name, copy.settings().volumes.music,
                         copy.settings().controls.bindings[input::Action::Hold][1]),
              std::tuple("Hương", 0.25F, Button::RightShift));

    for (const int placed : {7, 4, 11}) {
        copy.click("Continue");
        EXPECT_EQ(copy.game().tally().placed, placed);
        EXPECT_TRUE(copy.session().ranked());
        copy.app->go(app::route::Start{.plan = play::Plan::game(preset("room"), 1), .discard = true});
        copy.app->go(app::route::Back{});
        copy.settle();
    }
    for (const auto& [name, bytes] : files) {
        if (name.starts_with("positions/") || name.starts_with("exports/")) {
            EXPECT_TRUE(play::open_dropped_file(folder / name)) << name;
        }
    }
    EXPECT_EQ(copy.host.logged, "");
}

enum class Harm : std::uint8_t { Emptied, CutInALine, CutAfterALine, Zeroed, Garbled, Later, Unreadable };

std::string harmed(std::string bytes, Harm harm) {
    const std::size_t middle = bytes.size() / 2;
    switch (harm) {
        case Harm::Emptied: return "";
        case Harm::CutInALine: return bytes.substr(0, bytes.find('\n', middle) - 1);
        case Harm::CutAfterALine: return bytes.substr(0, bytes.find('\n', middle) + 1);
        case Harm::Zeroed: return bytes.replace(middle, 40, 40, '\0');
        case Harm::Garbled: return bytes.replace(middle, 12, "\x9b\xff]\"\x1b[2J\n={\x01");
        case Harm::Later: return bytes.replace(bytes.find_first_of("12", bytes.find("version")), 1, "3");
        default: return bytes;
    }
}

class OneFile : public testing::TestWithParam<std::string> {};

TEST_P(OneFile, HarmedInAnyWayIsToldKeptAndCostsNothingElse) {
    const auto& [name, whole] = *earlier_files().lower_bound(GetParam());
    ASSERT_THAT(name, testing::StartsWith(GetParam()));
    for (const Harm harm : {Harm::Emptied, Harm::CutInALine, Harm::CutAfterALine, Harm::Zeroed, Harm::Garbled,
                            Harm::Later, Harm::Unreadable}) {
        SCOPED_TRACE(static_cast<int>(harm));
        const ScratchFolder folder;
        fill(folder, earlier_files());
        const std::string bad = harmed(whole, harm);
        const std::string path = folder.write(name, bad);
        std::optional<Forbidden> unreadable;
        const fs::path second_name = folder / ".same file";  // It may be renamed while it is forbidden.
        if (harm == Harm::Unreadable) {
            fs::create_hard_link(path, second_name);
            unreadable.emplace(second_name, fs::perms::owner_read);
        }

        Copy copy(folder.path());
        EXPECT_EQ(!copy.saved().empty(), GetParam() != "saves/");
        EXPECT_EQ(copy.profile().chosen_rules().name, name == "last-rules.toml" ? "marathon" : "cross");
        const bool name_lost = name == "settings.toml" && (harm == Harm::Emptied || harm == Harm::Unreadable);
        EXPECT_EQ(copy.settings().last_name, name_lost ? "" : "Bảo");
        EXPECT_EQ(copy.players().size(), GetParam() == "records/" ? 1U : 2U);
        copy.click("Modes");
        EXPECT_TRUE(copy.shows(name)) << copy.host.logged;
        EXPECT_THAT(copy.host.logged, testing::Not(HasSubstr("\x1b")));

        copy.app->launch(playing("wide-2d"));
        copy.frame();
        play_an_evening(copy);
        EXPECT_THAT(copy.players(), Contains("Chi"));
        unreadable.reset();
        fs::remove(second_name);
        // Later settings are the one file that is shared: they are changed key by key.
        if (name == "settings.toml" && harm == Harm::Later) {
            EXPECT_THAT(contents_of(path), testing::AllOf(HasSubstr("version = 3"), HasSubstr("muted = true")));
        } else {
            const std::string kept = harm == Harm::Later || !fs::exists(path + ".bad") ? path : path + ".bad";
            EXPECT_EQ(contents_of(kept), bad);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Survival, OneFile,
                         testing::Values("settings.toml", "last-rules.toml", "records/", "saves/", "rules/",
                                         "puzzles/"));

}  // namespace
}  // namespace roomfall::test::survival
