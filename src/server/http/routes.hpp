#pragma once

#include <functional>
#include <vector>

#include "server/http/site.hpp"
#include "server/store/worker.hpp"

namespace roomfall::server {

inline constexpr std::string_view socket_route = "/ws";

// Answers every request but the one that opens a WebSocket.
class Routes {
public:
    using Respond = std::function<void(const HttpResponse&)>;
    // So that readers of the tables cannot hold up the storing of results.
    static constexpr int most_waiting_reads = 64;

    // The worker must run no job's sequel once the routes have gone.
    Routes(Site site, Worker& worker, std::function<std::string()> metrics, std::function<Date()> date);

    // Calls `respond` once: at once, or later if the database has to be read.
    void answer(const HttpRequest& request, Respond respond);

private:
    void read_database(std::function<HttpResponse(Database&)> read, Respond respond);

    Site site_;
    Worker& worker_;
    std::function<std::string()> metrics_;
    std::function<Date()> date_;
    int waiting_reads_ = 0;
};

// All but those of its length and of the connection. They point into `response`.
std::vector<std::pair<std::string_view, std::string_view>> headers_of(const HttpResponse& response);

}  // namespace roomfall::server
