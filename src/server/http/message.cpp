#include "server/http/message.hpp"

#include <algorithm>
#include <charconv>

#include "formats/json.hpp"
#include "formats/text.hpp"

namespace roomfall::server {

HttpResponse text_response(HttpStatus status, std::string_view content_type, std::string body) {
    return {status, content_type, std::make_shared<const std::string>(std::move(body))};
}

HttpResponse json_response(const formats::Value& value) {
    return text_response(HttpStatus::Ok, "application/json", formats::to_json(value) + '\n');
}

HttpResponse error_response(HttpStatus status, std::string_view message) {
    HttpResponse response = json_response(formats::Value::Table{{"message", formats::printable(message)}});
    response.status = status;
    return response;
}

std::optional<std::string_view> Target::parameter(std::string_view name) const {
    for (std::string_view rest = query; !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find('&'));
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
        rest.remove_prefix(std::min(rest.size(), pair.size() + 1));
    }
    return std::nullopt;
}

std::optional<Target> read_target(std::string_view text) {
    if (!text.starts_with('/')) return std::nullopt;
    Target target;
    if (const std::size_t mark = text.find('?'); mark != std::string_view::npos) {
        target.query = text.substr(mark + 1);
        text = text.substr(0, mark);
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%') {
            if (text.size() - at < 3) return std::nullopt;
            const char* const digits = &text[at + 1];
            if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
            at += 2;
        }
        if (byte < ' ' || byte == 0x7f) return std::nullopt;
        target.path += static_cast<char>(byte);
    }
    return target;
}

}  // namespace roomfall::server
