#include "ui/hud/statistics.hpp"

#include <fmt/ranges.h>

#include "play/round/splits.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr std::string_view no_figure = "–";

std::string ratio(std::int64_t over, std::int64_t under, int decimals) {
    if (under == 0) return std::string(no_figure);
    return fmt::format("{:.{}f}", static_cast<double>(over) / static_cast<double>(under), decimals);
}

// So that it is not wrapped.
std::string unbroken(std::string words) {
    for (std::size_t at = words.find(' '); at != std::string::npos; at = words.find(' ', at))
        words.replace(at, 1, "\u00a0");
    return words;
}

Figure pace_of(const Game& game) {
    return {"Pieces a second"_t, ratio(game.tally().placed * ticks_per_second, game.ticks(), 2)};
}

Figure keys_of(const Statistics& statistics) {
    return {"Keys a piece"_t,
            ratio(statistics.keys.value_or(0), statistics.keys ? statistics.game.tally().placed : 0, 1)};
}

Figure attack_figure(const Gui& gui, const Game& game) { return {"Attack"_t, number(gui, game.feats().attack)}; }

// Those that this room can have, in the order of their worth.
std::vector<std::pair<Phrase, std::int64_t>> erasures_of(const Game& game) {
    const UnitCounts& erased = game.tally().erased;
    const KillModes kill = game.live().kill;
    const bool flat = game.rules().size.one_deep();
    std::vector<std::pair<Phrase, std::int64_t>> kinds;
    const auto add = [&](Phrase name, std::int64_t count, bool possible) {
        if (possible || count > 0) kinds.emplace_back(name, count);
    };
    add(flat ? "Lines"_t : "X-lines"_t, erased.x, kill.x);
    add("Z-lines"_t, erased.z, kill.z);
    add("Crosses"_t, game.feats().crosses, kill.x && kill.z);
    add("Planes"_t, erased.plane, kill.plane);
    add("Spins"_t, game.feats().spins, game.live().scoring == Scoring::Modern);
    return kinds;
}

}  // namespace

std::vector<Figure> live_figures(const Gui& gui, const Statistics& statistics, settings::LiveFigures wanted) {
    const Game& game = statistics.game;
    std::vector<Figure> figures;
    if (wanted.attack && game.setup().versus) figures.push_back(attack_figure(gui, game));
    if (wanted.best && statistics.against_best)
        figures.push_back({"Best"_t, lead_words(gui, *statistics.against_best)});
    if (wanted.splits && play::way_to_win(game)) {
        const std::span<const Tick> splits = statistics.splits;
        figures.push_back({"Split"_t, splits.empty() ? std::string(no_figure)
                                                     : fmt::format("{}/{}  {}", splits.size(), play::Splits::parts,
                                                                   duration(splits.back()))});
    }
    if (wanted.pace) figures.push_back(pace_of(game));
    if (wanted.keys && statistics.keys) figures.push_back(keys_of(statistics));
    if (!wanted.kinds) return figures;
    for (const auto& [name, count] : erasures_of(game)) figures.push_back({name, number(gui, count)});
    return figures;
}

void statistics_rows(Gui& gui, const Statistics& statistics) {
    const Game& game = statistics.game;
    const bool shows_time = game.rules().goal.set() && game.win() != nullptr;
    const std::array main{game.setup().versus ? attack_figure(gui, game)
                          : shows_time        ? Figure{"Score"_t, number(gui, game.tally().score)}
                                              : Figure{"Time"_t, duration(game.ticks())},
                          pace_of(game), keys_of(statistics)};
    const float width = shared_width(main.size());
    for (const Figure& figure : main) {
        if (&figure != main.data()) same_line();
        const Rect box = reserve({width, gui.px(40)});
        Canvas canvas = Canvas::card(gui);
        canvas.text(box.low + gui.px(0, 16), figure.value, {Font::Bold});
        canvas.text(box.low, gui.tr(figure.name), {.font = Font::Small, .colour = colours::quiet, .most_width = width});
    }

    std::vector<std::pair<Phrase, std::int64_t>> counts = erasures_of(game);
    if (game.feats().best_combo > 1) counts.emplace_back("Best combo"_t, game.feats().best_combo);
    if (game.tally().best_chain > 1) counts.emplace_back("Best chain"_t, game.tally().best_chain);
    if (game.feats().rooms_emptied > 0) counts.emplace_back("Rooms emptied"_t, game.feats().rooms_emptied);
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts) parts.push_back(unbroken(gui.tr(name) + ' ' + number(gui, count)));
    std::string lines = fmt::format("{}", fmt::join(parts, "  ·  "));
    for (const Tick& split : statistics.splits)
        lines += (&split == statistics.splits.data() ? '\n' + gui.tr("Splits"_t) + "  " : "  ·  ") + duration(split);
    paragraph(gui, lines, colours::quiet, Font::Small);
    if (const std::optional<play::Lead> lead = statistics.against_best)
        paragraph(gui, gui.tr("Against your best: {}"_t, {lead_words(gui, *lead)}),
                  lead->amount > 0 ? colours::good : colours::quiet, Font::Small);
}

std::string lead_words(const Gui& gui, play::Lead lead) {
    if (lead.past_its_end) return gui.tr("Ahead"_t);
    const std::int64_t size = std::abs(lead.amount);
    const std::int64_t tenths = std::max<std::int64_t>(1, (size * 10 + ticks_per_second / 2) / ticks_per_second);
    const std::string amount =
        lead.in_ticks ? gui.tr("{} s"_t, {fmt::format("{}.{}", tenths / 10, tenths % 10)}) : number(gui, size);
    return lead.amount == 0 ? gui.tr("Tied"_t) : gui.tr(lead.amount > 0 ? "{} ahead"_t : "{} behind"_t, {amount});
}

Rgba colour_of(play::Lead lead) {
    return lead.amount > 0 || lead.past_its_end ? colours::good : lead.amount < 0 ? colours::danger : colours::quiet;
}

}  // namespace roomfall::ui
