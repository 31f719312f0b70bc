#include <exception>

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    using namespace roomfall::cli;
    prepare_streams();
    try {
        return static_cast<int>(finish_output(run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc})));
    } catch (const std::exception& error) {
        // Such as a graphics driver that refuses a shader, or memory that runs out.
        return static_cast<int>(failed({error.what()}));
    }
}
