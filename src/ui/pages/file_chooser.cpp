#include "ui/pages/file_chooser.hpp"

#include <algorithm>

#include "formats/backup.hpp"
#include "formats/look.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_typed_path = 1000;
constexpr std::size_t most_items = 400;  // Each is drawn in every frame.
constexpr int most_looked_at = 50'000;

bool game_may_open(const fs::path& file) {
    return formats::is_picture_path(file) ||
           formats::find_name(file.extension().string(),
                              formats::name_table(".json", ".toml", ".txt", formats::backup_ending));
}

std::string name_of_folder(const fs::path& folder) {
    return formats::printable((folder.has_filename() ? folder.filename() : folder).string());
}

// A file manager copies a path with quotes round it.
fs::path path_from(std::string_view typed) {
    typed = formats::trimmed(typed);
    const bool quoted = typed.size() > 1 && typed.find_first_of("\"'") == 0 && typed.back() == typed.front();
    return formats::path_of(quoted ? typed.substr(1, typed.size() - 2) : typed);
}

void draw_item_icon(Canvas& canvas, vec2 at, bool folder) {
    const Gui& gui = canvas.gui();
    if (!folder) return canvas.frame({at - gui.px(6, 8), at + gui.px(6, 8)}, colours::quiet, gui.px(2), gui.px(1.5F));
    canvas.box({at - gui.px(9, 8), at + gui.px(-1, 0)}, colours::gold, gui.px(2));
    canvas.box({at - gui.px(9, 5), at + gui.px(9, 7)}, colours::gold, gui.px(2));
}

}  // namespace

FileChooser::FileChooser(Wanted wanted, const std::vector<fs::path>& usual_folders, const fs::path& start)
    : wanted_(wanted) {
    std::error_code ignored;
    for (const fs::path& folder : usual_folders) {
        if (fs::is_directory(folder, ignored)) usual_folders_.push_back(folder);
    }
    enter(fs::is_directory(start, ignored) || usual_folders_.empty() ? start : usual_folders_.front());
}

// Files come first, the newest at the top, since the one that is wanted has most often just arrived.
void FileChooser::enter(const fs::path& folder) {
    folder_ = folder.lexically_normal();
    if (!folder_.has_filename() && folder_.has_relative_path()) folder_ = folder_.parent_path();
    typed_ = formats::printable(folder_.string());
    items_.clear();
    selected_.clear();
    just_entered_ = true;
    std::error_code error;
    int looked_at = 0;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end && ++looked_at < most_looked_at;
         entry.increment(error)) {
        std::error_code ignored;
        Item item{entry->path(), formats::printable(entry->path().filename().string()), entry->is_directory(ignored)};
        if (item.name.starts_with('.') || (!item.is_folder && (wanted_ == Wanted::Folder || !game_may_open(item.path))))
            continue;
        if (!item.is_folder) item.changed = entry->last_write_time(ignored);
        items_.push_back(std::move(item));
    }
    unreadable_ = static_cast<bool>(error);
    std::sort(items_.begin(), items_.end(), [](const Item& a, const Item& b) {
        if (a.is_folder != b.is_folder) return b.is_folder;
        return a.changed != b.changed ? a.changed > b.changed
                                      : formats::lower_case(a.name) < formats::lower_case(b.name);
    });
    // The folders stay, so that there is a way on.
    const auto folders = std::find_if(items_.begin(), items_.end(), [](const Item& item) { return item.is_folder; });
    const std::size_t all = items_.size();
    if (folders - items_.begin() > std::ptrdiff_t{most_items / 2})
        items_.erase(items_.begin() + most_items / 2, folders);
    items_.resize(std::min(items_.size(), most_items));
    cut_short_ = items_.size() < all;
}

void FileChooser::folder_buttons(Gui& gui, std::optional<fs::path>& pressed) const {
    const float width = shared_width(static_cast<int>(usual_folders_.size()) + 1);
    {
        const Disabled at_the_root(!folder_.has_relative_path());
        if (button(gui, "Up a folder"_t, {width})) pressed = folder_.parent_path();
    }
    int number = 0;
    for (const fs::path& folder : usual_folders_) {
        same_line();
        const Scope scope(++number);
        const std::string name = name_of_folder(folder);
        const Tile face =
            tile(gui, name, {width, last_widget().size().y}, folder == folder_ ? Emphasis::Chosen : Emphasis::Plain);
        Canvas::card(gui).text(face.rect.centre(), name,
                               {Font::Body, colours::text, anchor::centre, width - gui.px(6)});
        if (face.pressed) pressed = folder;
    }
}

void FileChooser::item_rows(Gui& gui, std::optional<fs::path>& pressed) {
    // Each folder's list has a scroll position of its own.
    const Scroller list(folder_.string().c_str(), {0, -gui.px(50)});
    for (const Item& item : items_) {
        const Tile face = tile(gui, item.name, {free_width(), gui.px(32)},
                               item.path == selected_ ? Emphasis::Chosen : Emphasis::Quiet);
        if (wanted_ == Wanted::File && std::exchange(just_entered_, false)) focus_now();
        Canvas canvas = Canvas::card(gui);
        const vec2 left(face.rect.low.x, face.rect.centre().y);
        draw_item_icon(canvas, left + gui.px(18, 0), item.is_folder);
        canvas.text(left + gui.px(38, 0), item.name,
                    {Font::Body, colours::text, anchor::left, face.rect.size().x - gui.px(44)});
        if (!face.pressed) continue;
        // A double click on a folder must not go on to whatever is in its place inside.
        const int clicks = click_count();
        if (clicks == 0 || item.path == selected_ || (item.is_folder && clicks == 1)) {
            pressed = item.path;
        } else if (clicks == 1) {
            selected_ = item.path;
            typed_ = formats::printable(selected_.string());
        }
    }
    if (unreadable_) {
        note(gui, "This folder cannot be read."_t, colours::gold);
    } else if (cut_short_) {
        note(gui, "There are more. Type the path of one to reach it."_t);
    } else if (items_.empty() && wanted_ == Wanted::File) {
        note(gui, "There is nothing here that the game opens."_t);
    }
}

FileChooser::Answer FileChooser::draw(Gui& gui) {
    const Card card(gui, "files", {.at = gui.window().centre(), .size = gui.px(760, 620)});
    heading(gui, gui.tr(wanted_ == Wanted::File ? "Open a file"_t : "Choose a folder"_t));
    if (wanted_ == Wanted::File) note(gui, "A record, rules, pieces, a puzzle, a picture or a backup."_t);
    std::optional<fs::path> pressed;
    folder_buttons(gui, pressed);
    if (text_field(gui, "Path", typed_, longest_typed_path).entered) pressed = folder_ / path_from(typed_);
    item_rows(gui, pressed);

    Answer answer;
    const float width = shared_width(2);
    const fs::path named = folder_ / path_from(typed_);
    if (wanted_ == Wanted::Folder) {
        if (button(gui, "Save here"_t, {width, Emphasis::Chosen, true})) answer.chosen = named;
        if (std::exchange(just_entered_, false)) focus_now();
    } else {
        const Disabled nothing_named(named == folder_);
        if (button(gui, "Open"_t, {width, Emphasis::Chosen, true})) pressed = named;
    }
    same_line();
    answer.cancelled = button(gui, "Cancel"_t, {.width = width, .large = true});
    if (std::exchange(just_entered_, false)) focus_now();

    std::error_code ignored;
    if (pressed && fs::is_directory(*pressed, ignored)) {
        enter(*pressed);
    } else if (pressed) {
        answer.chosen = pressed;
    }
    return answer;
}

}  // namespace roomfall::ui
