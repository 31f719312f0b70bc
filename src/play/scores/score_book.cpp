#include "play/scores/score_book.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace roomfall::play {
namespace {

// Work is counted, not timed, so that it needs no clock. The unit is one tick of replay.
constexpr int slice_cost = 30'000;
constexpr int cached_cost = 150;
constexpr int load_cost = 10'000;
constexpr int worth_caching = 30 * slice_cost;
constexpr std::size_t largest_cache = 256 << 20;
constexpr std::uint64_t unchecked = 0;  // As a stamp.

}  // namespace

bool ScoreBook::refresh() {
    Result<std::vector<std::string>> files = storage_.list(records_folder);
    if (!files) {
        notices_.add(files.error().message);
        return false;
    }
    std::erase_if(*files, [](const std::string& file) { return !has_ending(file, ".json"); });
    for (auto file = read_.begin(); file != read_.end();) {
        const bool gone = !std::binary_search(files->begin(), files->end(), *file);
        if (gone) forget(*file);
        file = gone ? read_.erase(file) : std::next(file);
    }
    for (const NamedRecord& named : unread_) {
        if (!std::binary_search(files->begin(), files->end(), named.file)) forget(named.file);
    }
    std::erase_if(*files, [&](const std::string& file) { return read_.contains(file); });
    const std::vector<NamedRecord> named = by_likely_rank(std::move(*files));
    unread_.assign(named.begin(), named.end());
    check_.reset();
    return true;
}

void ScoreBook::read_cache() {
    const auto bytes = storage_.read(score_cache_file, largest_cache).value_or(std::nullopt);
    cached_ = bytes ? read_score_cache(*bytes) : ScoreCache{};
}

void ScoreBook::save_cache() {
    if (uncached_cost_ < worth_caching) return;
    uncached_cost_ = 0;
    ScoreCache all = sound_;
    if (cached_) all.insert(cached_->begin(), cached_->end());
    // If it cannot be written, nothing is lost but time.
    static_cast<void>(storage_.write(score_cache_file, write_score_cache(all)));
}

void ScoreBook::work() {
    if (!busy()) return;
    if (!cached_) return read_cache();
    for (int left = slice_cost; left > 0 && busy();) left -= check_ ? continue_check(left) : start_on_next();
    if (busy()) return;
    cached_->clear();
    save_cache();
}

float ScoreBook::progress() const {
    return busy() ? static_cast<float>(read_.size()) / static_cast<float>(read_.size() + unread_.size()) : 1;
}

void ScoreBook::finish() {
    while (busy()) work();
}

int ScoreBook::start_on_next() {
    const std::string file = unread_.front().file;
    const std::uint64_t stamp = storage_.stamp(records_folder / file).value_or(unchecked);
    auto cached = cached_.value().extract(file);
    if (cached && stamp != unchecked && cached.mapped().stamp == stamp) {
        add(file, std::move(cached.mapped()));
    } else if (Result<Record> record = load(file)) {
        check_ = std::make_unique<Check>(stamp, std::move(*record));
        uncached_cost_ += load_cost;
        return load_cost;
    } else {
        forget(file);
        notices_.add("A game is left out of the scores, and its file is kept. " + record.error().message);
    }
    read_.insert(file);
    unread_.pop_front();
    return cached_cost;
}

int ScoreBook::continue_check(int budget) {
    Playhead& playhead = check_->playhead;
    int cost = 1;
    cost += playhead.advance_within(budget - cost);
    uncached_cost_ += cost;
    if (!playhead.finished()) return cost;

    const std::string file = std::move(unread_.front().file);
    CheckedRecord checked = summed_up(check_->record, check_->stamp);
    if (const std::optional<std::string> mismatch = playhead.mismatch()) {
        forget(file);
        standings_.add(file, checked.header, Verdict::Mismatch);
        notices_.add(fail(path_of(file).string(), "is not ranked: " + *mismatch).value().message);
    } else {
        add(file, std::move(checked));
    }
    read_.insert(file);
    unread_.pop_front();
    check_.reset();
    return cost;
}

