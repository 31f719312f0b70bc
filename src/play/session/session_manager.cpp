#include "play/session/session_manager.hpp"

namespace roomfall::play {

SessionManager::SessionManager(Storage& storage, ScoreBook& scores, const std::string& player,
                               std::function<formats::Date()> clock)
    : scores_(scores), saved_(storage), player_(player), clock_(std::move(clock)) {}

const std::shared_ptr<Session>& SessionManager::start(Plan plan) {
    leave();
    return begin(std::move(plan));
}

const std::shared_ptr<Session>& SessionManager::begin(Plan plan) {
    current_ = std::make_shared<Session>(std::move(plan), clock_());
    saved_at_ = current_->ticks();
    update();
    return current_;
}

std::shared_ptr<Session> SessionManager::resume(std::string id, const std::function<void(Plan&)>& prepare) {
    leave();
    Result<Record> record = saved_.open(std::move(id));
    if (!record) {
        notices_.add(record.error().message);
        return nullptr;
    }
    Plan plan = Plan::resume(std::move(*record));
    if (prepare) prepare(plan);
    return begin(std::move(plan));
}

bool SessionManager::can_be_saved() const {
    return current_ && current_->policy().kept && !current_->loading() && !current_->finished() &&
           !current_->round().being_decided();
}

void SessionManager::update() {
    if (!current_ || !current_->policy().kept) return;
    if (const std::optional<std::string>& failure = current_->load_failure()) {
        saved_.set_aside(fail("the saved game", *failure).value());
        return current_.reset();
    }
    if (std::optional<Record> record = current_->take_result(clock_())) return store(std::move(*record));
    const Tick now = current_->ticks();
    if (std::abs(now - saved_at_) < saving_interval || !can_be_saved() || current_->empty() || saved_.writing()) return;
    saved_at_ = now;
    saved_.write_in_background(current_->saved_record(clock_()));
}

void SessionManager::store(Record record) {
    // Either of two people may have won it.
    const auto* versus = record.summary.as<formats::occasion::Versus>();
    if (versus == nullptr || versus->rival != formats::occasion::Versus::person) record.summary.player = player_;
    scores_.refresh();
    const Result<std::string> id = scores_.store(record);
    if (!id) notices_.add("This game could not be stored. " + id.error().message);
    result_ = {std::move(record), id.value_or("")};
    if (!current_->finished()) return save();
    if (id) {
        saved_.remove();
    } else {
        saved_.close();
    }
}

void SessionManager::save() {
    if (!can_be_saved()) return;
    saved_at_ = current_->ticks();
    if (current_->empty()) {
        saved_.remove();
    } else {
        saved_.write(current_->saved_record(clock_()));
    }
}

void SessionManager::leave() {
    if (current_ && current_->round().being_decided()) current_->tick();
    update();
    save();
    saved_.close();
    current_.reset();
    result_.reset();
}

void SessionManager::discard() {
    update();
    saved_.remove();
    current_.reset();
    result_.reset();
}

void SessionManager::discard_saved(const std::string& id) {
    if (const Result<void> gone = saved_.discard(id); !gone) notices_.add(gone.error().message);
}

std::vector<std::string> SessionManager::take_notices() {
    for (std::string& notice : saved_.take_notices()) notices_.add(std::move(notice));
    return notices_.take();
}

}  // namespace roomfall::play
