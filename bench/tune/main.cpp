// Learns one family's weights by self-play, and writes them as the bot reads them from data/bot/.

#include <fmt/format.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <fstream>

#include "bot/model_library.hpp"
#include "practice.hpp"

namespace roomfall::tune {
namespace {

constexpr std::int64_t exam_pieces = 200'000;

bot::Model learn(bot::Family family, const Lesson& lesson) {
    bot::Model model = bot::blank_model(family, bot::usable_height(lesson.rules));
    const auto learner = bot::is_narrow(family) ? net_learner(model, lesson) : surface_learner(model, lesson);
    std::vector<Practice> practices;
    practices.reserve(lesson.reaches.size());
    for (const bot::Reach reach : lesson.reaches) practices.emplace_back(model, lesson, reach);
    for (std::int64_t i = 0; i < lesson.positions; ++i) {
        practices[i % practices.size()].teach(*learner, static_cast<double>(i) / static_cast<double>(lesson.positions));
    }
    learner->finish();
    for (std::size_t i = 0; i < practices.size(); ++i) {
        const Exam exam = practices[i].examine(exam_pieces);
        if (i == 0) model.careless = exam.careless;
        fmt::print("With {} and no lookahead it loses {} times in {} pieces.\n",
                   lesson.reaches[i] == bot::Reach::Tucks ? "tucks" : "straight drops", exam.losses, exam_pieces);
    }
    return model;
}

int run(int argc, char** argv) {
    const std::vector<std::string> names(bot::family_names.begin(), bot::family_names.end());
    std::string name;
    std::string path;
    std::int64_t positions = 0;
    CLI::App app("Learn the bot's weights for one family of rules");
    app.add_option("FAMILY", name)->required()->check(CLI::IsMember(names));
    app.add_option("FILE", path, "Where to write them")->required();
    app.add_option("--positions", positions, "To learn from, in place of the lesson's number")
        ->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);

    const auto family = static_cast<bot::Family>(std::find(names.begin(), names.end(), name) - names.begin());
    Lesson lesson = lesson_for(family);
    if (positions > 0) lesson.positions = positions;
    const std::string bytes = bot::encode(learn(family, lesson));
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes).flush()) throw std::runtime_error(path + " cannot be written");
    return 0;
}

}  // namespace
}  // namespace roomfall::tune

int main(int argc, char** argv) {
    try {
        return roomfall::tune::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "roomfall_tune: %s\n", error.what());
        return 1;
    }
}
