#include "play/saved_game.hpp"

#include <chrono>
#include <cstdlib>

#include "play/record_files.hpp"

namespace roomfall::play {
namespace {

// Names that cannot be had, beyond those of the files that are there.
constexpr std::size_t most_refusals = 100;

Place saves_folder() { return {Area::Data, "saves"}; }

}  // namespace

SavedGame::SavedGame(Storage& storage) : storage_(storage) { find_newest(); }

void SavedGame::find_newest() {
    const Result<std::vector<std::string>> files = storage_.list(saves_folder());
    if (!files) notices_.add(files.error().message);
    for (const std::string& file : files.value_or(std::vector<std::string>{})) {
        if (is_record_name(file)) consider(saves_folder() / file);
    }
}

Result<Match> SavedGame::resume() {
    if (!waiting_) return fail(Error{"there is no saved game"});
    Result<Match> match = Match::resume(*waiting_);
    if (!match) {
        wait();
        set_aside(file_, match.error());
        waiting_.reset();
        claim_.reset();
    }
    return match;
}

void SavedGame::keep(const Match& match, formats::Date now) {
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return;
    wait();
    const Tick saved_at = waiting_ ? waiting_->summary.result.ticks : 0;
    if (match.ended() || std::abs(match.game().ticks() - saved_at) < interval) return;
    std::string text = note(match, now);
    if (const Result<void> claimed = claim_file(); claimed) {
        writing_ = storage_.write_in_background(file_, std::move(text));
    } else {
        report(claimed);
    }
}

Result<void> SavedGame::save(const Match& match, formats::Date now) {
    wait();
    if (match.ended()) return {};
    const std::string text = note(match, now);
    return claim_file().and_then([&] { return storage_.write(file_, text); });
}

Result<void> SavedGame::remove() {
    wait();
    waiting_.reset();
    Result<void> removed = claim_ ? storage_.remove(file_) : Result<void>{};
    if (removed) {
        claim_.reset();
        find_newest();
    }
    return removed;
}

void SavedGame::leave_for_later() {
    wait();
    waiting_.reset();
    claim_.reset();
}

void SavedGame::look_again() {
    if (!claim_) find_newest();
}

void SavedGame::consider(const Place& file) {
    std::unique_ptr<Claim> claim = storage_.claim(file);
    if (!claim) return;
    Result<Record> record = load_record(storage_, file);
    if (!record) {
        set_aside(file, record.error());
    } else if (!waiting_ || record->summary.date > waiting_->summary.date) {
        file_ = file;
        claim_ = std::move(claim);
        waiting_ = std::move(*record);
    }
}

// Unless we have one already. It is a name that no file has, so nothing is overwritten.
Result<void> SavedGame::claim_file() {
    if (claim_) return {};
    const std::size_t last = storage_.list(saves_folder()).value_or(std::vector<std::string>{}).size() + most_refusals;
    for (std::size_t number = 1; !claim_; ++number) {
        file_ = saves_folder() / ("game-" + std::to_string(number) + ".json");
        std::unique_ptr<Claim> claim = storage_.claim(file_);
        const Result<std::optional<std::string>> there = storage_.read(file_, 0);
        if (there && !*there) claim_ = std::move(claim);
        if (!claim_ && number == last)
            return fail(storage_.real_path(saves_folder()).string(), "cannot be read or written");
    }
    return {};
}

void SavedGame::set_aside(const Place& file, const Error& error) {
    const Result<Place> aside = error.later_version ? file : storage_.set_aside(file);
    const std::string kept = formats::printable(storage_.real_path(aside.value_or(file)).string());
    notices_.add("A saved game cannot be continued, and is kept as " + kept + ". " + error.message);
}

std::string SavedGame::note(const Match& match, formats::Date now) {
    return write_record(waiting_.emplace(match.record(now)));
}

void SavedGame::wait() {
    if (writing_.valid()) report(writing_.get());
}

void SavedGame::report(const Result<void>& written) {
    if (!written && !failing_) notices_.add("The game could not be saved. " + written.error().message);
    failing_ = !written;
}

}  // namespace roomfall::play
