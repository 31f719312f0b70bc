#pragma once

#include "app/services/host.hpp"
#include "ui/kit/notices.hpp"

namespace roomfall::app {

// What the player is told, at the top of the window.
class Notifier {
public:
    explicit Notifier(Host& host) : host_(host) {}

    void notify(std::string news) { notices_.add(std::move(news), ui::Tone::News); }
    // It is also written to the log.
    void report_error(const std::string& trouble) {
        const std::string message = host_.for_the_player(trouble);
        host_.log(message);
        notices_.add(message, ui::Tone::Trouble);
    }
    void report_errors(const std::vector<std::string>& troubles) {
        for (const std::string& trouble : troubles) report_error(trouble);
    }
    void report_errors(const std::vector<formats::Error>& errors) {
        for (const formats::Error& error : errors) report_error(error.message);
    }

    ui::Notices& notices() { return notices_; }

private:
    Host& host_;
    ui::Notices notices_;
};

}  // namespace roomfall::app
