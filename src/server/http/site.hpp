#pragma once

#include <filesystem>
#include <map>

#include "server/http/message.hpp"

namespace roomfall::server {

// The page sets its own styles and has one script of its own. It may be sent to play on any server.
inline constexpr std::string_view content_security_policy =
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws: wss:; object-src 'none'; base-uri 'none'; form-action 'self'";

// The web page's folder. A file is read and packed once, and again when it changes, so a release can be copied in at
// any time. Nothing outside the folder is given out, wherever a link leads, and nothing whose name begins with a dot.
class Site {
public:
    explicit Site(std::filesystem::path folder) : folder_(std::move(folder)) {}

    bool has_page() const;
    // `path` is a Target's.
    HttpResponse get(const std::string& path, bool takes_gzip);

private:
    struct File {
        std::filesystem::file_time_type written;
        HttpResponse plain;
        HttpResponse gzipped;
    };

    // Null if there is none.
    const File* find(const std::string& name);

    std::filesystem::path folder_;
    std::map<std::filesystem::path, File> files_;
};

}  // namespace roomfall::server
