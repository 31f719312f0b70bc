#include "server/program/serve.hpp"

#include <fmt/format.h>
#include <sodium.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "server/http/metrics.hpp"
#include "server/program/log.hpp"
#include "server/program/thread_worker.hpp"
#include "server/program/welcome.hpp"

namespace roomfall::server {
namespace {

// Each connection is a file, and the usual soft limit is 1,024.
void raise_file_limit(const ServeOptions& options) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    const rlim_t needed = static_cast<rlim_t>(options.limits.connections) + options.listener.limits.connections + 64;
    if (files.rlim_max < needed)
        log_line(fmt::format("only {} files may be open, and the limits allow for {}", files.rlim_max, needed));
}

std::uint64_t unguessable() {
    std::uint64_t number = 0;
    randombytes_buf(&number, sizeof number);
    return number;
}

Result<std::unique_ptr<Database>> make_database(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::create_directories(file.parent_path(), error))
        std::filesystem::permissions(file.parent_path(), std::filesystem::perms::owner_all, error);
    if (error) return formats::fail(file.parent_path().string(), "cannot be made: " + error.message());
    return Database::open(file);
}

// The server goes on without it: matches need no disk.
Worker::Then beat(Database& database) {
    if (const Result<void> done = database.heartbeat(date_now()); !done) log_line(done.error().message);
    return {};
}

}  // namespace

Result<void> serve(const ServeOptions& options) {
    // A reader of the output that has gone, and a file that may grow no more, are errors like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0) return formats::fail({"the system gives no random numbers"});
    const Result<std::unique_ptr<Listener>> opened = Listener::open(options.listener);
    if (!opened) return formats::fail(opened.error());
    Listener& listener = **opened;
    const Result<std::unique_ptr<Database>> database = make_database(options.database);
    if (!database) return formats::fail(database.error());

    Site site(options.site);
    std::fputs(welcome(options.listener.address, listener.port()).c_str(), stdout);
    std::fflush(stdout);
    log_line(fmt::format("roomfall-server {} keeps its data in {}", ROOMFALL_VERSION, options.database.string()));
    if (!site.has_page()) log_line(fmt::format("there is no web page in {}; see --site", options.site.string()));
    raise_file_limit(options);
    beat(**database);

    ThreadWorker worker(**database, [&](Worker::Then then) { listener.post(std::move(then)); });
    Hub hub(worker, {steady_now, date_now, unguessable, log_line}, options.limits);
    const auto metrics = [&] {
        const Metric jobs{"roomfall_database_jobs", Metric::Kind::Gauge, "Jobs that wait for the database.",
                          worker.waiting()};
        return metrics_text(hub.metrics()) + metrics_text(listener.metrics()) + metrics_text({&jobs, 1}) +
               process_metrics_text();
    };
    Routes routes(std::move(site), worker, metrics, date_now);

    Seconds last_beat = steady_now();
    listener.run(hub, routes, [&] {
        if (steady_now() - last_beat < Database::heartbeat_interval) return;
        last_beat = steady_now();
        worker.post(beat);
    });
    worker.stop();
    log_line("stopped");
    return {};
}

}  // namespace roomfall::server
