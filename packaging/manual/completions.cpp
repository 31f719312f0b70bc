#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <span>

#include "formats/pieces.hpp"
#include "formats/rules_file.hpp"
#include "manual.hpp"

namespace roomfall::manual {
namespace {

enum class Paths : std::uint8_t { None, Files, Folders };

// What Tab offers for a value.
struct Offer {
    std::string words;  // Parted by spaces.
    Paths paths = Paths::None;
    std::string extension;  // Of the files; empty for any.
};

Offer offer_for(const cli::Parameter& parameter) {
    const std::string& value = value_of(parameter);
    if (value == "RULES") return {fmt::to_string(fmt::join(formats::preset_names, " ")), Paths::Files, "toml"};
    if (value == "SET") return {fmt::to_string(fmt::join(formats::piece_set_names, " ")), Paths::Files, "toml"};
    if (value == "FILE.png") return {"", Paths::Files, "png"};
    if (value == "FILE.gif") return {"", Paths::Files, "gif"};
    if (value == "DIR") return {"", Paths::Folders};
    if (value == "WxH") return {"1280x720 1920x1080 2560x1440"};
    if (value == "1-5") return {"1 2 3 4 5"};
    if (value == "N" || value == "TICK" || value == "URL" || value == "CODE") return {};
    return {"", Paths::Files};
}

// Playing, which has no name, and then the subcommands; each with all that it takes.
std::vector<cli::Subcommand> all_commands() {
    std::vector<cli::Subcommand> commands = cli::subcommands();
    commands.insert(commands.begin(), cli::play_command());
    for (cli::Subcommand& command : commands) {
        command.parameters = parameters_of(command);
        command.parameters.push_back({"--help", "", "Print a summary of the options and exit"});
    }
    commands.front().parameters.push_back({"--version", "", "Print the version and exit"});
    return commands;
}

std::string subcommand_names() {
    std::vector<std::string> names;
    for (const cli::Subcommand& command : cli::subcommands()) names.push_back(command.name);
    return fmt::to_string(fmt::join(names, " "));
}

// For bash and zsh.
std::string single_quoted(std::string_view text) {
    std::string result = "'";
    for (const char character : text) result += character == '\'' ? R"('\'')" : std::string(1, character);
    return result + '\'';
}

std::string bash_action(const Offer& offer) {
    const std::string paths = offer.paths == Paths::Folders ? "_filedir -d; "
                              : offer.paths == Paths::Files ? "_filedir " + single_quoted(offer.extension) + "; "
                                                            : "";
    return paths + "offered=" + single_quoted(offer.words);
}

std::string zsh_specification(const cli::Parameter& parameter) {
    std::string text = parameter.need == cli::Need::Optional ? ":" : "";
    if (is_option(parameter)) {
        text =
            fmt::format("{}{}[{}]", parameter.name, parameter.value.empty() ? "" : "=", escaped(parameter.help, "[]:"));
        if (parameter.value.empty()) return text;
    }
    const Offer offer = offer_for(parameter);
    std::string choices;
    if (!offer.words.empty()) choices += fmt::format(R"x( "names:name:({})")x", offer.words);
    if (offer.paths == Paths::Folders) choices += R"( "folders:folder:_files -/")";
    if (offer.paths == Paths::Files) {
        choices +=
            fmt::format(R"( "files:file:_files{}{}")", offer.extension.empty() ? "" : " -g \\*.", offer.extension);
    }
    return fmt::format("{}:{}: {}{}", text, value_of(parameter), choices.empty() ? "" : "_alternative",
                       escaped(choices, ":"));
}

std::string zsh_specifications(const cli::Subcommand& command, int indent) {
    std::string text;
    for (const cli::Parameter& parameter : command.parameters) {
        text += " \\\n" + std::string(indent, ' ') + single_quoted(zsh_specification(parameter));
    }
    return text;
}

std::string fish_quoted(std::string_view text) { return '\'' + escaped(text, "\\'") + '\''; }

std::string fish_switches(const cli::Parameter& parameter) {
    std::string text;
    if (is_option(parameter)) {
        text = fmt::format(" -l {} -d {}", parameter.name.substr(2), fish_quoted(parameter.help));
        if (parameter.value.empty()) return text;
        text += " -x";
    }
    Offer offer = offer_for(parameter);
    if (offer.paths == Paths::Folders) offer.words += " (__fish_complete_directories)";
    if (offer.paths == Paths::Files) {
        offer.words += offer.extension.empty() ? " (__fish_complete_path (commandline -ct))"
                                               : " (__fish_complete_suffix ." + offer.extension + ')';
    }
    return offer.words.empty() ? text : text + " -a " + fish_quoted(formats::trimmed(offer.words));
}

}  // namespace

std::string bash_completion() {
    std::set<std::string> with_values;
    std::string cases;
    for (const cli::Subcommand& command : all_commands()) {
        const auto add_case = [&](const std::string& place, const std::string& action) {
            cases += fmt::format("        '{}:{}') {} ;;\n", command.name, place, action);
        };
        std::vector<std::string> options;
        int place = 0;
        for (const cli::Parameter& parameter : command.parameters) {
            if (is_option(parameter)) options.push_back(parameter.name);
            if (value_of(parameter).empty()) continue;
            if (is_option(parameter)) with_values.insert(parameter.name);
            add_case(is_option(parameter) ? parameter.name : std::to_string(place++),
                     bash_action(offer_for(parameter)));
        }
        add_case("-", fmt::format("offered='{}'", fmt::join(options, " ")));
        if (command.name.empty()) add_case("0", bash_action({subcommand_names()}));
    }
    return fmt::format(R"sh(# shellcheck shell=bash disable=SC2034
_roomfall() {{
    local cur prev words cword split
    _init_completion -s || return

    # The word being typed is the value of an option, an option ("-"), or the argument at a place from 0.
    local i command='' place=0 offered=''
    for ((i = 1; i < cword; ++i)); do
        case ${{words[i]}} in
            {0}) ((++i)) ;;
            -?*) ;;
            *) if [[ $command ]]; then ((++place)); else command=${{words[i]}}; fi ;;
        esac
    done
    if ((i > cword)) || [[ $split == true ]]; then
        place=$prev
    elif [[ $cur == -* ]]; then
        place=-
    fi

    case $command:$place in
{1}    esac
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -W "$offered" -- "$cur")
}}
complete -F _roomfall roomfall
)sh",
                       fmt::join(with_values, " | "), cases);
}

