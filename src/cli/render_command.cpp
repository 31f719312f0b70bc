#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "cli/subcommand.hpp"
#include "formats/code.hpp"
#include "formats/limits.hpp"
#include "formats/script.hpp"
#include "platform/disk_storage.hpp"
#include "platform/snapshot.hpp"
#include "render/image_file.hpp"

// The two commands that draw.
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

play::Span best_moment_of(const formats::Record& record) {
    play::HighlightFinder finder(record);
    while (!finder.done()) finder.work();
    return finder.best();
}

// With one end given, it is as long as usual. An end that is past the record's is the record's.
formats::Result<play::Span> span_asked_for(const Arguments& arguments, const formats::Record& record) {
    if (!arguments.has("--from") && !arguments.has("--to")) return best_moment_of(record);
    const formats::Result<std::uint64_t> from = arguments.number("--from", 0, 0, formats::max_ticks);
    if (!from) return formats::fail(from.error());
    const auto to = arguments.number("--to", *from + play::usual_clip, 1, formats::max_ticks + play::usual_clip);
    if (!to) return formats::fail(to.error());

    play::Span span{static_cast<Tick>(*from), std::min(static_cast<Tick>(*to), play::whole_of(record).to)};
    if (!arguments.has("--from")) span.from = std::max<Tick>(0, span.to - play::usual_clip);
    if (span.from > record.ticks())
        return formats::fail("--from", fmt::format("the record ends at tick {}, before {}", record.ticks(), span.from));
    if (span.length() <= 0)
        return formats::fail("--to", fmt::format("must be after --from, which is {}, not {}", span.from, span.to));
    if (span.length() > play::longest_clip) {
        return formats::fail("--to",
                             fmt::format("a clip is at most {} ticks ({} seconds) long, not {}", play::longest_clip,
                                         play::longest_clip / ticks_per_second, span.length()));
    }
    return span;
}

Exit run_clip(const Arguments& arguments) {
    formats::Result<formats::Record> record =
        formats::argument_source(arguments.text("RECORD"), formats::max_json_bytes)
            .and_then(unpacker(formats::CodeKind::Record))
            .and_then(formats::read_record);
    if (!record) return bad_input(record.error());
    const formats::Result<play::Span> span = span_asked_for(arguments, *record);
    if (!span) return bad_input(span.error());

    platform::DiskStorage storage(arguments.data_dir());
    const formats::Result<std::string> clip = platform::draw_clip(storage, std::move(*record), *span);
    const auto written =
        clip.and_then([&](const auto& bytes) { return write_picture(arguments.text("--out"), bytes); });
    if (!written) return failed(written.error());
    tell(fmt::format("drew ticks {} to {}, in {} bytes", span->from, span->to, clip->size()));
    return Exit::Done;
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

Subcommand clip_command() {
    return {"clip",
            "Draw a record's best moment, or a span of it, as a GIF, with no display",
            {{"RECORD", "", "A record, or - for standard input", Need::Required},
             {"--out", "FILE.gif", "Where the animation goes", Need::Required},
             {"--from", "TICK", "Its start, at 60 ticks a second; with only --to, ten seconds before that"},
             {"--to", "TICK", "Its end, at most a minute later; with only --from, ten seconds later"}},
            run_clip};
}

}  // namespace roomfall::cli
