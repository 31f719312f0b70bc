#include "online/outbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "formats/json.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::online {
namespace {

play::Place outbox_folder() { return {play::Area::Data, "outbox"}; }

formats::Result<Slip> read_slip(const formats::Source& source) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
    const formats::Result<formats::Value> parsed = formats::parse_json(source);
    if (!parsed) return formats::fail(parsed.error());
    formats::Reading reading(source, *parsed);
    const formats::Field root = reading.root();
    root.check_version(Outbox::version);
    Slip slip;
    root.required("server").read(slip.server);
    root.required("holder").read(slip.holder);
    root["record"].read(slip.record);
    root.required("ticket").read(slip.ticket.ticket, 0, most);
    root.required("table").read(slip.ticket.table);
    root.required("seed").read(slip.ticket.seed);
    root.required("date").read(slip.date, 0, most);
    return reading.result(std::move(slip));
}

std::string write_slip(const Slip& slip) {
    return formats::to_json_lines(formats::Value::Table{{"version", Outbox::version},
                                                        {"server", slip.server},
                                                        {"holder", slip.holder},
                                                        {"ticket", slip.ticket.ticket},
                                                        {"table", slip.ticket.table},
                                                        {"seed", slip.ticket.seed},
                                                        {"date", slip.date},
                                                        {"record", slip.record}});
}

}  // namespace

play::Place Slip::file() const {
    return outbox_folder() / fmt::format("{}-{}.json", play::digest(server + holder), ticket.ticket);
}

void Outbox::refresh(formats::Date now) {
    for (const std::string& name : storage_.list(outbox_folder()).value_or(std::vector<std::string>{})) {
        const play::Place file = outbox_folder() / name;
        const std::optional<std::string> text =
            name.ends_with(".json") ? storage_.read(file, max_reply_bytes).value_or(std::nullopt) : std::nullopt;
        if (!text) continue;
        formats::Result<Slip> slip = read_slip({storage_.real_path(file).string(), *text});
        if (!slip) {
            if (!slip.error().later_version && storage_.set_aside(file))
                notices_.add("A result for a shared table cannot be sent. " + slip.error().message);
        } else if (const auto known = std::find(slips_.begin(), slips_.end(), *slip); known == slips_.end()) {
            slips_.push_back(std::move(*slip));
        } else if (known->record.empty()) {
            *known = std::move(*slip);
        }
    }
    std::stable_sort(slips_.begin(), slips_.end(), [](const Slip& a, const Slip& b) { return a.date < b.date; });

    auto open = std::count_if(slips_.begin(), slips_.end(), [](const Slip& slip) { return slip.record.empty(); });
    for (const Slip& slip : std::vector(slips_)) {
        const bool crowded_out = slip.record.empty() && open-- > most_open;
        if (crowded_out || std::chrono::seconds(now - slip.date) > slips_kept) remove(slip);
    }
}

void Outbox::put(Slip slip) {
    const formats::Result<void> written = storage_.write(slip.file(), write_slip(slip));
    if (!written && !slip.record.empty())
        notices_.add("This result will be lost to the shared table unless it is sent now. " + written.error().message);
    std::erase(slips_, slip);
    slips_.push_back(std::move(slip));
}

void Outbox::remove(const Slip& slip) {
    const play::Place file = slip.file();
    std::erase_if(slips_, [&](const Slip& each) { return each.file().name == file.name; });
    // One that stays is only sent again.
    [[maybe_unused]] const formats::Result<void> removed = storage_.remove(file);
}

}  // namespace roomfall::online
