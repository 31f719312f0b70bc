#include "server/http/metrics.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace roomfall::server {
namespace {

std::string metric_text(std::string_view name, Metric::Kind kind, std::string_view help, auto value) {
    return fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n{0} {3}\n", name, help,
                       kind == Metric::Kind::Counter ? "counter" : "gauge", value);
}

}  // namespace

std::string metrics_text(std::span<const Metric> metrics) {
    std::string text;
    for (const Metric& metric : metrics) text += metric_text(metric.name, metric.kind, metric.help, metric.value);
    return text;
}

std::string process_metrics_text() {
    std::string text = metric_text("process_cpu_seconds_total", Metric::Kind::Counter, "Processor time used.",
                                   static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
    std::int64_t all_pages = 0;
    std::int64_t resident_pages = 0;
    if (std::ifstream("/proc/self/statm") >> all_pages >> resident_pages) {
        text += metric_text("process_resident_memory_bytes", Metric::Kind::Gauge, "Memory in use.",
                            resident_pages * sysconf(_SC_PAGESIZE));
    }
    return text;
}

}  // namespace roomfall::server
