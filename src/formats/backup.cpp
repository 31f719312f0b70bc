#include "formats/backup.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/limits.hpp"

namespace roomfall::formats {
namespace {

constexpr std::string_view backup_mark = "roomfall-backup";
constexpr std::size_t before_the_mark = 2;  // The list's length, and the text's.
constexpr std::size_t longest_backup_path = 1024;

// Takes the values in the one order that they may come in, so nothing can be nested.
class BackupBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Backup backup;
    Error mistake{"is damaged"};

    bool start_array(std::size_t) override { return pass(Next::List); }
    bool string(std::string& text) override {
        if (next_ == Next::Mark) return text == backup_mark && pass(Next::Mark);
        const std::optional<Date> date = parse_date(text);
        backup.date = date.value_or(0);
        return date && pass(Next::Date);
    }
    bool number_unsigned(std::uint64_t version) override {
        if (next_ == Next::Version && version > backup_version)
            mistake = {fmt::format("is a backup of version {}, from a later Roomfall", version), true};
        return version == backup_version && pass(Next::Version);
    }
    bool start_object(std::size_t) override { return pass(Next::Table); }
    bool key(std::string& path) override {
        if (!is_backup_path(path)) return refuse(in_quotes(path) + " is not a path that a backup may hold");
        if (backup.files.size() == max_backup_files)
            return refuse(fmt::format("has too many files: the limit is {}", max_backup_files));
        path_ = std::move(path);
        return true;
    }
    bool binary(binary_t& bytes) override {
        return next_ == Next::Files && backup.files.try_emplace(path_, bytes.begin(), bytes.end()).second;
    }
    bool end_object() override { return pass(Next::Files); }
    bool end_array() override { return pass(Next::End); }

    bool null() override { return false; }
    bool boolean(bool) override { return false; }
    bool number_integer(std::int64_t) override { return false; }
    bool number_float(double, const std::string&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override {
        return refuse("is cut short or damaged");
    }

private:
    enum class Next : std::uint8_t { List, Mark, Version, Date, Table, Files, End, Nothing };

    bool pass(Next expected) {
        if (next_ != expected) return false;
        next_ = static_cast<Next>(static_cast<int>(next_) + 1);
        return true;
    }
    bool refuse(std::string cause) {
        mistake = {std::move(cause)};
        return false;
    }

    Next next_ = Next::List;
    std::string path_;
};

}  // namespace

bool starts_as_backup(std::string_view head) {
    return head.substr(std::min(before_the_mark, head.size())).starts_with(backup_mark);
}

bool is_backup_path(std::string_view path) {
    if (path.size() > longest_backup_path || printable(path) != path || path.find('\\') != std::string_view::npos)
        return false;
    for (std::size_t start = 0;; ++start) {
        if (start == path.size() || path[start] == '.' || path[start] == '/') return false;
        start = path.find('/', start);
        if (start == std::string_view::npos) return true;
    }
}

Result<Backup> read_backup(const Source& source) {
    if (!starts_as_backup(source.bytes)) return fail(source.label, "is not a backup");
    BackupBuilder builder;
    if (nlohmann::json::sax_parse(source.bytes, &builder, nlohmann::json::input_format_t::msgpack))
        return std::move(builder.backup);
    return fail({fail(source.label, builder.mistake.message).value().message, builder.mistake.later_version});
}

Result<std::string> write_backup(const Backup& backup) {
    nlohmann::json files = nlohmann::json::object();
    for (const auto& [path, bytes] : backup.files)
        files[path] = nlohmann::json::binary(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
    nlohmann::json all = nlohmann::json::array({backup_mark, backup_version, date_text(backup.date)});
    all.push_back(std::move(files));
    std::string packed;
    nlohmann::json::to_msgpack(all, packed);
    if (backup.files.size() <= max_backup_files && packed.size() <= max_backup_bytes) return packed;
    return fail({fmt::format("a backup holds at most {} files and {} MB", max_backup_files, max_backup_bytes >> 20)});
}

}  // namespace roomfall::formats
