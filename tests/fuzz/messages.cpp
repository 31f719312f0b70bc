#include "fuzz/messages.hpp"

#include <sstream>
#include <stdexcept>

#include "play/round/playhead.hpp"
#include "support/online_crowd.hpp"

namespace roomfall::fuzz {
namespace {

constexpr std::size_t most_messages = 64;

std::vector<std::string> messages_in(const std::string& bytes) {
    std::vector<std::string> lines;
    std::istringstream stream(bytes);
    for (std::string line; lines.size() < most_messages && std::getline(stream, line);) lines.push_back(line);
    return lines;
}

void insist(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

template <typename Read, typename Write>
bool well_formed(const std::string& text, Read read, Write write) {
    const auto message = read(text);
    if (!message) insist(formats::printable(message.error().message) == message.error().message, "a poor message");
    if (message) insist(read(write(*message)).map(write) == write(*message), "what was written reads differently");
    return message.has_value();
}

class Script final : public online::Socket {
public:
    explicit Script(std::vector<std::string>& waiting) : waiting_(&waiting) {}

    void send(std::string message) override { insist(online::read_request(message).has_value(), "a poor request"); }
    std::vector<std::string> receive() override { return std::exchange(*waiting_, {}); }
    std::optional<std::string> failure() const override { return std::nullopt; }

private:
    std::vector<std::string>* waiting_;
};

}  // namespace

bool feed_requests(const std::string& bytes) {
    test::Crowd crowd;
    test::Guest& honest = crowd.add("Honest");
    crowd.gather(*formats::find_preset("starter"));
    const std::unique_ptr<online::Socket> stranger = crowd.network.dialer()(test::FakeNetwork::address());
    honest->send(online::request::Ready{});
    bool all_read = true;
    for (const std::string& line : messages_in(bytes)) {
        all_read = well_formed(line, online::read_request, online::write_request) && all_read;
        stranger->send(line);
        crowd.run(0.2);
        for (const std::string& reply : stranger->receive())
            insist(online::read_reply(reply).has_value(), "a poor reply");
    }
    insist(honest->link() == online::Link::Up && honest->lobby(), "the honest player has been put out");
    for (const auto& round : honest.rounds) {
        const std::optional<online::Standing>& standing = round->standing(round->own_seat().value());
        insist(!standing || standing->exit <= online::Exit::Won, "the honest player has forfeited");
    }
    for (const std::string& line : crowd.network.log)
        insist(formats::printable(line) == line, "a poor line in the log");
    return all_read;
}

bool feed_replies(const std::string& bytes) {
    std::vector<std::string> waiting;
    online::Client client([&](const online::Address&) { return std::make_unique<Script>(waiting); }, {}, {});
    online::Seconds now{};
    bool all_read = true;
    for (const std::string& line : messages_in(bytes)) {
        all_read = well_formed(line, online::read_reply, online::write_reply) && all_read;
        waiting.push_back(line);
        client.update(now += online::Seconds(0.5));
        const std::shared_ptr<online::LiveRound>& round = client.round();
        if (!round) continue;
        round->apply(Command::Drop);
        if (!round->result()) continue;
        const formats::Result<formats::Record> record = formats::read_record({"input", write_record(round->record())});
        insist(record.has_value(), "the round's record is refused");
        play::Playhead playhead(*record);
        playhead.play_to_end();
        insist(!playhead.mismatch(), "the round's record does not replay");
    }
    return all_read;
}

}  // namespace roomfall::fuzz
