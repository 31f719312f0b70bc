#include "play/score_book.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace roomfall::play {
namespace {

// Work is counted, not timed, so that it needs no clock. The unit is one tick of replay.
constexpr int slice_cost = 30'000;
constexpr int event_cost = 8;
constexpr int header_cost = 1000;
constexpr int load_cost = 10'000;

Place records_folder() { return {Area::Data, "records"}; }

}  // namespace

bool ScoreBook::refresh() {
    Result<std::vector<std::string>> files = storage_.list(records_folder());
    if (!files) {
        notices_.add(files.error().message);
        return false;
    }
    std::erase_if(*files, [](const std::string& file) { return !is_record_name(file); });
    for (auto id = read_.begin(); id != read_.end();) {
        const bool gone = !std::binary_search(files->begin(), files->end(), *id);
        if (gone) standings_.remove(*id);
        id = gone ? read_.erase(id) : std::next(id);
    }
    unread_.clear();
    for (NamedRecord& named : by_likely_rank(std::move(*files))) {
        if (!read_.contains(named.file)) unread_.push_back(std::move(named));
    }
    return true;
}

void ScoreBook::work() {
    // Looking for a row to check walks every table, so once none is left the slice only reads.
    bool all_checked = false;
    for (int left = slice_cost; left > 0;) {
        if (ready() && check_) {
            left -= continue_check(left);
        } else if (ready() && !all_checked) {
            const ScoreRow* const row = standings_.next_unchecked();
            all_checked = row == nullptr;
            if (row != nullptr) left -= start_check(std::string(row->id));
        } else if (!unread_.empty()) {
            left -= read_next_header();
        } else {
            return;
        }
    }
}

bool ScoreBook::busy() const { return !unread_.empty() || check_ || standings_.next_unchecked() != nullptr; }

void ScoreBook::finish() {
    while (busy()) work();
}

Result<std::string> ScoreBook::store(const Record& record) {
    const std::string id = record_name(record);
    if (const Result<void> written = storage_.write(records_folder() / id, write_record(record)); !written) {
        return fail(written.error());
    }
    read_.insert(id);
    add(id, record);
    return id;
}

Result<void> ScoreBook::discard(const std::string& id) {
    standings_.remove(id);
    read_.erase(id);
    return storage_.remove(records_folder() / id);
}

Result<void> ScoreBook::rename_player(const std::string& id, std::string_view player) {
    Result<Record> record = load(id);
    if (!record) return fail(record.error());
    record->summary.player = formats::tidy_line(player, formats::max_player_name);
    Result<void> written = storage_.write(records_folder() / id, write_record(*record));
    if (written) standings_.set_player(id, record->summary.player);
    return written;
}

Result<Record> ScoreBook::load(const std::string& id) const { return load_record(storage_, records_folder() / id); }

std::filesystem::path ScoreBook::path_of(const std::string& id) const {
    return storage_.real_path(records_folder() / id);
}

int ScoreBook::read_next_header() {
    const std::string id = std::move(unread_.front().file);
    unread_.pop_front();
    read_.insert(id);
    const Result<std::string> head = storage_.read_head(records_folder() / id, formats::HeaderReader::head_bytes);
    if (const auto header = head ? headers_.read(*head) : std::nullopt) {
        standings_.add(id, *header);
        return header_cost;
    }
    if (const Result<Record> record = load(id)) {
        add(id, *record);
    } else {
        skip(id, record.error());
    }
    return load_cost;
}

int ScoreBook::start_check(const std::string& id) {
    if (Result<Record> record = load(id)) {
        // The file may have changed since its header was read, and the verdict is on what it holds now.
        add(id, *record);
        check_ = std::make_unique<Check>(id, std::move(*record));
    } else {
        skip(id, record.error());
    }
    return load_cost;
}

int ScoreBook::continue_check(int budget) {
    Playhead& playhead = check_->playhead;
    int cost = 1;
    for (; cost < budget && !playhead.finished(); ++cost) {
        cost += event_cost * static_cast<int>(playhead.advance().size());
        cost += event_cost * static_cast<int>(playhead.rival_events().size());
    }
    if (!playhead.finished()) return cost;
    const std::optional<std::string> mismatch = playhead.mismatch();
    standings_.set_verdict(check_->id, mismatch ? Verdict::Mismatch : Verdict::Sound);
    if (mismatch) notices_.add(fail(path_of(check_->id).string(), "is not ranked: " + *mismatch).value().message);
    check_.reset();
    return cost;
}

void ScoreBook::add(const std::string& id, const Record& record) {
    standings_.add(id, {record.summary, std::make_shared<const Rules>(record.setup.rules)});
}

void ScoreBook::skip(const std::string& id, const Error& error) {
    standings_.remove(id);
    notices_.add("A game is left out of the scores, and its file is kept. " + error.message);
}

}  // namespace roomfall::play
