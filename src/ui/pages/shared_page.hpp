#pragma once

#include "online/shared_games.hpp"
#include "online/shared_table.hpp"
#include "ui/pages/score_rows.hpp"

namespace roomfall::ui {

struct SharedView {
    std::span<const online::SharedTable> tables;
    const online::SharedTable& shown;
    const online::reply::Table* page = nullptr;  // Null until it has come.
    std::string server;
    bool connected = true;
    formats::Day today;
};

struct SharedChoice {
    std::optional<std::string> table;
    std::optional<int> page;
    RowsChoice row;
    bool play = false;
    bool back = false;
};

// A server's tables, by mode.
SharedChoice shared_page(Gui& gui, const SharedView& view);

// As in "Sprint · Cross".
std::string title_of(const Gui& gui, const online::SharedTable& table);
// Empty if there is nothing to say.
std::string shared_words(const Gui& gui, const online::SharedStatus& status);

}  // namespace roomfall::ui
