#include "app/screens/online_screen.hpp"

#include "app/room/preview.hpp"
#include "ui/kit/online_words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
namespace request = online::request;

constexpr std::size_t longest_pasted = 300;
constexpr ui::TextKind address_kind{"Address", longest_pasted, "abcdefghijklmnopqrstuvwxyz0123456789-.:/", "Next"_t};
constexpr ui::TextKind code_kind{"Code", longest_pasted, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "Join"_t};
constexpr ui::TextKind token_kind{"Token", longest_pasted, "0123456789abcdef"};

// Few, since the frame waits for the bot to place them.
constexpr int pieces_in_the_picture = 16;
// Small enough for a round to be short.
constexpr std::string_view first_lobby_rules = "cross";

}  // namespace

OnlineScreen::OnlineScreen(Services& services, MenuState& menus, const std::optional<online::Invitation>& invitation)
    : MenuScreen(services, menus), subscription_(online().listen([this](const online::Reply& reply) { hear(reply); })) {
    if (const KnownServers known = online().known(); !known.entries.empty())
        last_server_ = known.entries.front().address;
    if (invitation) visit(*invitation);
}

ui::Phrase OnlineScreen::name() const { return "Online"_t; }

OnlineScreen::Part OnlineScreen::part() const {
    const online::Client* client = online().client();
    if (opened_) return *opened_;
    if (client == nullptr) return Part::Offline;
    if (client->link() == online::Link::Ended) return Part::Ended;
    if (client->lobby()) return Part::Lobby;
    if (!online().up() || awaiting_lobby_ || !bound_for_.lobby.empty()) return Part::Connecting;
    return client->seeking() ? Part::Seeking : Part::Home;
}

void OnlineScreen::open(Part part) {
    opened_ = part;
    fault_.clear();
    const online::Client* client = online().client();
    const std::string& name = client != nullptr ? client->identity().name : services_.profile.settings.last_name;
    const std::optional<online::Address> offered = client != nullptr ? client->address() : services_.host.home_server();
    if (part == Part::Server) prompt_ = ui::TextPrompt(offered ? offered->text() : "", address_kind);
    if (part == Part::Name) prompt_ = ui::TextPrompt(name, {.done = bound_for_.lobby.empty() ? "Connect"_t : "Join"_t});
    if (part == Part::Rename) prompt_ = ui::TextPrompt(name);
    if (part == Part::Code) prompt_ = ui::TextPrompt("", code_kind);
    if (part == Part::Token) prompt_ = ui::TextPrompt("", token_kind);
}

// A server that is new to the player is not contacted until they have given a name for it.
void OnlineScreen::visit(const online::Invitation& invitation) {
    bound_for_ = invitation;
    awaiting_lobby_ = false;
    opened_.reset();
    const online::Client* client = online().client();
    if (client != nullptr && client->address() == invitation.server && client->link() != online::Link::Ended) return;
    const KnownServers known = online().known();
    const online::Identity* identity = known.find(invitation.server);
    identity != nullptr ? online().connect(invitation.server, *identity) : open(Part::Name);
}

void OnlineScreen::join_when_up() {
    if (bound_for_.lobby.empty() || opened_ || !online().up()) return;
    const std::string code = std::exchange(bound_for_.lobby, "");
    if (online().lobby() != nullptr && online().lobby()->code == code) return;
    online().send(request::JoinLobby{code});
    awaiting_lobby_ = true;
}

void OnlineScreen::hear(const online::Reply& reply) {
    const bool welcome = std::holds_alternative<online::reply::Welcome>(reply);
    // After a cut, what was asked for may have been lost.
    if (welcome || std::holds_alternative<online::reply::Refused>(reply)) awaiting_lobby_ = false;
    if (welcome) last_server_ = online().client()->address();
    if (std::holds_alternative<online::reply::Forgotten>(reply)) last_server_.reset();
}

