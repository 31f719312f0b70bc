#pragma once

#include <cstddef>

#include "core/rules.hpp"

// What a file may hold. Each limit is far above real use, and keeps the time and memory of loading small.
namespace roomfall::formats {

// Of rules files, piece files, scripts and records.
inline constexpr int format_version = 1;
// A record is written in this version only if it needs one of its keys, so that earlier releases open most.
inline constexpr int latest_record_version = 2;

inline constexpr int code_version = 1;

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_json_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_picture_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_backup_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_backup_files = 100'000;
// What a code may unpack to: its file without any steps, and the steps of all its players.
inline constexpr std::size_t max_code_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_code_steps = 200'000;
inline constexpr int max_nesting = 16;
inline constexpr int max_values = 1'000'000;
inline constexpr std::size_t max_json_keys = 1000;  // In one object.
inline constexpr int max_toml_tables = 5'000;

inline constexpr int max_set_pieces = 256;  // Also of the different pieces in a queue.
inline constexpr int max_turn_tables = 4;
inline constexpr int max_kicks = 32;
inline constexpr Range piece_coordinates{-64, 64};
inline constexpr int max_queue = 10'000;
inline constexpr int max_demo_commands = 1000;

inline constexpr Tick max_ticks = 10'000'000;  // 46 hours.
inline constexpr int max_record_steps = 2'000'000;
inline constexpr int max_rule_changes = 20'000;
inline constexpr int max_edits = 20'000;

// In characters.
inline constexpr std::size_t max_player_name = 24;
inline constexpr std::size_t max_piece_name = 24;
inline constexpr std::size_t max_title = 60;
inline constexpr std::size_t max_blurb = 200;

}  // namespace roomfall::formats
