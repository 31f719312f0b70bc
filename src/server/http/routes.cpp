#include "server/http/routes.hpp"

#include <charconv>

#include "server/tables/answer.hpp"

namespace roomfall::server {
namespace {

using formats::Value;

HttpResponse unreadable(const formats::Error& error) { return error_response(HttpStatus::ServerError, error.message); }

HttpResponse names_response(Database& database, Date now) {
    const Result<std::vector<std::string>> names = table_names(database, now);
    return names ? json_response(*names) : unreadable(names.error());
}

HttpResponse table_response(Database& database, const std::string& name, int page) {
    const Result<std::optional<online::reply::Table>> found = table_page(database, name, page);
    if (!found) return unreadable(found.error());
    const std::optional<online::reply::Table>& table = *found;
    if (!table) return error_response(HttpStatus::NotFound, "there is no table " + formats::in_quotes(name));
    Value::List rows;
    for (const online::TableRow& row : table->rows) {
        rows.emplace_back(Value::Table{{"rank", row.rank},
                                       {"name", row.name},
                                       {"score", row.score},
                                       {"ticks", row.ticks},
                                       {"date", formats::date_text(row.date)},
                                       {"record", row.record}});
    }
    return json_response(rows);
}

HttpResponse record_response(Database& database, const std::string& id) {
    const Result<std::optional<std::string>> found = database.record(id);
    if (!found) return unreadable(found.error());
    const std::optional<std::string>& text = *found;
    if (!text) return error_response(HttpStatus::NotFound, "there is no record " + formats::in_quotes(id));
    return text_response(HttpStatus::Ok, "application/json", *text);
}

std::optional<int> page_asked_in(const Target& target) {
    const std::string_view text = target.parameter("page").value_or("1");
    int page = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), page);
    if (error != std::errc{} || end != text.data() + text.size() || page < 1) return std::nullopt;
    return page;
}

}  // namespace

Routes::Routes(Site site, Worker& worker, std::function<std::string()> metrics, std::function<Date()> date)
    : site_(std::move(site)), worker_(worker), metrics_(std::move(metrics)), date_(std::move(date)) {}

void Routes::answer(const HttpRequest& request, Respond respond) {
    if (request.method != "GET" && request.method != "HEAD")
        return respond(error_response(HttpStatus::MethodNotAllowed, "only GET and HEAD are served"));
    const std::optional<Target> target = read_target(request.target);
    if (!target)
        return respond(error_response(HttpStatus::BadRequest, formats::in_quotes(request.target) + " is not a path"));
    const std::string& path = target->path;

    if (path == "/api/health") return respond(json_response(Value::Table{{"protocol", online::protocol_version}}));
    if (path == "/metrics")
        return respond(text_response(HttpStatus::Ok, "text/plain; version=0.0.4; charset=utf-8", metrics_()));
    if (path == socket_route)
        return respond(error_response(HttpStatus::UpgradeRequired, "this is the game's WebSocket"));
    if (path == "/api/tables") {
        return read_database([now = date_()](Database& database) { return names_response(database, now); },
                             std::move(respond));
    }
    if (constexpr std::string_view tables = "/api/tables/"; path.starts_with(tables)) {
        const std::optional<int> page = page_asked_in(*target);
        if (!page) return respond(error_response(HttpStatus::BadRequest, "page must be a whole number, from 1"));
        return read_database([name = path.substr(tables.size()),
                              page = *page](Database& database) { return table_response(database, name, page); },
                             std::move(respond));
    }
    if (constexpr std::string_view records = "/api/records/"; path.starts_with(records)) {
        return read_database(
            [id = path.substr(records.size())](Database& database) { return record_response(database, id); },
            std::move(respond));
    }

    HttpResponse file = site_.get(path, request.takes_gzip);
    // The header may list several tags, and a proxy that compresses puts "W/" before ours.
    if (!file.etag.empty() && request.if_none_match.find(file.etag) != std::string_view::npos)
        file.status = HttpStatus::NotModified;
    respond(file);
}

void Routes::read_database(std::function<HttpResponse(Database&)> read, Respond respond) {
    if (waiting_reads_ >= most_waiting_reads)
        return respond(error_response(HttpStatus::TooManyRequests, "too many are reading the tables just now"));
    ++waiting_reads_;
    worker_.post([this, read = std::move(read), respond = std::move(respond)](Database& database) -> Worker::Then {
        return [this, respond, response = read(database)] {
            --waiting_reads_;
            respond(response);
        };
    });
}

std::vector<std::pair<std::string_view, std::string_view>> headers_of(const HttpResponse& response) {
    std::vector<std::pair<std::string_view, std::string_view>> headers{
        {"Content-Type", response.content_type},
        // A browser may keep it, but must ask each time. Otherwise a page could be made of two releases.
        {"Cache-Control", "no-cache"},
        {"X-Content-Type-Options", "nosniff"},
        {"Content-Security-Policy", content_security_policy},
        // All of it is public, and no cookie is ever set.
        {"Access-Control-Allow-Origin", "*"},
    };
    if (!response.etag.empty()) headers.insert(headers.end(), {{"ETag", response.etag}, {"Vary", "Accept-Encoding"}});
    if (response.gzipped) headers.emplace_back("Content-Encoding", "gzip");
    if (response.status == HttpStatus::MethodNotAllowed) headers.emplace_back("Allow", "GET, HEAD");
    if (response.status == HttpStatus::UpgradeRequired) headers.emplace_back("Upgrade", "websocket");
    if (response.status == HttpStatus::TooManyRequests) headers.emplace_back("Retry-After", "1");
    return headers;
}

}  // namespace roomfall::server
