#pragma once

#include <cstdint>

#include "bot/survey.hpp"

namespace roomfall::tune {

// How one family's weights are learnt. Risks are in doublings, unless they are bot::Risk.
struct Lesson {
    Rules rules;  // A low room, where mistakes soon show.
    std::int64_t positions = 0;
    std::vector<bot::Reach> reaches{bot::Reach::Tucks};  // They take turns.

    // What a position is worth.
    double discount = 0;      // By which a loss matters less for each piece that it is further off.
    double height_share = 0;  // The part of a position's risk that is simply how high its stack is,
    double layer_risk = 0;    // at this much a layer. It gives safe positions an order too.

    // Which positions are seen.
    int pieces_tried = 8;                 // In each position, if the set has more.
    int too_many_holes = bot::any_holes;  // For their placements, as in bot::Sieve.
    int rivals = 3;                       // Placements of one piece that are compared.
    bot::Risk rival_blur = 1000;          // How much worse than the best the others may be.
    int slip_percent = 3;                 // Of moves, on which the last rival is played.
    double most_tilt = 1;                 // At 1, a piece that doubles the risk is dealt twice as often.

    // How they are learnt from.
    double level_share = 0.2;  // What an error that the rivals share counts for, beside one between them.
    double rate = 1;
};

Lesson lesson_for(bot::Family family);

}  // namespace roomfall::tune
