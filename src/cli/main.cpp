#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    using namespace roomfall::cli;
    prepare_streams();
    return static_cast<int>(finish_output(run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc})));
}
