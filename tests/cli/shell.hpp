#pragma once

#include <sys/wait.h>

#include "support/scratch_folder.hpp"

namespace roomfall::test {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

// Runs commands that name the real program, with no display, in a scratch folder that is also the home folder.
class Shell : public ScratchFolder {
public:
    Ran run(const std::string& command) const {
        write(".command",
              "unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME\n"
              "export HOME=\"$PWD\" PATH=\"" ROOMFALL_PROGRAM_DIR ":$PATH\"\n" +
                  command);
        // NOLINTNEXTLINE(bugprone-command-processor): a shell is what is wanted.
        const int status = std::system(("cd '" + path().string() + "' && sh .command >.out 2>.err </dev/null").c_str());
        return {WEXITSTATUS(status), contents_of(*this / ".out"), contents_of(*this / ".err")};
    }
};

}  // namespace roomfall::test