void OnlineScreen::start(const formats::RulesFile& rules) {
    if (online().lobby() == nullptr) return MenuScreen::start(rules);
    if (online().set_rules(rules)) services_.panel.set_open(false);
}

void OnlineScreen::go_back() {
    switch (part()) {
        case Part::Lobby: return open(Part::Leaving);
        case Part::Seeking: return online().leave();
        case Part::Rename:
        case Part::Forgetting: return open(Part::Account);
        default: break;
    }
    bound_for_.lobby.clear();
    const bool nowhere_else = online().client() == nullptr && !last_server_;
    if (!std::exchange(opened_, std::nullopt) || nowhere_else) go(route::Back{});
}

void OnlineScreen::act() {
    const Pressed pressed = std::exchange(pressed_, {});
    if (pressed.choice) act_on(*pressed.choice);
    if (pressed.prompt) act_on(*pressed.prompt);
    act_on(pressed.lobby);
    join_when_up();

    const online::reply::Lobby* lobby = online().lobby();
    const bool needs_client = opened_ == Part::Account || opened_ == Part::Forgetting || opened_ == Part::Rename;
    if ((needs_client && !online().up()) || (opened_ == Part::Leaving && lobby == nullptr)) opened_.reset();
    if (part() == Part::Offline && !last_server_) open(Part::Server);
    if (lobby == nullptr) return;
    awaiting_lobby_ = false;
    const std::shared_ptr<online::LiveRound> round = online().round();
    if (!round || (round->result() && lobby->phase != online::LobbyPhase::BetweenRounds)) return;
    opened_.reset();
    go(route::Match{});
}

void OnlineScreen::act_on(Choice choice) {
    const online::Client* client = online().client();
    if (client == nullptr && choice == Choice::Reconnect && last_server_) return visit({*last_server_});
    if (choice == Choice::Back) return go_back();
    if (choice == Choice::Server) return open(Part::Server);
    if (client == nullptr) return;
    const online::Address server = client->address();
    switch (choice) {
        case Choice::Reconnect: return visit({server, bound_for_.lobby});
        case Choice::Enrol: bound_for_.server = server; return open(Part::Name);
        case Choice::Offline:
            opened_.reset();
            online().go_offline();
            return go(route::Back{});
        case Choice::QuickMatch: return online().send(request::QuickMatch{});
        case Choice::TakeBot:
            return online().send(request::AddBot{client->seeking().value_or(online::reply::Seeking{}).bot});
        case Choice::MakeLobby:
            awaiting_lobby_ = true;
            return online().send(request::MakeLobby{*formats::find_preset(first_lobby_rules)});
        case Choice::Join: return open(Part::Code);
        case Choice::Tables: return go(route::Open{Page::Shared});
        case Choice::Account: return open(Part::Account);
        case Choice::Rename: return open(Part::Rename);
        case Choice::CopyToken:
            services_.host.set_clipboard(client->identity().token);
            return services_.notifier.notify(gui().tr("Your token is copied. Whoever has it can play as you."_t));
        case Choice::Token: bound_for_.server = server; return open(Part::Token);
        case Choice::AskToForget: return open(Part::Forgetting);
        case Choice::Forget: opened_.reset(); return online().send(request::Forget{});
        case Choice::Leave: opened_.reset(); return online().leave();
        case Choice::Back:
        case Choice::Server: break;
    }
}

void OnlineScreen::act_on(const ui::LobbyChoice& choice) {
    if (choice.request) online().send(*choice.request);
    if (choice.copy_link) online().copy_link();
    if (choice.change_rules) go(route::Open{Page::Games});
    if (choice.replay && online().round()) go(route::Watch{online().round()->record()});
    if (choice.leave) online().leave();
}

void OnlineScreen::act_on(ui::PromptChoice choice) {
    if (choice == ui::PromptChoice::Back) return go_back();
    const ui::TextKind kind = prompt_.kind();
    if (choice == ui::PromptChoice::Done) return accept(formats::tidy_line(prompt_.text(), kind.most_characters));
    prompt_ = ui::TextPrompt(formats::tidy_line(services_.host.clipboard(), kind.most_characters), kind);
}

