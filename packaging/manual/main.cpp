// Reads roomfall.6.in in the working folder, and writes the manual page and the completions there.
#include <fstream>
#include <iostream>

#include "formats/files.hpp"
#include "manual.hpp"

namespace {

void write_text(const char* name, const std::string& text) {
    std::ofstream file(name);
    if (!(file << text << std::flush)) throw std::runtime_error(std::string(name) + " cannot be written");
}

}  // namespace

int main() try {
    using namespace roomfall;
    const auto outline = formats::read_file("roomfall.6.in", 1 << 20);
    if (!outline) throw std::runtime_error(outline.error().message);
    write_text("roomfall.6", manual::man_page(*outline));
    write_text("roomfall.bash", manual::bash_completion());
    write_text("roomfall.zsh", manual::zsh_completion());
    write_text("roomfall.fish", manual::fish_completion());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
