#include "server/program/log.hpp"

#include <cstdio>
#include <ctime>

#include "formats/text.hpp"

namespace roomfall::server {

formats::Date date_now() { return std::time(nullptr); }

void log_line(std::string_view line) {
    std::fputs((formats::date_text(date_now()) + ' ' + formats::printable(line) + '\n').c_str(), stderr);
}

}  // namespace roomfall::server