CheckedRecord ScoreBook::summed_up(const Record& record, std::uint64_t stamp) {
    auto rules =
        std::find_if(rules_.begin(), rules_.end(), [&](const auto& known) { return *known == record.setup.rules; });
    if (rules == rules_.end()) rules = rules_.insert(rules, std::make_shared<const Rules>(record.setup.rules));
    return {stamp, game_key(record), {record.summary, *rules}};
}

void ScoreBook::add(const std::string& file, CheckedRecord record) {
    forget(file);
    const std::uint64_t key = record.key;
    sound_.emplace(file, std::move(record));
    files_by_key_.emplace(key, file);
    choose_row(key);
}

void ScoreBook::forget(const std::string& file) {
    standings_.remove(file);
    const auto record = sound_.extract(file);
    if (!record) return;
    const auto [first, last] = files_by_key_.equal_range(record.mapped().key);
    files_by_key_.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == file; }));
    choose_row(record.mapped().key);
}

// The player's own file comes before a received one, and one with a name before one without.
void ScoreBook::choose_row(std::uint64_t key) {
    const auto [first, last] = files_by_key_.equal_range(key);
    if (first == last) return;
    const auto preference = [&](const std::string& file) {
        const formats::Summary& summary = sound_.at(file).header.summary;
        return std::tuple(summary.received, summary.player.empty(), std::string_view(file));
    };
    const auto best = std::min_element(
        first, last, [&](const auto& a, const auto& b) { return preference(a.second) < preference(b.second); });
    for (auto copy = first; copy != last; ++copy) standings_.remove(copy->second);
    standings_.add(best->second, sound_.at(best->second).header);
}

std::vector<std::string> ScoreBook::copies_of(const std::string& id) const {
    const auto record = sound_.find(id);
    if (record == sound_.end()) return {id};
    std::vector<std::string> files;
    for (auto [copy, last] = files_by_key_.equal_range(record->second.key); copy != last; ++copy)
        files.push_back(copy->second);
    return files;
}

std::optional<std::string> ScoreBook::find(const Record& record) const {
    for (auto [copy, last] = files_by_key_.equal_range(game_key(record)); copy != last; ++copy) {
        if (standings_.games().contains(copy->second)) return copy->second;
    }
    return std::nullopt;
}

void ScoreBook::unqueue(const std::string& file) {
    check_.reset();
    read_.erase(file);
    std::erase_if(unread_, [&](const NamedRecord& named) { return named.file == file; });
}

void ScoreBook::queue_first(const std::string& file) {
    unqueue(file);
    unread_.push_front({file});
}

Result<std::string> ScoreBook::store(const Record& record) {
    const std::string file = record_name(record);
    if (const Result<void> written = storage_.write(records_folder / file, write_record(record)); !written)
        return fail(written.error());
    add(file, summed_up(record, unchecked));
    queue_first(file);
    return find(record).value_or(file);
}

Result<void> ScoreBook::change(const std::string& id, const std::function<void(formats::Summary&)>& edit) {
    for (const std::string& file : copies_of(id)) {
        Result<Record> record = load(file);
        if (!record) return fail(record.error());
        edit(record->summary);
        if (Result<void> written = storage_.write(records_folder / file, write_record(*record)); !written)
            return written;
        if (sound_.contains(file)) add(file, summed_up(*record, unchecked));
        queue_first(file);
    }
    return {};
}

Result<void> ScoreBook::rename_player(const std::string& id, std::string_view player) {
    return change(
        id, [&](formats::Summary& summary) { summary.player = formats::tidy_line(player, formats::max_player_name); });
}

Result<void> ScoreBook::set_received(const std::string& id, bool received) {
    return change(id, [&](formats::Summary& summary) { summary.received = received; });
}

Result<void> ScoreBook::discard(const std::string& id) {
    for (const std::string& file : copies_of(id)) {
        if (Result<void> removed = storage_.remove(records_folder / file); !removed) return removed;
        forget(file);
        unqueue(file);
    }
    return {};
}

}  // namespace roomfall::play
