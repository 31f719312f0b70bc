#include "play/session/saved_games.hpp"

#include <algorithm>

#include "play/scores/record_files.hpp"

namespace roomfall::play {
namespace {

// Names that cannot be had, beyond those of the files that are there.
constexpr std::size_t most_refusals = 100;

Place saves_folder() { return {Area::Data, "saves"}; }

std::pair<std::int64_t, formats::Date> recency(const Record& record) {
    return {record.save ? record.save->order : 0, record.summary.date};
}

}  // namespace

SavedGames::SavedGames(Storage& storage) : storage_(storage) { refresh(); }

// Where nothing can be locked, a claim does not tell.
bool SavedGames::held_here(const std::string& id) const {
    return id == open_.id ||
           std::any_of(unwritten_.begin(), unwritten_.end(), [&](const Slot& slot) { return slot.id == id; });
}

void SavedGames::refresh() {
    std::erase_if(unwritten_, [&](Slot& slot) { return write_now(slot).has_value(); });
    list_.clear();
    for (const Slot& slot : unwritten_) list_.push_back({slot.id, slot.record.value()});
    const Result<std::vector<std::string>> files = storage_.list(saves_folder());
    if (!files) notices_.add(files.error().message);
    for (const std::string& file : files.value_or(std::vector<std::string>{})) {
        const std::unique_ptr<Claim> claim =
            has_ending(file, ".json") ? storage_.claim(saves_folder() / file) : nullptr;
        if (!claim || held_here(file)) continue;
        if (Result<Record> record = load_record(storage_, saves_folder() / file)) {
            last_order_ = std::max(last_order_, recency(*record).first);
            list_.push_back({file, std::move(*record)});
        } else {
            set_aside(saves_folder() / file, record.error());
        }
    }
    std::stable_sort(list_.begin(), list_.end(),
                     [](const SavedGame& a, const SavedGame& b) { return recency(a.record) > recency(b.record); });
}

Result<Record> SavedGames::open(std::string id) {
    assert(!open_.record);
    std::erase_if(list_, [&](const SavedGame& game) { return game.id == id; });
    const auto kept =
        std::find_if(unwritten_.begin(), unwritten_.end(), [&](const Slot& slot) { return slot.id == id; });
    if (kept != unwritten_.end()) {
        open_ = std::move(*kept);
        unwritten_.erase(kept);
        return open_.record.value();
    }
    std::unique_ptr<Claim> claim = storage_.claim(saves_folder() / id);
    if (!claim) return fail(Error{"That game is being played in another window."});
    Result<Record> record = load_record(storage_, saves_folder() / id);
    if (record) open_ = {std::move(id), std::move(claim), *record};
    return record;
}

Result<void> SavedGames::discard(const std::string& id) {
    wait();
    Slot in_play = std::exchange(open_, {});
    Result<void> found = open(id).map([&](const Record&) { remove(); });
    open_ = std::move(in_play);
    return found;
}

void SavedGames::note(Record record) {
    wait();
    if (record.save) record.save->order = ++last_order_;
    open_.record = std::move(record);
}

void SavedGames::write(Record record) {
    note(std::move(record));
    report(write_now(open_));
}

Result<void> SavedGames::write_now(Slot& slot) {
    return claim_file(slot).and_then(
        [&] { return storage_.write(saves_folder() / slot.id, write_record(slot.record.value())); });
}

void SavedGames::write_in_background(Record record) {
    note(std::move(record));
    if (const Result<void> claimed = claim_file(open_); !claimed) return report(claimed);
    writing_ = storage_.write_in_background(saves_folder() / open_.id, write_record(open_.record.value()));
}

bool SavedGames::writing() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
}

void SavedGames::close() {
    wait();
    Slot slot = std::exchange(open_, {});
    if (!slot.record) return;
    if (!slot.claim) slot.id = "unwritten-" + std::to_string(recency(*slot.record).first);
    list_.insert(list_.begin(), {slot.id, *slot.record});
    if (!slot.written) return unwritten_.push_back(std::move(slot));
    slot.claim.reset();
    if (!unwritten_.empty()) refresh();  // The disk works again.
}

void SavedGames::remove() {
    wait();
    const Slot slot = std::exchange(open_, {});
    const auto there = storage_.read(saves_folder() / slot.id, 0);
    const bool on_disk = slot.claim && (!there || there->has_value());
    if (const Result<void> removed = on_disk ? storage_.remove(saves_folder() / slot.id) : Result<void>{}; !removed)
        notices_.add(removed.error().message);
}

void SavedGames::set_aside(const Error& error) {
    wait();
    const Slot slot = std::exchange(open_, {});
    if (slot.claim) set_aside(saves_folder() / slot.id, error);
}

// Unless it has one already. It is a name that no file has, so nothing is overwritten.
Result<void> SavedGames::claim_file(Slot& slot) {
    if (slot.claim) return {};
    const std::vector<std::string> taken = storage_.list(saves_folder()).value_or(std::vector<std::string>{});
    for (std::size_t number = 1; number <= taken.size() + most_refusals; ++number) {
        const std::string file = "game-" + std::to_string(number) + ".json";
        if (held_here(file) || std::binary_search(taken.begin(), taken.end(), file)) continue;
        std::unique_ptr<Claim> claim = storage_.claim(saves_folder() / file);
        const Result<std::optional<std::string>> there = storage_.read(saves_folder() / file, 0);
        if (!claim || !there || *there) continue;
        slot.id = file;
        slot.claim = std::move(claim);
        return {};
    }
    return fail(storage_.real_path(saves_folder()).string(), "cannot be read or written");
}

void SavedGames::set_aside(const Place& file, const Error& error) {
    const Result<Place> aside = error.later_version ? file : storage_.set_aside(file);
    const std::string kept = formats::printable(storage_.real_path(aside.value_or(file)).string());
    if (told_.insert(kept).second)
        notices_.add("A saved game cannot be continued, and is kept as " + kept + ". " + error.message);
}

void SavedGames::wait() {
    if (writing_.valid()) report(writing_.get());
}

void SavedGames::report(const Result<void>& written) {
    if (!written && !failing_) notices_.add("The game could not be saved. " + written.error().message);
    failing_ = !written;
    open_.written = written.has_value();
}

}  // namespace roomfall::play
