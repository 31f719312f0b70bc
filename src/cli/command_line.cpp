#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/subcommand.hpp"

namespace roomfall::cli {

std::vector<Subcommand> subcommands() {
    return {
        simulate_command(),  //
        render_command(),    //
        scores_command(),    //
        rules_command(),     //
        pieces_command(),    //
        code_command(),      //
        replay_command(),    //
        clip_command(),      //
        bot_command(),       //
        perft_command(),     //
        solve_command(),     //
        puzzle_command(),    //

    };
}

std::vector<Parameter> parameters_of(const Subcommand& command) {
    std::vector<Parameter> all = command.parameters;
    all.push_back({"--data-dir", "DIR", "Keep scores, saved games and settings here, not in your own folders"});
    return all;
}

namespace {

void declare(const Subcommand& command, CLI::App& parser) {
    parser.allow_windows_style_options(false);  // A path may start with "/" there too.
    parser.allow_extras();                      // We name the nearest valid word ourselves.
    for (const Parameter& parameter : parameters_of(command)) {
        const bool flag = parameter.name.starts_with('-') && parameter.value.empty();
        CLI::Option* const option = flag ? parser.add_flag(parameter.name)->disable_flag_override()
                                         : parser.add_option(parameter.name)->type_name(parameter.value);
        option->description(parameter.help)->required(parameter.need == Need::Required);
    }
}

formats::Error unexpected(const std::string& word, const Subcommand& command) {
    std::vector<std::string> known;
    const bool option = word.size() > 1 && word.starts_with('-');
    if (option) {
        known = {"--help"};
        for (const Parameter& parameter : parameters_of(command)) {
            if (parameter.name.starts_with('-')) known.push_back(parameter.name);
        }
        if (command.name.empty()) known.emplace_back("--version");
    } else if (command.name.empty()) {
        for (const Subcommand& other : subcommands()) known.push_back(other.name);
    } else {
        return {command.name + ": one argument too many: " + formats::in_quotes(word)};
    }
    const std::vector<std::string_view> names(known.begin(), known.end());
    return {formats::unknown_name(option ? "option" : "command", word, names)};
}

std::optional<formats::Error> find_extra(const Subcommand& command, const CLI::App& parser) {
    for (const std::string& word : parser.remaining()) {
        if (word != "--") return unexpected(word, command);
    }
    return std::nullopt;
}

formats::Result<Arguments> collect(const Subcommand& command, const CLI::App& parser, Arguments arguments) {
    for (const Parameter& parameter : parameters_of(command)) {
        const CLI::Option* const option = parser.get_option(parameter.name);
        if (option->empty()) continue;
        if (option->results().back().empty()) return formats::fail(parameter.name, "must not be empty");
        arguments.set(parameter.name, option->results().back());
    }
    return arguments;
}

// The whole command line: the play options, then perhaps a subcommand with its own.
class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "roomfall " ROOMFALL_VERSION, "Print the version and exit");
        app_.footer("Exit status: 0 done, 1 failed, 2 bad input.");
        declare(play_, app_);
        app_.require_subcommand(0, 1);
        for (const Subcommand& command : subcommands_)
            declare(command, *app_.add_subcommand(command.name, command.summary));
    }

    Exit run(std::vector<std::string> words) {
        std::reverse(words.begin(), words.end());  // CLI11 takes them from the back.
        try {
            app_.parse(words);
        } catch (const CLI::CallForVersion& version) {
            print(std::string(version.what()) + '\n');
            return Exit::Done;
        } catch (const CLI::CallForHelp&) {
            print(app_.help());
            return Exit::Done;
        } catch (const CLI::ParseError& error) {
            // A misspelt option is the likelier cause of a missing one.
            return bad_input(first_extra().value_or(formats::Error{std::string(error.what()) + "; see --help"}));
        }
        const formats::Result<Arguments> arguments = all_arguments();
        return arguments ? chosen().run(*arguments) : bad_input(arguments.error());
    }

private:
    const Subcommand& chosen() const {
        for (const Subcommand& command : subcommands_) {
            if (app_.got_subcommand(command.name)) return command;
        }
        return play_;
    }

    std::optional<formats::Error> first_extra() const {
        if (auto extra = find_extra(play_, app_)) return extra;
        return &chosen() == &play_ ? std::nullopt : find_extra(chosen(), *app_.get_subcommand(chosen().name));
    }

    formats::Result<Arguments> all_arguments() const {
        if (const auto extra = first_extra()) return formats::fail(*extra);
        formats::Result<Arguments> before = collect(play_, app_, {});
        const Subcommand& command = chosen();
        if (!before || &command == &play_) return before;
        for (const Parameter& parameter : play_.parameters) {
            if (before->has(parameter.name)) {
                return formats::fail(parameter.name, "is for playing, and cannot come before \"" + command.name + '"');
            }
        }
        return collect(command, *app_.get_subcommand(command.name), *before);
    }

    Subcommand play_ = play_command();
    std::vector<Subcommand> subcommands_ = subcommands();
    CLI::App app_{play_.summary, "roomfall"};
};

}  // namespace

Exit run_command_line(std::vector<std::string> words) { return Parser().run(std::move(words)); }

}  // namespace roomfall::cli
