#include "server/http/site.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <utility>

#include "formats/files.hpp"

namespace roomfall::server {
namespace {

constexpr std::size_t largest_site_file = std::size_t{64} << 20;
constexpr std::string_view html_type = "text/html; charset=utf-8";

constexpr std::string_view page_of_no_site = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Roomfall</title>
<style>body { max-width: 34em; margin: 3em auto; padding: 1em; font: 18px/1.5 system-ui; }</style>
<h1>Roomfall</h1>
<p>This server is running, but it has no web page to give out.
<p>To play here, give this address to the game on its online page, or run <code>roomfall --server ADDRESS</code>.
<p>If the server is yours, <code>./run.sh serve</code> builds the page, and <code>--site FOLDER</code> says where it is.
</html>
)";

std::string_view content_type_of(const std::filesystem::path& file) {
    constexpr std::pair<std::string_view, std::string_view> types[] = {
        {".html", html_type},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".json", "application/json"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".ico", "image/vnd.microsoft.icon"},
    };
    for (const auto& [extension, type] : types) {
        if (file.extension() == extension) return type;
    }
    return "application/octet-stream";
}

// The matches wait for this, once for each release. The best packing would take several times as long, to save little.
std::string gzipped(std::string_view bytes) {
    constexpr int level = 4;
    constexpr int with_gzip_header = 16;
    z_stream stream{};
    deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS + with_gzip_header, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

}  // namespace

bool Site::has_page() const {
    std::error_code error;
    return std::filesystem::is_regular_file(folder_ / "index.html", error);
}

HttpResponse Site::get(const std::string& path, bool takes_gzip) {
    if (path.find("/.") == std::string::npos && path.find('\\') == std::string::npos) {
        const std::string name = path.substr(1) + (path.ends_with('/') ? "index.html" : "");
        if (const File* const file = find(name)) return takes_gzip ? file->gzipped : file->plain;
    }
    if (path == "/") return text_response(HttpStatus::Ok, html_type, std::string(page_of_no_site));
    return error_response(HttpStatus::NotFound, "there is nothing at " + formats::in_quotes(path));
}

const Site::File* Site::find(const std::string& name) {
    const formats::Result<std::filesystem::path> path = formats::path_inside(folder_, name);
    if (!path) return nullptr;
    std::error_code error;
    const auto written = std::filesystem::last_write_time(*path, error);
    const std::uintmax_t size = std::filesystem::file_size(*path, error);
    if (error) return nullptr;
    if (const auto kept = files_.find(*path); kept != files_.end()) {
        if (kept->second.written == written && kept->second.plain.body->size() == size) return &kept->second;
    }

    formats::Result<std::string> bytes = formats::read_file(*path, largest_site_file);
    if (!bytes) return nullptr;
    File& file = files_[*path];
    file.written = written;
    file.gzipped = text_response(HttpStatus::Ok, content_type_of(*path), gzipped(*bytes));
    file.gzipped.gzipped = true;
    file.plain = text_response(HttpStatus::Ok, content_type_of(*path), std::move(*bytes));
    // By their contents, so that a release costs players only the files that differ.
    for (HttpResponse* const response : {&file.plain, &file.gzipped}) {
        response->etag = fmt::format("\"{:x}\"", std::hash<std::string>{}(*response->body));
    }
    return &file;
}

}  // namespace roomfall::server
