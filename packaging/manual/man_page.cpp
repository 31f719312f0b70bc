#include <fmt/format.h>

#include "formats/rule_keys.hpp"
#include "formats/rules_file.hpp"
#include "formats/toml.hpp"
#include "manual.hpp"

namespace roomfall::manual {
namespace {

// A bare hyphen would be set as a dash, which cannot be pasted into a shell.
std::string roff(std::string_view text) { return escaped(text, "\\-"); }
std::string bold(std::string_view text) { return "\\fB" + roff(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + roff(text) + "\\fR"; }

std::string as_typed(const cli::Parameter& parameter) {
    if (!is_option(parameter)) return italic(parameter.name);
    return bold(parameter.name) + (parameter.value.empty() ? "" : "\\~" + italic(parameter.value));
}

std::string entry(const std::string& term, std::string_view meaning) {
    return fmt::format(".TP\n{}\n\\&{}{}\n", term, roff(meaning), meaning.ends_with('.') ? "" : ".");
}

std::string entries(const std::vector<cli::Parameter>& parameters) {
    std::string text;
    for (const cli::Parameter& parameter : parameters) text += entry(as_typed(parameter), parameter.help);
    return text;
}

std::string usage(const cli::Subcommand& command) {
    std::string text = fmt::format(".SY \"roomfall{}{}\"\n", command.name.empty() ? "" : " ", roff(command.name));
    for (const cli::Parameter& parameter : command.parameters) {
        text += parameter.need == cli::Need::Required ? as_typed(parameter) + '\n' : '[' + as_typed(parameter) + "]\n";
    }
    return text;
}

}  // namespace

std::string man_page(std::string_view outline) {
    const cli::Subcommand play = cli::play_command();
    std::string synopsis = usage(play);
    std::string commands;
    for (const cli::Subcommand& command : cli::subcommands()) {
        synopsis += usage(command);
        commands +=
            fmt::format(".SS {}\n{}.\n{}", roff(command.name), roff(command.summary), entries(command.parameters));
    }
    std::string presets;
    for (const std::string_view name : formats::preset_names) {
        presets += entry(bold(name), formats::find_preset(name)->look.blurb);
    }
    const std::string rules =
        formats::to_toml(rules_table(formats::default_preset().rules, formats::BuiltInPieces::ByName));
    return fmt::format(fmt::runtime(outline), fmt::arg("synopsis", synopsis),
                       fmt::arg("options", entries(play.parameters)),
                       fmt::arg("common_options", entries(cli::parameters_of({}))), fmt::arg("commands", commands),
                       fmt::arg("presets", presets), fmt::arg("rules", roff(rules)));
}

}  // namespace roomfall::manual
