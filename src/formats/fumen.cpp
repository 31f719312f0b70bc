#include "formats/fumen.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "formats/json.hpp"
#include "formats/limits.hpp"

// A fumen is numbers of a few digits each, in base 64 with the least digit first. A page has its board, as runs of
// cells that differ alike from the page before; then one number for its piece and its flags; then perhaps a comment.
namespace roomfall::formats {
namespace {

constexpr std::string_view fumen_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view fumen_mark = "v115@";
// From the top left. The last line is not the board's: it waits under the floor.
constexpr int fumen_cells = Fumen::width * (Fumen::height + 1);
constexpr int same_cell = 8;  // A cell's change runs from -8 to 8, and is stored with this added.
constexpr int grey_cell = 8;
constexpr int unchanged_board = same_cell * fumen_cells + fumen_cells - 1;
constexpr int piece_kinds = 8;
constexpr int first_flag = piece_kinds * 4 * fumen_cells;  // After the kind, the turn and the place.
constexpr int usual_colours = 4 * first_flag;
constexpr int has_comment = 8 * first_flag;
constexpr int not_locked = 16 * first_flag;
// Four letters of a comment, each from the space up, make five digits.
constexpr int comment_base = 96;
constexpr std::size_t comment_group = 4;
constexpr std::size_t longest_quiz = 1000;
// "#Q=[HELD](IN PLAY)NEXT", with its signs as comments spell them.
constexpr std::string_view quiz_start = "%23Q%3D%5B";
constexpr std::string_view quiz_middle = "%5D%28";
constexpr std::string_view quiz_end = "%29";

struct FumenStart {
    std::size_t end = 0;
    std::string_view version;
};

// Viewers put an "m" or a "d" in place of the "v", and a link may spell the "@" as "%40".
std::optional<FumenStart> find_fumen(std::string_view text) {
    for (std::size_t at = text.find("11", 1); at != std::string_view::npos; at = text.find("11", at + 1)) {
        const std::string_view version = text.substr(at, 3);
        if (std::string_view("vmdVMD").find(text[at - 1]) == std::string_view::npos) continue;
        if (version != "115" && version != "110") continue;
        for (const std::string_view sign : {"@", "%40"}) {
            if (text.substr(at + 3).starts_with(sign)) return FumenStart{at + 3 + sign.size(), version};
        }
    }
    return std::nullopt;
}

class FumenReader {
public:
    explicit FumenReader(std::string_view text) : text_(text) {}

    // 0 past the end.
    int number(int digits) {
        int value = 0;
        for (int place = 0; place < digits; ++place) value |= digit() << 6 * place;
        return value;
    }
    bool ran_out() const { return ran_out_; }

    // Each cell's change. None if the runs do not make a board.
    std::optional<std::vector<int>> board() {
        if (unchanged_pages_ > 0) {
            --unchanged_pages_;
            return std::vector<int>(fumen_cells);
        }
        std::vector<int> changes;
        while (changes.size() < fumen_cells && !ran_out_) {
            const int run = number(2);
            changes.insert(changes.end(), run % fumen_cells + 1, run / fumen_cells - same_cell);
            if (run == unchanged_board) unchanged_pages_ = number(1);
        }
        return changes.size() == fumen_cells ? std::optional(changes) : std::nullopt;
    }

    std::string comment() {
        const auto length = static_cast<std::size_t>(number(2));
        std::string text;
        while (text.size() < length && !ran_out_) {
            int group = number(5);
            for (std::size_t i = 0; i < comment_group; ++i, group /= comment_base)
                text += static_cast<char>(' ' + group % comment_base);
        }
        return text.substr(0, length);
    }

private:
    // Whatever is no digit is skipped, as the "?" is that editors put in for line breaks.
    int digit() {
        while (!text_.empty()) {
            const std::string_view spelt = text_.substr(0, text_.front() == '%' ? 3 : 1);
            text_.remove_prefix(spelt.size());
            const std::size_t value = fumen_digits.find(spelt == "%2B" ? '+' : spelt == "%2F" ? '/' : spelt.front());
            if (value != std::string_view::npos) return static_cast<int>(value);
        }
        ran_out_ = true;
        return 0;
    }

