#include "formats/date.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace roomfall::formats {
namespace {

constexpr Date day_seconds = 86'400;
constexpr Date last_date = 253'402'300'799;

}  // namespace

Day day_of(Date date) { return Day(std::chrono::days(std::clamp<Date>(date, 0, last_date) / day_seconds)); }
Date start_of(Day day) { return day.time_since_epoch().count() * day_seconds; }

std::string day_text(Day day) { return date_text(start_of(day)).substr(0, std::string_view("2026-03-14").size()); }

std::optional<Day> parse_day(std::string_view text) {
    const std::optional<Date> date = parse_date(std::string(text) + "T00:00:00Z");
    return date ? std::optional(day_of(*date)) : std::nullopt;
}

std::string date_text(Date date) {
    date = std::clamp<Date>(date, 0, last_date);
    const std::chrono::year_month_day day{day_of(date)};
    const Date seconds = date % day_seconds;
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{day.year()}, unsigned{day.month()},
                       unsigned{day.day()}, seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string date_stamp(Date date) {
    std::string stamp = date_text(date);
    std::erase_if(stamp, [](char c) { return c == '-' || c == ':' || c == 'Z'; });
    std::replace(stamp.begin(), stamp.end(), 'T', '-');
    return stamp;
}

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != std::string_view("2026-03-14T09:26:53Z").size()) return std::nullopt;
    const auto number = [&](std::size_t at, std::size_t digits) {
        int value = 0;
        for (const char digit : text.substr(at, digits)) value = value * 10 + (digit & 0xf);
        return value;
    };
    const Day day = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    const Date date = start_of(day) + number(11, 2) * 3600 + number(14, 2) * 60 + number(17, 2);
    // Whatever was not a digit, or not a real day or time, reads back differently.
    if (date_text(date) != text) return std::nullopt;
    return date;
}

}  // namespace roomfall::formats
