#include "cli/output.hpp"

#include <algorithm>

#include "platform/console.hpp"

namespace roomfall::cli {

void print(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\n\t"), text.size());
        (shown += formats::printable(text.substr(0, end))) += text.substr(end, 1);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    platform::write_output(shown);
}

void tell(std::string_view message) { platform::report(message); }

Exit failed(const formats::Error& error) {
    platform::report_failure(error.message);
    return Exit::Failed;
}

Exit bad_input(const formats::Error& error) {
    platform::report_failure(error.message);
    return Exit::BadInput;
}

Exit finish_output(Exit status) {
    if (platform::flush_output()) return status;
    return failed({"standard output cannot be written"});
}

formats::Result<formats::RulesFile> open_rules(const std::string& name_or_path) {
    formats::Remarks remarks;
    auto file = formats::load_rules(name_or_path, remarks);
    for (const std::string& remark : remarks) tell(remark);
    return file;
}

formats::Result<formats::Script> open_script(const std::string& argument) {
    formats::Remarks remarks;
    auto script = formats::load_script(argument, remarks);
    for (const std::string& remark : remarks) tell(remark);
    return script;
}

}  // namespace roomfall::cli
