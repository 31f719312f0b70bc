#include "online/wire.hpp"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "online/address.hpp"
#include "online/lobby_rules.hpp"
#include "play/round/replay.hpp"
#include "support/results.hpp"

namespace roomfall::online {
namespace {

using testing::HasSubstr;

// Returns how many kinds of message the sample has.
template <typename Read, typename Write>
std::size_t expect_read_and_written_alike(const std::string& sample, Read read, Write write) {
    std::set<std::size_t> kinds;
    std::istringstream lines(test::sample(sample));
    for (std::string line; std::getline(lines, line);) {
        const auto message = test::must(read(line));
        EXPECT_EQ(write(message), line);
        kinds.insert(message.index());
    }
    return kinds.size();
}

TEST(Wire, EveryMessageOfVersionOneIsStillReadAndWrittenAlike) {
    EXPECT_EQ(expect_read_and_written_alike("requests-1.jsonl", read_request, write_request),
              std::variant_size_v<Request>);
    EXPECT_EQ(expect_read_and_written_alike("replies-1.jsonl", read_reply, write_reply), std::variant_size_v<Reply>);
}

TEST(Wire, EveryPresetArrivesWholeAndSuitsALobby) {
    for (const std::string_view name : formats::preset_names) {
        const formats::RulesFile sent = test::must(lobby_rules(test::preset(name)));
        EXPECT_GT(sent.rules.lock_limit, 0) << name;
        EXPECT_EQ(std::get<reply::LobbyRules>(test::must(read_reply(write_reply(reply::LobbyRules{sent})))).rules,
                  sent);
    }
}

TEST(Wire, ABadMessageNamesTheCause) {
    const auto error = [](const std::string& text) { return test::error_of(read_request(text)); };
    EXPECT_THAT(error("[]"), HasSubstr("must be a table"));
    EXPECT_THAT(error(R"({"type": "win"})"), HasSubstr("unknown type \"win\""));
    EXPECT_THAT(error(R"({"type": "moves", "tick": -1})"), HasSubstr("tick: must be from 0"));
    EXPECT_THAT(error(R"({"type": "make_lobby"})"), HasSubstr("\"rules\" is missing"));
    EXPECT_THAT(error(R"({"type": "set_rules", "rules": {"rules": {"pieces": "../mine.toml"}}})"),
                HasSubstr("unknown piece set"));
    EXPECT_THAT(error(std::string(max_request_bytes + 1, ' ')), HasSubstr("longer than"));
}

TEST(Wire, ALaterHelloIsReadFarEnoughToTellItsVersion) {
    const Request hello = test::must(read_request(R"({"type": "hello", "version": 7, "proof": [1, 2]})"));
    EXPECT_EQ(std::get<request::Hello>(hello).version, 7);
}

TEST(Invitation, IsReadAsPeopleTypeAndPasteIt) {
    const auto link = [](std::string_view text) {
        const Invitation read = test::must(read_invitation(text));
        return read.server.socket_url() + ' ' + read.lobby;
    };
    EXPECT_EQ(link(" 192.168.1.5:8080\n"), "ws://192.168.1.5:8080/ws ");
    EXPECT_EQ(link("HTTPS://Example.org:443"), "wss://example.org/ws ");
    EXPECT_EQ(link("https://example.org/Play/index.html?from=chat&lobby=bcd-fg#top"),
              "wss://example.org/Play/ws BCDFG");
    EXPECT_EQ(link("http://[::1]:81/?lobby=ABC"), "ws://[::1]:81/ws ABC");
    const Address address = test::must(read_invitation("example.org/play")).server;
    EXPECT_EQ(test::must(read_invitation(address.link_to("ABC"))), (Invitation{address, "ABC"}));
}

TEST(Invitation, ABadOneNamesTheCause) {
    const auto error = [](std::string_view text) { return test::error_of(read_invitation(text)); };
    EXPECT_THAT(error(""), HasSubstr("not a server's address"));
    EXPECT_THAT(error("ftp://example.org"), HasSubstr("http:// or https://"));
    EXPECT_THAT(error("example.org:99999"), HasSubstr("port"));
    EXPECT_THAT(error("me@example.org"), HasSubstr("not a server's address"));
    EXPECT_THAT(error("example.org/a\r\nHost: b"), HasSubstr("path"));
    EXPECT_THAT(error("example.org/?lobby=A"), HasSubstr("3 to 12"));
}

TEST(OnlineRecord, ReplaysEveryPlayerToTheEndOfTheRound) {
    const formats::Record record = test::must(formats::read_record({"round", test::sample("records/online.json")}));
    ASSERT_LT(record.summary.result.ticks, record.ticks());
    play::Replay replay(record);
    replay.seek(record.ticks() - 1);
    EXPECT_EQ(replay.position(), record.ticks() - 1);
    while (!replay.finished()) replay.tick();
    EXPECT_EQ(replay.playhead().mismatch(), std::nullopt);
    const play::Round& round = replay.playhead().round();
    ASSERT_EQ(round.players(), 3);
    for (int player = 1; player < round.players(); ++player)
        EXPECT_EQ(round[player].game().win() != nullptr, test::must(record.online).rivals[player - 1].place == 1);
}

TEST(OnlineRecord, IsTheOnlyKindWithARefereesCalls) {
    const std::string text =
        test::replaced(test::sample("records/cross.json"), R"("commands": ")", R"("commands": "W)");
    EXPECT_THAT(test::error_of(formats::read_record({"game", text})), HasSubstr("step 1 is not a command"));
}

}  // namespace
}  // namespace roomfall::online
