#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/value.hpp"

// HTTP, as far as the routes need it.
namespace roomfall::server {

enum class HttpStatus : std::uint16_t {
    Ok = 200,
    NotModified = 304,
    BadRequest = 400,
    NotFound = 404,
    MethodNotAllowed = 405,
    ContentTooLarge = 413,
    UpgradeRequired = 426,
    TooManyRequests = 429,
    HeadersTooLarge = 431,
    ServerError = 500,
};

struct HttpRequest {
    std::string_view method;
    std::string_view target;
    std::string_view if_none_match;
    bool takes_gzip = false;
};

// The answer to HEAD is that to GET, and is sent without its body.
struct HttpResponse {
    HttpStatus status = HttpStatus::Ok;
    std::string_view content_type;
    std::shared_ptr<const std::string> body;  // Never null. All who are fetching one file share it.
    std::string etag;
    bool gzipped = false;
};

HttpResponse text_response(HttpStatus status, std::string_view content_type, std::string body);
HttpResponse json_response(const formats::Value& value);
HttpResponse error_response(HttpStatus status, std::string_view message);

// What a request asks for.
struct Target {
    std::string path;  // With its escapes undone. It begins with a slash, and has no control character.
    std::string query;

    // As it was sent, with any escapes.
    std::optional<std::string_view> parameter(std::string_view name) const;
};

std::optional<Target> read_target(std::string_view text);

}  // namespace roomfall::server