void OnlineScreen::accept(const std::string& text) {
    const Part asked = part();
    const online::Client* client = online().client();
    if (asked == Part::Server || asked == Part::Code) {
        const formats::Result<std::string> code = online::read_lobby_code(text);
        if (asked == Part::Code && code && client != nullptr) return visit({client->address(), *code});
        const formats::Result<online::Invitation> invitation = online::read_invitation(text);
        if (invitation && (asked == Part::Server || !invitation->lobby.empty())) return visit(*invitation);
        fault_ = gui().tr(asked == Part::Code ? "That is neither a lobby's code nor its link."_t
                                              : "That is no address. One looks like example.org:8080."_t);
    } else if (asked == Part::Token && text.empty()) {
        fault_ = gui().tr("Paste the token first."_t);
    } else if (asked == Part::Token) {
        opened_.reset();
        online().connect(bound_for_.server, {.token = text});
    } else {
        const std::string name = text.empty() ? gui().tr("Guest"_t) : text;
        if (std::string& last = services_.profile.settings.last_name; last.empty()) last = text;
        opened_.reset();
        asked == Part::Name ? online().connect(bound_for_.server, {.name = name})
                            : online().send(request::Rename{name});
    }
}

void OnlineScreen::ask(const ui::Question& question, const std::vector<ui::Option<Choice>>& options) {
    pressed_.choice = ui::online_card(gui(), question, options);
}

void OnlineScreen::prompt(const char* id, ui::Phrase title, const std::string& text) {
    pressed_.prompt = ui::prompt_card(gui(), {id, gui().tr(title), text}, prompt_, fault_);
}

void OnlineScreen::draw_connecting(const online::Client& client) {
    if (client.trouble().empty())
        return ask({"connecting", gui().tr("Connecting…"_t), client.address().authority()}, {{Choice::Back, "Back"_t}});
    const auto cause = [&] { ui::paragraph(gui(), client.trouble(), ui::colours::gold, ui::Font::Small); };
    ask({"trouble", gui().tr("No answer"_t),
         gui().tr("{} cannot be reached. The game keeps trying."_t, {client.address().authority()}), cause},
        {{Choice::Server, "Another server"_t}, {Choice::Offline, "Go offline"_t}, {Choice::Back, "Back"_t}});
}

void OnlineScreen::draw_ended(const online::Client& client) {
    const online::Refusal why = client.refusal().value_or(online::Refusal::UnknownToken);
    std::vector<ui::Option<Choice>> options{
        {Choice::Reconnect, why == online::Refusal::Replaced ? "Play here instead"_t : "Try again"_t},
        {Choice::Server, "Another server"_t},
        {Choice::Offline, "Go offline"_t}};
    if (why == online::Refusal::UnknownToken)
        options.insert(options.begin() + 1,
                       {{Choice::Enrol, "Start as a new player"_t}, {Choice::Token, "Use another token"_t}});
    ask({"ended", gui().tr("Not connected"_t), ui::refusal_words(gui(), why)}, options);
}

void OnlineScreen::draw_home(const online::Client& client) {
    ask({"online", gui().tr("Online"_t),
         client.address().authority() + "  ·  " +
             gui().tr("{} online"_t, {ui::number(gui(), client.players_online())})},
        {{Choice::QuickMatch, "Quick match"_t, gui().tr("Rating {}"_t, {std::to_string(client.rating())})},
         {Choice::MakeLobby, "Make a lobby"_t, gui().tr("for friends and bots"_t)},
         {Choice::Join, "Join a lobby"_t, gui().tr("by its code or link"_t)},
         {Choice::Tables, "Shared tables"_t, gui().tr("and today's game"_t)},
         {Choice::Account, "Account"_t, client.identity().name},
         {Choice::Back, "Back"_t}});
}

