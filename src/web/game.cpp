#include "web/game.hpp"

#include <emscripten/html5.h>

#include <charconv>
#include <limits>
#include <stdexcept>

#include "formats/rules_file.hpp"
#include "web/events.hpp"

namespace roomfall::web {
namespace {

using emscripten::val;

std::optional<std::string> parameter(const val& query, const std::string& name) {
    const val value = query.call<val>("get", name);
    return value.isNull() ? std::nullopt : std::optional(value.as<std::string>());
}

// The server is the one that the page came from, unless the address names another.
formats::Result<online::Invitation> invitation_of(const val& query, const PageHost& host) {
    const std::optional<online::Address> home = host.home_server();
    auto invitation = online::read_invitation(parameter(query, "server").value_or(home ? home->text() : ""));
    if (!invitation) return formats::fail("server", invitation.error().message);
    if (const auto lobby = parameter(query, "lobby")) {
        const formats::Result<std::string> code = online::read_lobby_code(*lobby);
        if (!code) return formats::fail("lobby", code.error().message);
        invitation->lobby = *code;
    }
    return invitation;
}

// As in "?rules=cross&seed=7&demo", or "?lobby=CODE".
formats::Result<app::Launch> launch_of(const val& query, const PageHost& host) {
    if (parameter(query, "lobby") || parameter(query, "server")) {
        return invitation_of(query, host).map([](const auto& to) { return app::Launch{.invitation = to}; });
    }
    app::Launch wanted{.demo = parameter(query, "demo").has_value(), .continues = true};
    if (const auto name = parameter(query, "rules")) {
        const formats::RulesFile* preset = formats::find_preset(*name);
        if (preset == nullptr) return formats::fail("rules", "there is no preset " + formats::in_quotes(*name));
        wanted.rules = *preset;
    }
    if (const auto seed = parameter(query, "seed")) {
        const char* end = seed->data() + seed->size();
        const auto parsed = std::from_chars(seed->data(), end, wanted.seed.emplace());
        if (parsed.ptr != end || parsed.ec != std::errc())
            return formats::fail("seed", formats::in_quotes(*seed) + " is not a whole number");
    }
    return wanted;
}

}  // namespace

Game::Context::Context() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    // The renderer has buffers of its own, and only copies to the page's.
    attributes.alpha = attributes.depth = attributes.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &attributes);
    if (context <= 0) throw std::runtime_error("Roomfall needs WebGL 2, which this browser does not offer.");
    emscripten_webgl_make_context_current(context);
}

Game::Game(val host, val store, const val& query)
    : host_(std::move(host)),
      storage_(std::move(store)),
      app_(host_, storage_, &renderer_, launch_of(query, host_).value_or(app::Launch{})) {
    app_.open_in_stages();
    const formats::Result<app::Launch> wanted = launch_of(query, host_);
    if (!wanted) report_error("In the page's address, " + wanted.error().message);
    // A reload may land in a round that does not wait for a first touch to bring up the keys.
    if (wanted && wanted->invitation) app_.services().presentation.gui.set_using_touch(host_.handheld());
}

double Game::frame(const val& frame) {
    const auto time = frame["time"].as<double>();
    std::vector<input::InputEvent> events;
    for (const val& event : emscripten::vecFromJSArray<val>(frame["events"])) {
        if (auto input_event = event_of(event)) events.push_back(std::move(*input_event));
    }
    pads_.watch(pads_of(frame["pads"]), frame["focused"].as<bool>(), time, events);
    const app::FrameResult result =
        app_.frame({time, {frame["width"].as<int>(), frame["height"].as<int>()}, events, frame["shown"].as<bool>()});
    if (result.painted > 0) renderer_.show_in_window();
    return result.moving ? 0 : result.wait.value_or(std::numeric_limits<double>::infinity());
}

val Game::detail() {
    const render::Detail now = app_.services().presentation.detail;
    val row = val::array();
    row.call<void>("push", now.resolution, now.effects, now.multisampling);
    return row;
}

val Game::named() {
    val all = val::array();
    for (const auto& [name, box] : app_.services().presentation.gui.named()) {
        val row = val::array();
        row.call<void>("push", name, box.low.x, box.low.y, box.high.x, box.high.y);
        all.call<void>("push", row);
    }
    return all;
}

}  // namespace roomfall::web
