#include "play/storage/backup.hpp"
#include "play/storage/memory_storage.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::play::backups {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::IsEmpty;

using Files = std::map<std::string, std::string>;  // By their paths in a backup.

void fill(Storage& storage, const Files& files) {
    for (const auto& [path, bytes] : files)
        must(storage.write({path.starts_with("data") ? Area::Data : Area::Settings, path.substr(path.find('/') + 1)},
                           bytes));
}

Files files_of(const Storage& storage) {
    Files files;
    for (const auto& [area, start] : {std::pair(Area::Data, "data/"), std::pair(Area::Settings, "settings/")}) {
        for (const std::string& name : must(storage.list({area, ""}, Depth::All)))
            files[start + name] = must(must(storage.read({area, name}, 1 << 20)));
    }
    return files;
}

template <typename Job>
Job finished(Job job) {
    while (!job.done()) job.step();
    EXPECT_EQ(job.progress(), 1);
    return job;
}

Restorer restore(Storage& storage, Files files, KeepSettings keep = KeepSettings::Backups) {
    return finished(Restorer(storage, {0, std::move(files)}, keep));
}

const Files every_kind{
    {"settings/settings.toml", "1"},    {"settings/last-rules.toml", "2"}, {"settings/gamecontrollerdb.txt", "3"},
    {"data/records/a.json", "4"},       {"data/saves/game-1.json", "5"},   {"data/rules/Hố.toml", "6"},
    {"data/rules/pictures/a.png", "7"}, {"data/puzzles/a.json", "8"},      {"data/positions/a.json", "9"},
    {"data/exports/a.json", "10"},      {"data/pictures/a.png", "11"}};

TEST(Backups, HoldAllOfThePlayersFilesAndNoOthers) {
    MemoryStorage old_machine;
    fill(old_machine, every_kind);
    fill(old_machine, {{"data/taxes/2026.txt", ""}, {"settings/notes.txt", ""}, {"data/saves/.game-1.json.lock", ""}});
    const BackupMaker maker = finished(BackupMaker(old_machine, 0));
    EXPECT_EQ(maker.backup().files, every_kind);
    EXPECT_THAT(maker.left_out(), IsEmpty());

    MemoryStorage new_machine;
    EXPECT_EQ(restore(new_machine, every_kind).added(), 8);
    EXPECT_EQ(files_of(new_machine), every_kind);
    EXPECT_EQ(restore(new_machine, every_kind).added(), 0);
    EXPECT_EQ(files_of(new_machine), every_kind);
}

TEST(Backups, SayWhatTheyCouldNotHold) {
    MemoryStorage storage;
    fill(storage, {{"data/rules/a\\b.toml", ""}, {"data/rules/c.toml", ""}});
    BackupMaker maker(storage, 0);
    maker.add_picture("floor", "/nowhere/floor.png");
    const BackupMaker made = finished(std::move(maker));
    EXPECT_EQ(made.backup().files, (Files{{"data/rules/c.toml", ""}}));
    ASSERT_EQ(made.left_out().size(), 2U);
    EXPECT_THAT(made.left_out()[0].message, HasSubstr("floor.png: cannot be read"));
    EXPECT_THAT(made.left_out()[1].message, HasSubstr("b.toml: has a name"));
}

TEST(Backups, RestoringOverwritesNothing) {
    const Files own{
        {"data/saves/game-1.json", "mine"}, {"data/rules/Well.toml", "mine"}, {"data/records/a.json", "mine"}};
    MemoryStorage storage;
    fill(storage, own);
    Files theirs = own;
    for (auto& [path, bytes] : theirs) bytes = "theirs";
    EXPECT_EQ(restore(storage, theirs).added(), 3);
    EXPECT_EQ(restore(storage, theirs).added(), 0);
    const Files after = files_of(storage);
    EXPECT_EQ(after.size(), 6U);
    for (const auto& [path, bytes] : after) {
        EXPECT_EQ(bytes, own.contains(path) ? "mine" : "theirs");
        EXPECT_TRUE(path.ends_with(".json") || path.ends_with(".toml")) << path;
    }
}

TEST(Backups, AGameThatIsThereUnderAnotherNameIsNotAddedAgain) {
    Record game = finished_game(preset("starter"), 3);
    MemoryStorage storage;
    fill(storage, {{"data/records/a.json", write_record(game)}, {"data/saves/game-2.json", "saved"}});
    game.summary.player = "Mai";
    EXPECT_EQ(
        restore(storage, {{"data/records/a.json", write_record(game)}, {"data/saves/game-1.json", "saved"}}).added(),
        0);
}

TEST(Backups, ASavedGameKeepsOutOfTheFileThatARunningCopyHas) {
    MemoryStorage storage;
    const auto claim = storage.claim({Area::Data, "saves/game-1.json"});
    EXPECT_EQ(restore(storage, {{"data/saves/game-1.json", "saved"}}).added(), 1);
    EXPECT_FALSE(files_of(storage).contains("data/saves/game-1.json"));
}

TEST(Backups, TheEarlierSettingsAreKeptOneWayOrTheOther) {
    MemoryStorage storage;
    fill(storage, {{"settings/settings.toml", "mine"}});
    const Files theirs{{"settings/settings.toml", "theirs"}, {"pictures/floor", "a picture"}};
    EXPECT_THAT(restore(storage, theirs, KeepSettings::Own).pictures(), IsEmpty());
    EXPECT_EQ(files_of(storage), (Files{{"settings/settings.toml", "mine"}}));
    EXPECT_EQ(restore(storage, theirs).pictures().count("floor"), 1U);
    EXPECT_EQ(files_of(storage).at("settings/settings.toml"), "theirs");
    EXPECT_EQ(files_of(storage).at("settings/settings.toml.old"), "mine");
}

TEST(Backups, WriteOnlyWhereTheGameKeepsThings) {
    MemoryStorage storage;
    EXPECT_EQ(
        restore(storage, {{"data/bin/run", ""}, {"settings/autostart", ""}, {"data/rules", ""}}).failures().size(), 3U);
    EXPECT_THAT(files_of(storage), IsEmpty());
}

}  // namespace
}  // namespace roomfall::play::backups