void OnlineScreen::draw_seeking(const online::Client& client) {
    const std::string title = gui().tr("Looking for a rival…"_t);
    const int bot = client.seeking().value_or(online::reply::Seeking{}).bot;
    if (bot == 0)
        return ask({"seeking", title, gui().tr("Someone near your rating of {}."_t, {std::to_string(client.rating())})},
                   {{Choice::Leave, "Cancel"_t}});
    ask({"bot offered", title, gui().tr("Nobody has come yet. You can wait on, or play a bot, which is not rated."_t)},
        {{Choice::TakeBot, "Play a bot"_t, ui::player_name(gui(), "", bot)}, {Choice::Leave, "Cancel"_t}});
}

void OnlineScreen::draw_account(const online::Client& client) {
    ask({"account", client.identity().name,
         gui().tr("On {} you are a secret token, which this device keeps. There is no password."_t,
                  {client.address().authority()})},
        {{Choice::Rename, "Change my name"_t},
         {Choice::CopyToken, "Copy my token"_t, gui().tr("for another device"_t)},
         {Choice::Token, "Use another token"_t},
         {Choice::AskToForget, "Delete my data"_t},
         {Choice::Server, "Another server"_t},
         {Choice::Offline, "Go offline"_t},
         {Choice::Back, "Back"_t}});
}

void OnlineScreen::draw_lobby(const online::Client& client) {
    const std::pair wanted(client.rules(), ui::lobby_picture_size(gui()));
    if (services_.presentation.renderer != nullptr && std::exchange(pictured_, wanted) != wanted)
        picture_ = picture_of(services_.presentation, preview_game(wanted.first.rules, pieces_in_the_picture),
                              wanted.first.look, wanted.second);
    const online::reply::Lobby& lobby = *online().lobby();
    pressed_.lobby = ui::lobby_card(gui(), {lobby, client.rules(), picture_, client.address().link_to(lobby.code),
                                            [&](online::MemberId member) { return online().greeting_of(member); },
                                            !online().up(), client.round() && client.round()->result()});
}

void OnlineScreen::draw_card() {
    const online::Client* client = online().client();
    switch (part()) {
        case Part::Offline:
            return ask({"offline", gui().tr("Online"_t), gui().tr("You are offline, and the game contacts nothing."_t)},
                       {{Choice::Reconnect, "Connect"_t, last_server_ ? last_server_->authority() : ""},
                        {Choice::Server, "Another server"_t},
                        {Choice::Back, "Back"_t}});
        case Part::Connecting: return draw_connecting(*client);
        case Part::Ended: return draw_ended(*client);
        case Part::Home: return draw_home(*client);
        case Part::Seeking: return draw_seeking(*client);
        case Part::Lobby: return draw_lobby(*client);
        case Part::Account: return draw_account(*client);
        case Part::Forgetting:
            return ask(
                {"forget", gui().tr("Delete your data?"_t),
                 gui().tr(
                     "The server deletes your name, rating and results, for good. The games on this device stay."_t)},
                {{Choice::Back, "Cancel"_t}, {Choice::Forget, "Delete it all"_t}});
        case Part::Leaving:
            return ask({"leave", gui().tr("Leave the lobby?"_t)},
                       {{Choice::Leave, "Leave"_t}, {Choice::Back, "Stay"_t}});
        case Part::Server:
            return prompt("server", "Choose a server"_t,
                          gui().tr("Anyone can host one. Give its address, or the link to a lobby on it."_t));
        case Part::Name:
            return prompt(
                "name", "What is your name?"_t,
                gui().tr("The others on {} will see it. You need no account."_t, {bound_for_.server.authority()}));
        case Part::Code: return prompt("code", "Join a lobby"_t, gui().tr("Give its code or its link."_t));
        case Part::Rename: return prompt("rename", "What is your name?"_t, "");
        case Part::Token:
            return prompt(
                "token", "Use another token"_t,
                gui().tr(
                    "Copy it from Account on the other device. It replaces this device's, so keep a copy of that if you want it."_t));
    }
}

}  // namespace roomfall::app
