#include "server/http/site.hpp"

#include <fmt/format.h>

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

}  // namespace

bool Site::has_page() const {
    std::error_code error;
    return std::filesystem::is_regular_file(folder_ / "index.html", error);
}

HttpResponse Site::get(const std::string& path) {
    if (path.find("/.") == std::string::npos && path.find('\\') == std::string::npos) {
        const std::string name = path.substr(1) + (path.ends_with('/') ? "index.html" : "");
        if (std::optional<HttpResponse> found = find(name)) return std::move(*found);
    }
    if (path == "/") return text_response(HttpStatus::Ok, html_type, std::string(page_of_no_site));
    return error_response(HttpStatus::NotFound, "there is nothing at " + formats::in_quotes(path));
}

std::optional<HttpResponse> Site::find(const std::string& name) {
    const formats::Result<std::filesystem::path> file = formats::path_inside(folder_, name);
    if (!file) return std::nullopt;
    std::error_code error;
    const auto written = std::filesystem::last_write_time(*file, error);
    const std::uintmax_t size = std::filesystem::file_size(*file, error);
    if (error) return std::nullopt;
    if (const auto kept = files_.find(*file); kept != files_.end()) {
        if (kept->second.written == written && kept->second.response.body->size() == size) return kept->second.response;
    }

    formats::Result<std::string> bytes = formats::read_file(*file, largest_site_file);
    if (!bytes) return std::nullopt;
    HttpResponse response = text_response(HttpStatus::Ok, content_type_of(*file), std::move(*bytes));
    // By its contents, so that a release costs players only the files that differ.
    response.etag = fmt::format("\"{:x}\"", std::hash<std::string>{}(*response.body));
    files_[*file] = {written, response};
    return response;
}

}  // namespace roomfall::server
