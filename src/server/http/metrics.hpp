#pragma once

#include <span>

#include "server/hub/hub.hpp"

namespace roomfall::server {

// In Prometheus's text format.
std::string metrics_text(std::span<const Metric> metrics);
// The memory and the processor time of this process, under the names that Prometheus gives them everywhere.
std::string process_metrics_text();

}  // namespace roomfall::server
