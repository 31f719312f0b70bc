#pragma once

#include "support/driver.hpp"
#include "support/fake_network.hpp"

namespace roomfall::test {

// A server in memory, and other people on it, which keep time with a driver's frames.
class Neighbourhood {
public:
    // `host` is the one that the driver's app has.
    Neighbourhood(Driver& play, UnpluggedHost& host) : play_(play) {
        host.dialer = network.dialer(weather);
        play.before_each_frame = [this] { run(); };
    }
    explicit Neighbourhood(Driver& play) : Neighbourhood(play, play.host) {}

    online::Client& add(const std::string& name) {
        online::Client& other =
            others.emplace_back(network.dialer(), FakeNetwork::address(), online::Identity{"", name});
        play_.wait_until([&] { return other.link() == online::Link::Up; });
        return other;
    }
    // Of someone new, who is ready to play.
    online::Invitation lobby_of(const std::string& name, std::string_view preset = "cross") {
        online::Client& maker = add(name);
        maker.send(online::request::MakeLobby{*formats::find_preset(preset)});
        maker.send(online::request::Ready{});
        play_.wait_until([&] { return maker.lobby().has_value(); });
        return {FakeNetwork::address(), maker.lobby().value().code};
    }

    FakeNetwork network;
    std::shared_ptr<Weather> weather = std::make_shared<Weather>();  // Of the driver's line.
    std::deque<online::Client> others;
    bool others_lose = false;  // They drop each piece where it appears.

private:
    void run() {
        network.run_to(Seconds(play_.time));
        for (online::Client& other : others) {
            other.update(Seconds(play_.time));
            if (others_lose && other.round() && other.round()->steerable()) other.round()->apply(Command::Drop);
        }
    }

    Driver& play_;
};

}  // namespace roomfall::test
