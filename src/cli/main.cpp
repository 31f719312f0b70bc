#include <exception>

#include "cli/command_line.hpp"
#include "platform/console.hpp"

int main(int argc, char** argv) {
    using namespace roomfall::cli;
    try {
        return static_cast<int>(finish_output(run_command_line(roomfall::platform::start_console(argc, argv))));
    } catch (const std::exception& error) {
        // Such as a graphics driver that refuses a shader, or memory that runs out.
        return static_cast<int>(failed({error.what()}));
    }
}