std::string zsh_completion() {
    const std::vector<cli::Subcommand> commands = all_commands();
    std::string summaries;
    std::string cases;
    for (const cli::Subcommand& command : std::span(commands).subspan(1)) {
        summaries += "    " + single_quoted(command.name + ':' + command.summary) + '\n';
        cases += fmt::format("    {}) _arguments{} ;;\n", command.name, zsh_specifications(command, 8));
    }
    return fmt::format(R"sh(#compdef roomfall

local curcontext=$curcontext state state_descr line
local -A opt_args
local -a subcommands=(
{})

_arguments -C{} \
    '1: : _describe subcommand subcommands' \
    '*:: :->subcommand' && return

[[ $state == subcommand ]] || return
case $words[1] in
{}esac
)sh",
                       summaries, zsh_specifications(commands.front(), 4), cases);
}

std::string fish_completion() {
    const std::string before_subcommand =
        "complete -c roomfall -n 'not __fish_seen_subcommand_from " + subcommand_names() + '\'';
    std::string text = "complete -c roomfall -f\n";
    for (const cli::Subcommand& command : all_commands()) {
        std::string start = before_subcommand;
        if (!command.name.empty()) {
            text += fmt::format("\n{} -a {} -d {}\n", start, command.name, fish_quoted(command.summary));
            start = "complete -c roomfall -n '__fish_seen_subcommand_from " + command.name + '\'';
        }
        for (const cli::Parameter& parameter : command.parameters) text += start + fish_switches(parameter) + '\n';
    }
    return text;
}

}  // namespace roomfall::manual
