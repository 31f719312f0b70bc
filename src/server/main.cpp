#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <cstdlib>

#include "server/program/host_commands.hpp"
#include "server/program/serve.hpp"

namespace roomfall::server {
namespace {

namespace fs = std::filesystem;

constexpr int status_of_failure = 1;
constexpr int status_of_misuse = 2;

fs::path usual_data_dir() {
    const char* const data = std::getenv("XDG_DATA_HOME");
    const char* const home = std::getenv("HOME");
    return (data && *data ? fs::path(data) : fs::path(home ? home : ".") / ".local/share") / "roomfall-server";
}

// Where the package has it, or else where run.sh builds it.
fs::path usual_site() {
    std::error_code error;
    const fs::path top = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
    return fs::exists(top / "run.sh", error) ? top / "build-web" : top / "share/roomfall-server/site";
}

int failed(const std::string& message, int status) {
    std::fputs(("roomfall-server: " + formats::printable(message) + '\n').c_str(), stderr);
    return status;
}

class CommandLine {
public:
    CommandLine() {
        parser_.set_version_flag("--version", "roomfall-server " ROOMFALL_VERSION);
        parser_.option_defaults()->always_capture_default()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        parser_.fallthrough()->require_subcommand(0, 1);
        declare_options();
        declare_commands();
    }

    int run(int argc, char** argv) {
        try {
            parser_.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return parser_.exit(help);
        } catch (const CLI::ParseError& error) {
            return failed(std::string(error.what()) + "; see --help", status_of_misuse);
        }
        if (data_dir_.empty() || site_.empty()) return failed("a folder's name must not be empty", status_of_misuse);
        options_.database = fs::path(data_dir_) / "roomfall.sqlite";
        options_.site = site_;
        options_.listener.port = static_cast<std::uint16_t>(port_);
        const Result<void> done = command_ ? run_command() : run_server();
        return done ? 0 : failed(done.error().message, status_of_failure);
    }

private:
    using Command = std::function<Result<std::string>(Database&)>;

    void declare_options() {
        const auto text = [this](const char* name, const char* kind, std::string& value, const char* help) {
            parser_.add_option(name, value, help)->type_name(kind);
        };
        const auto number = [this](const char* name, int& value, int least, int most, const char* help) {
            return parser_.add_option(name, value, help)
                ->type_name("N")
                ->check(CLI::Range(least, most).description(""));
        };
        const auto limit = [&](const char* name, int& value, const char* help, int least = 1) {
            number(name, value, least, 1'000'000, help)->group("Limits");
        };
        text("--listen", "ADDRESS", options_.listener.address, "Listen there; 0.0.0.0 is open to the network");
        number("--port", port_, 0, 65535, "Listen on this port; 0 takes a free one");
        text("--data-dir", "DIR", data_dir_, "Keep the database here");
        text("--site", "DIR", site_, "Serve the web page from here");
        text("--proxy", "ADDRESS", options_.listener.proxy, "Believe the X-Forwarded-For of requests from there");

        Limits& hub = options_.limits;
        HttpLimits& http = options_.listener.limits;
        limit("--connections", hub.connections, "Players and watchers, in all");
        limit("--connections-per-address", hub.connections_per_address, "The same, from one address");
        limit("--enrolments-per-address", hub.enrolments_per_address, "New players in an hour, from one address");
        limit("--lobbies", hub.lobbies, "Lobbies, in all");
        limit("--bots", hub.bots, "Bots, in all", 0);
        limit("--http-connections", http.connections, "HTTP connections, in all");
        limit("--http-connections-per-address", http.connections_per_address, "The same, from one address");
        limit("--requests-per-address", http.requests_per_address, "HTTP requests in a second, from one address");
    }

    void declare_commands() {
        const auto command = [this](const char* name, const char* help, Command action) {
            return parser_.add_subcommand(name, help)->callback([this, action = std::move(action)] {
                command_ = action;
            });
        };
        const auto of_a_player = [&](const char* name, const char* help, Command action) {
            command(name, help, std::move(action))
                ->add_option("PLAYER", player_, "Their number, which `players` gives")
                ->type_name("")
                ->default_str("")
                ->required();
        };
        const auto with_a_word = [this](CLI::App* parser, const char* name, const char* help) {
            return parser->add_option(name, word_, help)->type_name("");
        };

        CLI::App* const players = command("players", "List players, with their numbers", [this](Database& database) {
            return record_.empty() ? host::list_players(database, word_) : host::list_players_in(database, record_);
        });
        with_a_word(players, "NAME", "Any part of their name")
            ->excludes(players->add_option("--record", record_, "Those who played this record")->type_name("ID"));
        with_a_word(command("remove-record", "Delete a record, and its row in a table",
                            [this](Database& database) { return host::remove_record(database, word_); }),
                    "ID", "As a table's row gives it")
            ->required();
        of_a_player("remove-name", "Take a player's name away",
                    [this](Database& database) { return host::remove_name(database, player_); });
        of_a_player("bar", "Keep a player out, and hide their rows",
                    [this](Database& database) { return host::set_barred(database, player_, true); });
        of_a_player("unbar", "Let a barred player back in",
                    [this](Database& database) { return host::set_barred(database, player_, false); });
        with_a_word(command("backup", "Copy the database, as of one moment",
                            [this](Database& database) { return host::back_up(database, word_); }),
                    "FILE", "It must not be there yet")
            ->required();
    }

    Result<void> run_server() const {
        std::error_code error;
        if (parser_.count("--site") > 0 && !fs::is_directory(options_.site, error))
            return formats::fail("--site", formats::in_quotes(site_) + " is not a folder");
        return serve(options_);
    }

    Result<void> run_command() const {
        // To make an empty one would hide a mistaken --data-dir.
        if (std::error_code error; !fs::exists(options_.database, error)) {
            return formats::fail(options_.database.string(),
                                 error ? error.message() : "there is no database; give the server's --data-dir");
        }
        const Result<std::unique_ptr<Database>> database = Database::open(options_.database);
        if (!database) return formats::fail(database.error());
        const Result<std::string> said = command_(**database);
        if (!said) return formats::fail(said.error());
        std::fputs(said->c_str(), stdout);
        return {};
    }

    CLI::App parser_{
        "Serves Roomfall's web page, matches and tables on one port. With a command, it does that instead.",
        "roomfall-server"};
    ServeOptions options_;
    int port_ = options_.listener.port;
    std::string data_dir_ = usual_data_dir();
    std::string site_ = usual_site();

    Command command_;
    PlayerId player_ = 0;
    std::string word_;
    std::string record_;
};

}  // namespace
}  // namespace roomfall::server

int main(int argc, char** argv) {
    using namespace roomfall::server;
    try {
        return CommandLine().run(argc, argv);
    } catch (const std::exception& error) {
        return failed(error.what(), status_of_failure);
    }
}