    std::string_view text_;
    int unchanged_pages_ = 0;
    bool ran_out_ = false;
};

// Returns whether the comment is one.
bool read_quiz(std::string_view comment, Fumen& fumen) {
    const auto pieces_after = [&](std::string_view sign) {
        if (!comment.starts_with(sign)) return std::string_view();
        comment.remove_prefix(sign.size());
        const std::string_view pieces = comment.substr(0, comment.find_first_not_of(Fumen::piece_letters));
        comment.remove_prefix(pieces.size());
        return pieces;
    };
    if (!comment.starts_with(quiz_start)) return false;
    if (const std::string_view held = pieces_after(quiz_start); !held.empty()) fumen.held = held.front();
    fumen.queue = pieces_after(quiz_middle);
    fumen.queue += pieces_after(quiz_end);
    return true;
}

void add_piece(int page, Fumen& fumen) {
    if (page % piece_kinds != 0) fumen.queue += Fumen::piece_letters[page % piece_kinds - 1];
}

void put_number(std::string& text, int value, int digits) {
    for (; digits > 0; --digits, value >>= 6) text += fumen_digits[value % fumen_digits.size()];
}

}  // namespace

bool mentions_fumen(std::string_view text) { return find_fumen(text).has_value(); }

Result<Fumen> read_fumen(std::string_view text) {
    const std::optional<FumenStart> start = find_fumen(text);
    if (!start) return fail({"it is not a fumen"});
    if (start->version != "115")
        return fail({"the fumen is of version 110. Save it again in an editor of version 115"});
    FumenReader reader(text.substr(start->end));
    const std::optional<std::vector<int>> board = reader.board();
    int page = board ? reader.number(3) : 0;
    const std::string comment = page / has_comment % 2 != 0 ? reader.comment() : "";
    if (reader.ran_out()) return fail({"the fumen was cut short. Copy the whole of it"});
    if (!board || std::any_of(board->begin(), board->end(), [](int cell) { return cell < 0 || cell > grey_cell; }))
        return fail({"the fumen is damaged: its first page is no board"});

    Fumen fumen;
    for (int y = 0; y < Fumen::height; ++y) {
        for (int x = 0; x < Fumen::width; ++x) {
            if ((*board)[(Fumen::height - 1 - y) * Fumen::width + x] != 0) fumen.cubes.push_back({x, y, 0});
        }
    }
    if (read_quiz(comment, fumen)) return fumen;
    // A fumen does not say where it ends, so its pages go on for as long as they make sense.
    add_piece(page, fumen);
    for (std::size_t pages = 1; pages < longest_quiz && reader.board(); ++pages) {
        const bool placed = page / not_locked % 2 == 0;
        page = reader.number(3);
        if (page / has_comment % 2 != 0) reader.comment();
        if (reader.ran_out() || !placed) break;
        add_piece(page, fumen);
    }
    return fumen;
}

std::string write_fumen(const Fumen& fumen) {
    std::array<int, fumen_cells> board{};
    for (const Cell cube : fumen.cubes) board.at((Fumen::height - 1 - cube.y) * Fumen::width + cube.x) = grey_cell;
    std::string text(fumen_mark);
    for (int start = 0, end = 0; start < fumen_cells; start = end) {
        while (end < fumen_cells && board[end] == board[start]) ++end;
        put_number(text, (board[start] + same_cell) * fumen_cells + end - start - 1, 2);
    }
    if (fumen.cubes.empty()) put_number(text, 0, 1);
    put_number(text, usual_colours + (fumen.queue.empty() ? 0 : has_comment), 3);
    if (fumen.queue.empty()) return text;

    std::string quiz(quiz_start);
    if (fumen.held) quiz += *fumen.held;
    quiz.append(quiz_middle).append(fumen.queue, 0, 1).append(quiz_end).append(fumen.queue, 1, longest_quiz);
    put_number(text, static_cast<int>(quiz.size()), 2);
    for (std::size_t at = 0; at < quiz.size(); at += comment_group) {
        const std::string_view letters = std::string_view(quiz).substr(at, comment_group);
        int group = 0;
        for (auto letter = letters.rbegin(); letter != letters.rend(); ++letter)
            group = group * comment_base + *letter - ' ';
        put_number(text, group, 5);
    }
    return text;
}

std::string script_text_of(const Fumen& fumen) {
    Value::Table table{{"version", format_version}, {"preset", "standard-2d"}, {"cubes", fumen.cubes}};
    Value::List queue;
    if (fumen.held) queue.emplace_back(std::string(1, *fumen.held));
    for (const char piece : fumen.queue) queue.emplace_back(std::string(1, piece));
    table.push_back({"queue", std::move(queue)});
    if (fumen.held) table.push_back({"commands", Value::List{"hold"}});
    return to_json_lines(std::move(table));
}

}  // namespace roomfall::formats
