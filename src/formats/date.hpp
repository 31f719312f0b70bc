#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace roomfall::formats {

// Seconds since the start of 1970, UTC.
using Date = std::int64_t;

// A day in UTC.
using Day = std::chrono::sys_days;

Day day_of(Date date);
Date start_of(Day day);
// As in "2026-03-14".
std::string day_text(Day day);
std::optional<Day> parse_day(std::string_view text);

// As in "2026-03-14T09:26:53Z". A date outside the years 1970 to 9999 is written as the nearest inside them.
std::string date_text(Date date);
std::optional<Date> parse_date(std::string_view text);
// For a file's name, as in "20260314-092653".
std::string date_stamp(Date date);

}  // namespace roomfall::formats
