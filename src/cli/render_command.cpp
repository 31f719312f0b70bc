#include <cerrno>
#include <cstring>
#include <fstream>

#include "cli/subcommand.hpp"
#include "formats/script.hpp"
#include "platform/disk_storage.hpp"
#include "platform/snapshot.hpp"
#include "render/image_file.hpp"

namespace roomfall::cli {
namespace {

formats::Result<void> write_picture(const std::string& path, const std::string& bytes) {
    errno = 0;
    std::ofstream file(formats::path_of(path), std::ios::binary);
    file << bytes;
    file.close();
    if (file.fail()) return formats::fail(path, std::string("cannot be written: ") + std::strerror(errno));
    return {};
}

Exit run_render(const Arguments& arguments) {
    const formats::Result<WindowSize> size = arguments.window_size("--window");
    if (!size) return bad_input(size.error());
    const formats::Result<formats::Script> script = open_script(arguments.text("SCRIPT"));
    if (!script) return bad_input(script.error());

    platform::DiskStorage storage(arguments.data_dir());
    const auto written =
        platform::snapshot(storage, *script, {size->width, size->height}).and_then([&](const scene::Image& picture) {
            return write_picture(arguments.text("--out"), render::encode_png(picture));
        });
    return written ? Exit::Done : failed(written.error());
}

}  // namespace

Subcommand render_command() {
    return {"render",
            "Draw the state that a script reaches, with no display",
            {script_argument(),
             {"--out", "FILE.png", "Where the picture goes", Need::Required},
             {"--window", "WxH", "The picture's size; 1280x720 by default"}},
            run_render};
}

}  // namespace roomfall::cli
